"""The Alertmanager that the config names: whether it answers, and whether it knows of opdiag."""

import aiohttp
import msgspec
from yarl import URL

from bot.config.watch import AlertmanagerConfig
from bot.doctor.check import Check, failed, ok, warning
from bot.doctor.connections import unreachable

_NAME = "alertmanager"


class _Receiver(msgspec.Struct):
    name: str


async def check_alertmanager(session: aiohttp.ClientSession, config: AlertmanagerConfig, token: str) -> list[Check]:
    if not config.url:
        mend = "Set alertmanager.url, such as http://alertmanager-operated.monitoring.svc:9093."
        return [warning(_NAME, "no address is set, so opdiag neither sees nor makes silences", mend)]
    url, headers = URL(config.url), {"Authorization": f"Bearer {token}"} if token else {}
    if token and url.user:
        return [failed(_NAME, "alertmanager.url has a login, and OPDIAG_ALERTMANAGER_TOKEN is set too", "Keep one.")]
    try:
        async with session.get(url / "api/v2/receivers", headers=headers) as response:
            return [_judge(response.status, await response.read())]
    except (aiohttp.ClientError, TimeoutError) as error:
        return [unreachable(_NAME, url, error)]


def _judge(status: int, body: bytes) -> Check:
    if status in (401, 403):
        return failed(_NAME, f"it answered {status}", "Set OPDIAG_ALERTMANAGER_TOKEN to a bearer token that it takes.")
    try:
        receivers = msgspec.json.decode(body, type=list[_Receiver])
    except msgspec.DecodeError:
        mend = "alertmanager.url is the address of its web page, with any path prefix and without /api/v2."
        return failed(_NAME, f"the address answered {status}, and not as Alertmanager does", mend)
    # Its API hides a webhook's address, which leaves the name to go by.
    if own := [receiver.name for receiver in receivers if "opdiag" in receiver.name.lower()]:
        return ok(_NAME, f"it answers, and has the receiver {own[0]}")
    return warning(_NAME, "it has no receiver with opdiag in its name", "Add the one in deploy/alertmanager.")

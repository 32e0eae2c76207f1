"""`POST /alertmanager`. Alertmanager never sends an alert again after a 2xx, and retries only a 5xx."""

import hmac
import logging
from dataclasses import dataclass

from aiohttp import web

from bot import metrics
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.signals import submit
from bot.intake.alerts import MalformedWebhook, parse_alerts
from bot.store import Store, StoreError

log = logging.getLogger(__name__)

BODY_LIMIT = 16 << 20


@dataclass(frozen=True)
class Webhook:
    store: Store
    diagnoser: Diagnoser
    token: str

    async def handle(self, request: web.Request) -> web.Response:
        status, reason = await self._receive(request)
        metrics.WEBHOOKS.labels(status).inc()
        if status != 200:
            log.warning("refused a webhook", extra={"status": status, "reason": reason})
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return web.Response(status=status, text=f"{reason}\n", headers=headers)

    async def _receive(self, request: web.Request) -> tuple[int, str]:
        if not self._is_authorised(request):
            return 401, "expected the header Authorization: Bearer <OPDIAG_WEBHOOK_TOKEN>"
        try:
            if (request.content_length or 0) > BODY_LIMIT:
                raise web.HTTPRequestEntityTooLarge(BODY_LIMIT, request.content_length or 0)
            body = await request.clone(client_max_size=BODY_LIMIT).read()
            alerts = parse_alerts(body, self.diagnoser.fleet, self.diagnoser.library().redact, self.diagnoser.clock())
            await submit(self.store, alerts)
        except web.HTTPRequestEntityTooLarge:
            return 413, f"the body is over {BODY_LIMIT >> 20} MiB: group the alerts more finely in Alertmanager"
        except MalformedWebhook as error:
            return 400, f"not an Alertmanager webhook: {error}"
        except StoreError as error:
            return 503, f"the store cannot take the alerts: {error}"
        return 200, f"stored {len(alerts)}"

    def _is_authorised(self, request: web.Request) -> bool:
        if not self.token:  # then this is loopback, which any web page can post to; browsers say where from
            return "Origin" not in request.headers
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(
            given.strip().encode(errors="replace"), self.token.encode()
        )

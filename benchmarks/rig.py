"""The servers that the rows share, all on loopback, and the load that is put on them."""

import asyncio
import contextlib
import itertools
import json
import math
import time
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.clock import system_clock
from bot.intake.watch.outbox import WATCHED
from bot.store import open_store
from tests.bot.harness import WEBHOOK_TOKEN
from tests.bot.reliability.process import BotProcess
from tests.bot.slack_double import Slack
from tests.lab.client import StubLab
from tests.lab.home import Home
from tests.lab.lifecycle import running
from tests.lab.servers import Redis
from tests.support import eventually

CONNECTIONS = 32
ALERTS_ONLY = {"enabled": False}  # or the watchers would report the staged failures first


@dataclass(frozen=True)
class Result:
    what: str
    figure: str
    baseline: str
    target: str
    holds: bool


class Rig:
    def __init__(self, folder: Path, stack: contextlib.ExitStack, lab: Path | None) -> None:
        self.stalls: dict[str, float] = {}
        self._folder, self._stack, self._own_lab = folder, stack, lab
        self._numbers = itertools.count()

    @cached_property
    def lab(self) -> StubLab:
        if self._own_lab:
            return StubLab(Home(self._own_lab))
        return self._stack.enter_context(running(self._folder / "lab", "stub"))

    def new_folder(self) -> Path:
        return self._folder / str(next(self._numbers))

    @contextlib.asynccontextmanager
    async def bot(self, row: str, store: str = "SQLite", **config: Any) -> AsyncIterator[tuple[BotProcess, Slack]]:
        """A new bot, with an empty store and a Slack of its own. Its longest stall is noted under `row`."""
        folder = self.new_folder()
        async with contextlib.AsyncExitStack() as stack:
            if store == "Redis":
                redis = Redis(folder / "redis", "--appendonly", "yes", "--appendfsync", "always")
                config["store"] = stack.enter_context(redis).url
            slack = await stack.enter_async_context(Slack.serving(system_clock))
            bot = await stack.enter_async_context(BotProcess(folder, slack, **config))
            yield bot, slack
            self.stalls[row] = max(self.stalls.get(row, 0), await _longest_stall(bot))


async def until_listed(bot: BotProcess) -> None:
    """Until the watchers have seen all that there is, and so make no more requests."""
    async with open_store(bot.config["store"]) as store:
        await eventually(lambda: WATCHED.get(store, ""), 600)
    before = -1.0
    while (requests := await bot.metric("opdiag_cluster_requests_total")) != before:
        before = requests
        await asyncio.sleep(2)


async def _longest_stall(bot: BotProcess) -> float:
    """The upper bound of the histogram's highest bucket that holds anything."""
    buckets = await bot.samples("opdiag_event_loop_stall_seconds_bucket")
    return min((float(one.labels["le"]) for one in buckets if one.value == buckets[-1].value), default=math.inf)


async def post_each(port: int, alerts: Iterable[dict[str, Any]], connections: int = CONNECTIONS) -> float:
    """One alert a request, and returns the seconds taken. Bare sockets, so that the client is not what is measured."""
    requests = iter([_request(alert) for alert in alerts])

    async def post_some() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.closing(writer):
            for request in requests:
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readline()
                if not head.startswith(b"HTTP/1.1 200"):
                    raise RuntimeError(f"an alert was refused: {body!r}")

    began = time.perf_counter()
    async with asyncio.timeout(180):
        await asyncio.gather(*(post_some() for _ in range(connections)))
    return time.perf_counter() - began


def _request(alert: dict[str, Any]) -> bytes:
    body = json.dumps({"version": "4", "status": "firing", "receiver": "opdiag", "alerts": [alert]})
    headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {WEBHOOK_TOKEN}\r\nContent-Type: application/json"
    return f"POST /alertmanager HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()

"""When a request may open a new connection, and when it waits for one that is in use.

A TLS handshake costs as much as five requests, at both ends. While the event loop has other work, that gains nothing.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cluster.errors import ApiError

GAP = 0.006  # between two new connections: a hundred handshakes at once would hold up the event loop
_BUSY_GAP = 0.1  # while the event loop has no time to spare
_KEPT_FOR = 15.0  # by aiohttp


class Connections:
    """A count of aiohttp's pool, which would open a connection for every request that finds none free."""

    def __init__(self) -> None:
        self._free_since: deque[float] = deque()
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._opening: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        """A request that gets no answer, or is cancelled, loses its connection."""
        await self._take()
        try:
            yield
        except ApiError as error:
            if error.status:
                self._give()
            raise
        self._give()

    async def _take(self) -> None:
        while self._free_since:
            if time.monotonic() - self._free_since.popleft() < _KEPT_FOR:
                return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._opening = self._opening or asyncio.create_task(self._open_more())
        await turn

    def _give(self) -> None:
        while self._waiting:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(None)
                return
        self._free_since.append(time.monotonic())

    async def _open_more(self) -> None:
        while self._waiting:
            self._give()
            await _spare_time()
        self._opening = None


async def _spare_time() -> None:
    latest = time.monotonic() + _BUSY_GAP
    while (began := time.monotonic()) < latest:
        worked = time.thread_time()
        await asyncio.sleep(GAP)
        if time.thread_time() - worked < (time.monotonic() - began) / 2:
            return

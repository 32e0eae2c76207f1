"""Calls that arrive while the store is busy go to it together. That is what makes durable writes fast."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Call = TypeVar("Call")
Result = TypeVar("Result")

_LARGEST = 200


class Grouper(Generic[Call, Result]):
    """A group runs in a task of its own, so a caller that is cancelled leaves no other in doubt."""

    def __init__(self, run: Callable[[list[Call]], Awaitable[Sequence[Result | Exception]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Call, asyncio.Future[Result]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def call(self, call: Call) -> Result:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((call, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain(), name="store")
        return await future

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST], self._waiting[_LARGEST:]
            try:
                outcomes = await self._run([call for call, _ in group])
            except Exception as error:
                outcomes = [error] * len(group)
            for (_, future), outcome in zip(group, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

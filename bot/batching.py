"""Callers that arrive while one write is under way share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")


@dataclass(eq=False)
class _Caller(Generic[Item]):
    items: Iterable[Item]
    turn: asyncio.Future[None] = field(default_factory=asyncio.Future)
    written: bool = False


class Batcher(Generic[Key, Item]):
    """It has no task of its own: the first caller in line writes for all who wait behind it."""

    def __init__(self, write: Callable[[Key, list[Item]], Awaitable[None]]) -> None:
        self._write = write
        self._lines: dict[Key, list[_Caller[Item]]] = {}

    async def add(self, key: Key, items: Iterable[Item]) -> None:
        """Returns once they are written, or raises what the write raised."""
        caller, line = _Caller(items), self._lines.setdefault(key, [])
        line.append(caller)
        try:
            if line[0] is not caller:
                await caller.turn
            if not caller.written:
                await self._write_for(key, line)
        finally:
            if not caller.written:
                line.remove(caller)
            if line and not line[0].turn.done():
                line[0].turn.set_result(None)
            elif not line and self._lines.get(key) is line:
                del self._lines[key]

    async def _write_for(self, key: Key, line: list[_Caller[Item]]) -> None:
        batch = list(line)
        try:
            await self._write(key, [item for caller in batch for item in caller.items])
        except Exception as error:
            _release(line, batch, error)
            raise
        _release(line, batch, None)


def _release(line: list[_Caller[Item]], batch: list[_Caller[Item]], error: Exception | None) -> None:
    for caller in batch:
        caller.written = True
        if caller is batch[0] or caller.turn.done():
            continue
        if error:
            caller.turn.set_exception(error)
        else:
            caller.turn.set_result(None)
    line[:] = [caller for caller in line if not caller.written]

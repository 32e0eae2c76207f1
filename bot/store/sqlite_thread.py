"""One thread owns the SQLite connection, so the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.store.base import Conflict, StoreError
from bot.store.grouping import Grouper

R = TypeVar("R")


@dataclass
class _Call:
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    outcome: Any = None


class SqliteThread:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._grouper = Grouper[_Call, Any](self._hand_over)

    async def run(self, work: Callable[[sqlite3.Connection], R], *, writes: bool = False) -> R:
        try:
            result: R = await self._grouper.call(_Call(work, writes))
        except sqlite3.Error as error:
            raise StoreError(f"SQLite: {error}") from None
        return result

    async def close(self) -> None:
        await self._grouper.finish()
        self._thread.shutdown()
        self._db.close()

    async def _hand_over(self, calls: list[_Call]) -> list[Any]:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._run_all, calls)
        return [call.outcome for call in calls]

    def _run_all(self, calls: Sequence[_Call]) -> None:
        if writes := [call for call in calls if call.writes]:
            self._transact(writes)
        for call in (call for call in calls if not call.writes):
            try:
                call.outcome = call.work(self._db)
            except Exception as error:
                call.outcome = error

    def _transact(self, calls: Sequence[_Call]) -> None:
        try:
            with self._db:  # commits, or rolls back
                self._db.execute("BEGIN IMMEDIATE")
                for call in calls:
                    try:
                        call.outcome = call.work(self._db)
                    except Conflict as conflict:  # the call has undone its own writes
                        call.outcome = conflict
        except Exception as error:
            for call in calls:
                call.outcome = error

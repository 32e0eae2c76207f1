"""One thread owns the SQLite connection, so the event loop never waits for the disk.

Writes that arrive while one transaction is syncing share the next. That is what makes durable intake fast.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.store.base import Conflict, StoreError

R = TypeVar("R")


@dataclass
class _Call:
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class SqliteThread:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._waiting: list[_Call] = []
        self._draining: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[sqlite3.Connection], R], *, writes: bool = False) -> R:
        future: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(work, writes, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain(), name="sqlite")
        return await future

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._db.close()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await asyncio.get_running_loop().run_in_executor(self._thread, self._run_batch, batch)
            for call in batch:
                if call.future.cancelled():
                    continue
                if call.error is None:
                    call.future.set_result(call.result)
                elif isinstance(call.error, sqlite3.Error):
                    call.future.set_exception(StoreError(f"SQLite: {call.error}"))
                else:
                    call.future.set_exception(call.error)

    def _run_batch(self, batch: Sequence[_Call]) -> None:
        if writes := [call for call in batch if call.writes]:
            self._transact(writes)
        for call in (call for call in batch if not call.writes):
            try:
                call.result = call.work(self._db)
            except Exception as error:
                call.error = error

    def _transact(self, calls: Sequence[_Call]) -> None:
        try:
            with self._db:  # commits, or rolls back
                self._db.execute("BEGIN IMMEDIATE")
                for call in calls:
                    self._db.execute("SAVEPOINT call")
                    try:
                        call.result = call.work(self._db)
                    except Conflict as conflict:
                        call.error = conflict
                        self._db.execute("ROLLBACK TO call")
                    self._db.execute("RELEASE call")
        except Exception as error:
            for call in calls:
                call.error = error

"""Run a handler over what a queue or an agenda holds. Retries, backoff and giving up are decided here, once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TypeVar

from bot.clock import Clock
from bot.store.base import Ack, Finish, Message, Store, StoreError, Task
from bot.store.tables import Stored, Table

log = logging.getLogger(__name__)

POLL = 0.25  # how soon a timer, or another replica's work, is noticed
TIME_LIMIT = 22.0
LEASE = TIME_LIMIT + 3  # so a handler has always ended before its work is given to another
ATTEMPTS = 5

Job = TypeVar("Job")


class SetAside(Stored, frozen=True):
    """A message whose handler kept failing. It is kept for a bug report, and blocks nothing."""

    queue: str
    body: str
    error: str
    at: datetime


SET_ASIDE = Table("set-aside", SetAside, lambda item: {"all": item.at})


async def consume(
    store: Store, clock: Clock, queue: str, handle: Callable[[bytes], Awaitable[None]], *, concurrency: int
) -> None:
    """Handle each message at least once. One that fails comes back when its lease ends."""

    async def run(message: Message) -> None:
        try:
            async with asyncio.timeout(TIME_LIMIT):
                await handle(message.body)
        except StoreError:
            raise
        except Exception as error:
            log.exception("a message failed", extra={"queue": queue, "attempt": message.attempt})
            if message.attempt >= ATTEMPTS:
                body = message.body.decode()
                item = SetAside(id=f"{queue}:{message.id}", queue=queue, body=body, error=repr(error), at=clock())
                await store.commit(SET_ASIDE.put(item), Ack(message))
        else:
            await store.commit(Ack(message))

    await _pump(store, queue, lambda limit: store.receive(queue, limit=limit, lease=LEASE), run, concurrency)


async def attend(
    store: Store, clock: Clock, agenda: str, handle: Callable[[str], Awaitable[datetime | None]], *, concurrency: int
) -> None:
    """Handle each key when it is due. The handler returns when to look again, or None to wait for a wake."""

    async def run(task: Task) -> None:
        try:
            async with asyncio.timeout(TIME_LIMIT):
                finish = Finish(task, await handle(task.key))
        except Exception:
            log.exception("a task failed", extra={"agenda": agenda, "key": task.key, "attempt": task.attempt})
            finish = Finish(task, clock() + timedelta(seconds=2 ** min(task.attempt - 1, 8)), failed=True)
        await store.commit(finish)

    await _pump(store, agenda, lambda limit: store.claim(agenda, clock(), limit=limit, lease=LEASE), run, concurrency)


async def _pump(
    store: Store,
    name: str,
    take: Callable[[int], Awaitable[Sequence[Job]]],
    run: Callable[[Job], Awaitable[None]],
    concurrency: int,
) -> None:
    doorbell = store.doorbells[name]
    busy = 0

    async def run_one(job: Job) -> None:
        nonlocal busy
        try:
            await run(job)
        except StoreError as error:
            log.warning("work will be repeated, as the store failed", extra={"work": name, "error": str(error)})
        finally:
            busy -= 1
            doorbell.set()

    async with asyncio.TaskGroup() as running:
        while True:
            doorbell.clear()
            try:
                for job in await take(concurrency - busy) if busy < concurrency else ():
                    busy += 1
                    running.create_task(run_one(job), name=name)
            except StoreError as error:
                log.warning("cannot take work from the store", extra={"work": name, "error": str(error)})
                await asyncio.sleep(2)
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL):
                    await doorbell.wait()

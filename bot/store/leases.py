"""Work that one replica does for all."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from bot.store.base import Store, StoreError

log = logging.getLogger(__name__)

LEASE = 10.0
ASK_EVERY = 2.0


async def lead(store: Store, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Run `work` whenever this process holds the lease.

    While the store is away nobody can take over, so the holder carries on. When it comes back, two may overlap for a
    moment, which the work must tolerate.
    """
    holder = secrets.token_hex(8)

    async def until_held(wanted: bool) -> None:
        while True:
            with suppress(StoreError):
                if await store.hold(name, holder, LEASE) == wanted:
                    return
            await asyncio.sleep(ASK_EVERY)

    try:
        while True:
            await until_held(True)
            log.info("this replica holds a lease", extra={"lease": name})
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(work(), name=name)
                await until_held(False)
                working.cancel()
            log.warning("another replica took a lease", extra={"lease": name})
    finally:
        with suppress(StoreError, TimeoutError):  # so that the next need not wait for it to run out
            async with asyncio.timeout(1):
                await store.hold(name, holder, 0)

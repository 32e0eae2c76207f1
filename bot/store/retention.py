"""Deletes the records that nobody has written for a long time, and that nothing needs. Logs are never cut."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from bot.clock import Clock
from bot.store.base import Conflict, Store, StoreError
from bot.store.tables import TABLES, WRITTEN, Table

log = logging.getLogger(__name__)

SWEEP_EVERY = 3600.0
_PAGE = 50


async def keep_sweeping(store: Store, clock: Clock, retention: timedelta) -> None:
    while True:
        try:
            await sweep(store, clock() - retention)
        except StoreError as error:
            log.warning("old records stay until the next sweep", extra={"error": str(error)})
        await asyncio.sleep(SWEEP_EVERY)


async def sweep(store: Store, cutoff: datetime) -> None:
    """Tables go in the order of their definition, so an incident goes before what was kept for its sake."""
    for table in list(TABLES.values()):
        ids = await store.scan(table.name, WRITTEN, high=cutoff.timestamp())
        for start in range(0, len(ids), _PAGE):
            with suppress(Conflict):  # one has just been written; the others go next time
                await _delete_unneeded(store, table, ids[start : start + _PAGE])


async def _delete_unneeded(store: Store, table: Table[Any], ids: list[str]) -> None:
    unneeded = [record for record in await table.get_many(store, ids) if not await table.needed(store, record)]
    if unneeded:
        await store.commit(*map(table.delete, unneeded))
        log.info("old records were deleted", extra={"table": table.name, "count": len(unneeded)})

"""Under Sentinel, a write counts once the standbys have it too.

A master that is switched away from, or cut off, takes writes for many seconds more, and then drops them. All that it
shows of this is that a standby has left. So when one leaves, the sentinels are asked whether it died or was promoted.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Any

from redis.exceptions import RedisError

log = logging.getLogger(__name__)

_WAIT_MS = 1000
_LOOK_MS = 50  # a standby that lags by more is not relied on
_LOOK_EVERY = 5.0
_NEWS_TAKES = 3.0  # from a promotion until every sentinel knows
_ASK_EVERY = 0.2


class Standbys:
    def __init__(self, redis: Any) -> None:
        self._redis, self._pool = redis, redis.connection_pool
        self._known = 0
        self._looked_at = float("-inf")

    async def write(self, script: Any, keys: Sequence[str], arguments: Sequence[object]) -> Any:
        """Runs a script, and raises `RedisError` if the server that ran it is no longer the master."""
        master, wanted = self._pool.master_address or await self._pool.get_master_address(), self._known
        async with self._redis.pipeline(transaction=False) as commands:
            await script(keys, arguments, client=commands)
            commands.wait(wanted, _WAIT_MS)
            if time.monotonic() - self._looked_at > _LOOK_EVERY:
                self._looked_at = time.monotonic()
                commands.wait(wanted + 1, _LOOK_MS)
            result, *_, answer = await commands.execute(raise_on_error=False)
        if isinstance(result, Exception):
            raise result
        reached = answer if isinstance(answer, int) else 0  # an ACL may forbid WAIT
        if reached < wanted:
            await self._require_still_master(master)
            log.warning("a standby of Redis has left, so a failover may lose more", extra={"standbys": reached})
        if reached != wanted:
            self._known = reached
        return result

    async def _require_still_master(self, master: object) -> None:
        for _ in range(int(_NEWS_TAKES / _ASK_EVERY)):
            if await self._pool.get_master_address() != master:  # which also moves the connections
                self._known, self._looked_at = 0, float("-inf")
                raise RedisError("it has been failed over")
            await asyncio.sleep(_ASK_EVERY)

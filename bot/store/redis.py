"""The store in Redis 6.2 or later, which any number of replicas can share."""

import asyncio
import math
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from bot.store import redis_scripts
from bot.store.base import (
    Ack,
    Append,
    Conflict,
    Delete,
    Enqueue,
    Finish,
    Message,
    Put,
    Store,
    StoreError,
    Task,
    Wake,
    Write,
)

PREFIX = "{opdiag}:"


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=32,
                timeout=5,
                socket_timeout=5,
                socket_connect_timeout=2,
                retry=Retry(NoBackoff(), 0),  # a resent commit may already have happened; its caller decides
            )
        except ValueError:
            raise StoreError("store: expected an address such as redis://host:6379/0") from None
        self._redis: Any = Redis.from_pool(pool)  # redis-py's annotations mix the sync and async clients
        self._commit_script = self._redis.register_script(redis_scripts.COMMIT)
        self._receive_script = self._redis.register_script(redis_scripts.RECEIVE)
        self._claim_script = self._redis.register_script(redis_scripts.CLAIM)

    async def _commit(self, writes: Sequence[Write]) -> None:
        encoded = msgspec.json.encode([{"op": type(write).__name__, **_fields(write)} for write in writes])
        with _as_store_error():
            conflict = await self._commit_script([PREFIX], [encoded])
        if conflict:
            raise Conflict(conflict.decode())

    async def get(self, table: str, ids: Sequence[str]) -> list[bytes | None]:
        with _as_store_error():
            async with self._redis.pipeline(transaction=False) as pipeline:
                for record_id in ids:
                    pipeline.hget(f"{PREFIX}record:{table}:{record_id}", "body")
                return list(await pipeline.execute())

    async def scan(self, table: str, index: str, *, high: float = math.inf, limit: int = -1) -> list[str]:
        with _as_store_error():
            ids = await self._redis.zrangebyscore(f"{PREFIX}index:{table}:{index}", "-inf", high, start=0, num=limit)
        return [record_id.decode() for record_id in ids]

    async def receive(self, queue: str, *, limit: int, lease: float) -> list[Message]:
        with _as_store_error():
            rows = await self._receive_script([PREFIX], [queue, limit, round(lease * 1000)])
        return [Message(queue, entry_id.decode(), body, attempt) for entry_id, body, attempt in rows]

    async def depth(self, queue: str) -> int:
        with _as_store_error():
            return int(await self._redis.xlen(f"{PREFIX}queue:{queue}"))

    async def claim(self, agenda: str, now: datetime, *, limit: int, lease: float) -> list[Task]:
        token = secrets.token_hex(8)
        with _as_store_error():
            rows = await self._claim_script([PREFIX], [agenda, now.timestamp(), limit, round(lease * 1000), token])
        return [Task(agenda, key.decode(), token, attempt) for key, attempt in rows]

    async def read_log(self, log: str, *, after: int = 0, limit: int = 1000) -> list[bytes]:
        with _as_store_error():
            return list(await self._redis.lrange(f"{PREFIX}log:{log}", after, after + limit - 1))

    async def log_length(self, log: str) -> int:
        with _as_store_error():
            return int(await self._redis.llen(f"{PREFIX}log:{log}"))

    async def close(self) -> None:
        await self._redis.aclose()


def _fields(write: Write) -> dict[str, object]:
    """Scores travel as text, since Lua would round them."""
    match write:
        case Put(table, record_id, version, body, indexes):
            scores = {name: repr(score) for name, score in indexes.items()}
            return {"table": table, "id": record_id, "version": version, "body": body.decode(), "indexes": scores}
        case Delete(table, record_id, version):
            return {"table": table, "id": record_id, "version": version}
        case Enqueue(queue, body):
            return {"queue": queue, "body": body.decode()}
        case Ack(message):
            return {"queue": message.queue, "id": message.id}
        case Wake(agenda, key, at):
            return {"agenda": agenda, "key": key, "at": repr(at.timestamp())}
        case Finish(task, again_at, failed):
            again = {"at": repr(again_at.timestamp())} if again_at else {}
            return {"agenda": task.agenda, "key": task.key, "lease": task.lease, "failed": failed, **again}
        case Append(log, position, body):
            return {"log": log, "position": position, "body": body.decode()}


@contextmanager
def _as_store_error() -> Iterator[None]:
    task = asyncio.current_task()
    cancellations = task.cancelling() if task else 0
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreError(f"Redis: {error}") from error
    finally:
        # redis-py sends through asyncio.wait_for, which before Python 3.12 can swallow a cancellation.
        if task and task.cancelling() > cancellations:
            raise asyncio.CancelledError

"""Typed records on top of the store's bytes."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

import msgspec
from msgspec.structs import replace

from bot.store.base import Conflict, Delete, Put, Store, StoreError

_ATTEMPTS = 100
_PAGE = 200
WRITTEN = "written"
"""An index that every record is in, by the time of its last write."""


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    """A record remembers the version that it was read at, so a changed copy can only replace that very version."""

    id: str
    version: int = 0


T = TypeVar("T", bound=Stored)
P = ParamSpec("P")
R = TypeVar("R")


async def always(_store: Store, _record: Stored) -> bool:
    return True


async def never(_store: Store, _record: Stored) -> bool:
    return False


@dataclass(frozen=True)
class Table(Generic[T]):
    name: str
    type: type[T]
    indexes: Callable[[T], Mapping[str, datetime]] = lambda _: {}
    """The indexes that a record appears in, and the time by which each one sorts it."""
    needed: Callable[[Store, T], Awaitable[bool]] = never
    """Whether a record stays though nobody has written it for `limits.retention`."""

    def __post_init__(self) -> None:
        TABLES[self.name] = self

    async def get(self, store: Store, record_id: str) -> T | None:
        return next(iter(await self.get_many(store, [record_id])), None)

    async def get_many(self, store: Store, ids: Sequence[str]) -> list[T]:
        bodies = await store.get(self.name, ids) if ids else []
        return [msgspec.json.decode(body, type=self.type) for body in bodies if body is not None]

    async def each(self, store: Store, index: str) -> AsyncIterator[T]:
        ids = await store.scan(self.name, index)
        for start in range(0, len(ids), _PAGE):
            for record in await self.get_many(store, ids[start : start + _PAGE]):
                yield record

    def put(self, record: T) -> Put:
        body = msgspec.json.encode(replace(record, version=record.version + 1))
        scores = {name: at.timestamp() for name, at in self.indexes(record).items()} | {WRITTEN: time.time()}
        return Put(self.name, record.id, record.version, body, scores)

    def delete(self, record: T) -> Delete:
        return Delete(self.name, record.id, record.version)


TABLES: dict[str, Table[Any]] = {}


def retry_conflicts(change: Callable[P, Awaitable[R]]) -> Callable[P, Awaitable[R]]:
    """For a function that reads, decides and commits, and has no other effect: run it until it is the one to win."""

    @wraps(change)
    async def retrying(*args: P.args, **kwargs: P.kwargs) -> R:
        for _ in range(_ATTEMPTS):
            try:
                return await change(*args, **kwargs)
            except Conflict:
                continue
        raise StoreError(f"{change.__name__} lost {_ATTEMPTS} write conflicts in a row")

    return retrying

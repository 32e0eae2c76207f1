"""The answer to a list. An object is decoded only when somebody looks at it: most of a big namespace never is."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, TypedDict, overload

import msgspec
from msgspec import Raw, Struct

from bot.cluster.errors import ApiError
from matchers.listing import Listing
from matchers.objects import Object


class _PageMetadata(Struct, rename={"version": "resourceVersion", "more": "continue", "left": "remainingItemCount"}):
    version: str = ""
    more: str = ""
    left: int = 0


class Page(Struct):
    metadata: _PageMetadata
    items: list[Raw]


class _SentPage(Struct):
    metadata: _PageMetadata
    items: list[Raw] | None = None


class _Metadata(TypedDict, total=False):
    name: str
    namespace: str
    labels: Any
    ownerReferences: Any


class _Head(TypedDict, total=False):
    metadata: _Metadata
    involvedObject: Any


_HEAD = msgspec.json.Decoder(_Head)


def parse_page(data: bytes) -> Page:
    try:
        sent = msgspec.json.decode(data, type=_SentPage)
    except msgspec.DecodeError:
        raise ApiError(0, "the answer was not a list in JSON") from None
    return Page(sent.metadata, sent.items or [])


async def listing_of(pages: AsyncIterator[Page], finish: Callable[[Object], Object]) -> Listing:
    items: list[Raw] = []
    heads: list[Any] = []
    async for page in pages:
        items += page.items
        heads += map(_HEAD.decode, page.items)
    return Listing(_Undecoded(items, finish), heads)


class _Undecoded(Sequence[Object]):
    def __init__(self, items: list[Raw], finish: Callable[[Object], Object]) -> None:
        self._items: list[Raw | Object] = [*items]
        self._finish = finish

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Object: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Object]: ...
    def __getitem__(self, index: int | slice) -> Object | Sequence[Object]:
        if isinstance(index, slice):
            return [self[n] for n in range(len(self))[index]]
        item = self._items[index]
        if isinstance(item, Raw):
            item = self._items[index] = self._finish(msgspec.json.decode(item))
        return item

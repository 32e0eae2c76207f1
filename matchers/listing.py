"""The objects of one kind, indexed. Diagnoses that share a listing share its indexes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import overload

from matchers.objects import Object, dig, dig_list, name_of, namespace_of

NOBODY = ""
"""Stands for the owner of an object that has none."""


class Listing(Sequence[Object]):
    def __init__(self, objects: Sequence[Object], heads: Sequence[Object] | None = None) -> None:
        """A head holds an object's name, namespace, labels, owners and `involvedObject`. It may be all of it."""
        self._objects = objects
        self._heads = objects if heads is None else heads

    @classmethod
    def of(cls, objects: Sequence[Object]) -> "Listing":
        return objects if isinstance(objects, Listing) else cls(objects)

    def __len__(self) -> int:
        return len(self._objects)

    def __iter__(self) -> Iterator[Object]:
        return iter(self._objects)

    @overload
    def __getitem__(self, index: int) -> Object: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Object]: ...
    def __getitem__(self, index: int | slice) -> Object | Sequence[Object]:
        return self._objects[index]

    def named(self, namespace: str, name: str) -> Object | None:
        position = self._by_name.get((namespace, name))
        return None if position is None else self._objects[position]

    def within(self, namespace: str) -> "Listing":
        return self._by_namespace.get(namespace) or Listing(())

    def where(self, test: Callable[[Object], bool]) -> list[Object]:
        """Those whose head passes the test."""
        return [self._objects[position] for position, head in enumerate(self._heads) if test(head)]

    def under(self, owners: Iterable[str], test: Callable[[Object], bool] = bool) -> list[Object]:
        """Those with an owner of one of these names, and a head that passes the test."""
        positions = sorted({position for owner in owners for position in self._by_owner.get(owner, ())})
        return [self._objects[position] for position in positions if test(self._heads[position])]

    def about(self, kind: str, name: str) -> list[Object]:
        """Of events."""
        return [self._objects[position] for position in self._by_subject.get((kind, name), ())]

    @cached_property
    def _by_namespace(self) -> dict[str, "Listing"]:
        split = defaultdict(list)
        for obj in self._objects:
            split[namespace_of(obj)].append(obj)
        return {namespace: Listing(objects) for namespace, objects in split.items()}

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], int]:
        return {(namespace_of(head), name_of(head)): position for position, head in enumerate(self._heads)}

    @cached_property
    def _by_owner(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for position, head in enumerate(self._heads):
            for owner in dig_list(head, "metadata", "ownerReferences") or [{}]:
                index[owner.get("name", NOBODY)].append(position)
        return index

    @cached_property
    def _by_subject(self) -> dict[tuple[str, str], list[int]]:
        index = defaultdict(list)
        for position, head in enumerate(self._heads):
            index[dig(head, "involvedObject", "kind"), dig(head, "involvedObject", "name")].append(position)
        return index

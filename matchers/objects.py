"""Kubernetes objects as plain JSON, and references to them."""

from functools import lru_cache
from typing import Any, NamedTuple, Self

from msgspec import Struct

Object = dict[str, Any]


class GroupKind(NamedTuple):
    """A type of object, whatever its version. The core group is the empty string."""

    group: str
    kind: str


# A diagnosis asks a hundred times, and looking one up is faster than making it.
_group_kind = lru_cache(1024)(GroupKind)


class Ref(Struct, frozen=True, order=True):
    """Names one object. A cluster-scoped object has an empty namespace."""

    kind: str
    namespace: str
    name: str
    group: str = ""

    @classmethod
    def of(cls, obj: Object) -> Self:
        metadata = obj["metadata"]
        return cls(obj["kind"], metadata.get("namespace", ""), metadata["name"], group_of(obj["apiVersion"]))

    @property
    def group_kind(self) -> GroupKind:
        return _group_kind(self.group, self.kind)

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}" if self.namespace else f"{self.kind} {self.name}"


def group_of(api_version: str) -> str:
    return api_version.rpartition("/")[0]


def dig(value: Any, *path: str, default: Any = None) -> Any:
    """Follow keys into nested mappings. Anything absent, null or of another shape gives `default`."""
    for key in path:
        if not isinstance(value, dict):
            return default
        value = value.get(key)
    return default if value is None else value


def dig_list(value: Any, *path: str) -> list[Object]:
    """The mappings in the list at `path`. A custom resource may hold anything there."""
    found = dig(value, *path)
    return [item for item in found if isinstance(item, dict)] if isinstance(found, list) else []


def name_of(obj: Object) -> str:
    return str(obj["metadata"]["name"])


def namespace_of(obj: Object) -> str:
    return str(obj["metadata"].get("namespace", ""))


def labels_of(obj: Object) -> dict[str, str]:
    return dict(dig(obj, "metadata", "labels", default={}))


def annotations_of(obj: Object) -> dict[str, str]:
    return dict(dig(obj, "metadata", "annotations", default={}))


def is_deleting(obj: Object) -> bool:
    return bool(dig(obj, "metadata", "deletionTimestamp"))


def owner_of(obj: Object) -> Ref | None:
    """The controlling owner, or else the first. It is given the object's namespace, though it may have none."""
    owners = dig_list(obj, "metadata", "ownerReferences")
    if not owners:
        return None
    owner = min(owners, key=lambda owner: not owner.get("controller"))
    return Ref(owner["kind"], namespace_of(obj), owner["name"], group_of(owner.get("apiVersion", "")))


def is_owned_by(obj: Object, owner: Object) -> bool:
    uid = dig(owner, "metadata", "uid")
    return namespace_of(owner) in ("", namespace_of(obj)) and any(
        (entry["kind"], entry["name"]) == (owner["kind"], name_of(owner)) and (not uid or entry.get("uid", uid) == uid)
        for entry in dig_list(obj, "metadata", "ownerReferences")
    )

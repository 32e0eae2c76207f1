"""Kubernetes objects as plain JSON, and references to them."""

from typing import Any, NamedTuple, Self

from msgspec import Struct

Object = dict[str, Any]


class GroupKind(NamedTuple):
    """A type of object, whatever its version. The core group is the empty string."""

    group: str
    kind: str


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
        return GroupKind(self.group, self.kind)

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

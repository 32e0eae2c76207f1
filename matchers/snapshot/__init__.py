"""A recorded cluster: read from a folder, or written to one."""

from matchers.snapshot.folder import SnapshotError, is_snapshot, load_snapshot
from matchers.snapshot.memory import LogKey, Snapshot

__all__ = ["LogKey", "Snapshot", "SnapshotError", "is_snapshot", "load_snapshot"]

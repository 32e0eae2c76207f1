"""The exact write that a fix would make, bound to the state that it was worked out from."""

import difflib
import hashlib
from dataclasses import dataclass
from typing import Any

import msgspec
import yaml

from bot.cluster.live import JsonPatch
from matchers.objects import Object, annotations_of
from matchers.redact import Redactor
from matchers.report import Fix

STAMP = "opdiag/proposal"
"""The annotation by which the cluster itself can say whether a proposal was applied."""


class Refused(Exception):
    """Nothing was changed. The message tells a person why."""


@dataclass(frozen=True)
class Edit:
    path: str  # a JSON pointer
    old: Any
    new: Any


@dataclass(frozen=True)
class Plan:
    target: Object
    edits: tuple[Edit, ...]
    undo: Fix | None = None

    @property
    def digest(self) -> str:
        """What is stored and approved. The edits themselves are not: a pod template may hold a password."""
        bound = (self.target["metadata"]["uid"], self.edits)
        return hashlib.sha256(msgspec.json.encode(bound, order="sorted")).hexdigest()

    def patch(self, proposal_id: str) -> JsonPatch:
        """The server checks the uid and the old values inside the write, so it can succeed at most once."""
        if annotations_of(self.target):
            stamp = [_add(f"/metadata/annotations/{STAMP.replace('/', '~1')}", proposal_id)]
        else:
            stamp = [_test("/metadata/annotations", None), _add("/metadata/annotations", {STAMP: proposal_id})]
        return [
            _test("/metadata/uid", self.target["metadata"]["uid"]),
            *(_test(edit.path, edit.old) for edit in self.edits),
            *(_add(edit.path, edit.new) for edit in self.edits),
            *stamp,
        ]


def _test(path: str, value: Any) -> dict[str, Any]:
    return {"op": "test", "path": path, "value": value}


def _add(path: str, value: Any) -> dict[str, Any]:
    return {"op": "add", "path": path, "value": value}


def show_change(before: Object, after: Object, redact: Redactor) -> tuple[str, ...]:
    """The difference in the spec, as the lines of a short diff."""
    if before.get("spec") == after.get("spec"):
        raise Refused("It would change nothing.")
    old, new = (yaml.safe_dump(redact.object(obj).get("spec"), width=200).splitlines() for obj in (before, after))
    lines = ["…" if line.startswith("@@") else line for line in list(difflib.unified_diff(old, new, n=2))[3:]]
    indent = min((len(line[1:]) - len(line[1:].lstrip()) for line in lines if line != "…"), default=0)
    shown = tuple(line if line == "…" else f"{line[0]} {redact(line[1 + indent :])}" for line in lines)
    return shown or ("Only values that are masked as secrets change.",)

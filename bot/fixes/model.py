"""A proposal, as it is stored.

proposed ─▶ approved ─▶ running ─▶ applied ─▶ fixed, not-fixed
   │           │           ├─▶ unknown ─▶ applied, failed
   ▼           ▼           ▼
rejected,   refused     refused,
expired                 failed
"""

import hashlib
from datetime import datetime
from typing import Literal

import msgspec
from msgspec import Struct

from bot.incidents.model import card_index
from bot.store import Stored, Table
from matchers.report import Fix

PROPOSALS_DUE = "proposals"

State = Literal[
    "proposed",
    "rejected",
    "expired",
    "approved",
    "refused",
    "running",
    "unknown",
    "failed",
    "applied",
    "fixed",
    "not-fixed",
]
UNDER_WAY: frozenset[State] = frozenset({"approved", "running", "unknown", "applied"})
FINISHED: frozenset[State] = frozenset({"fixed", "not-fixed"})


class Person(Struct, frozen=True):
    """A full member of the bot's own workspace, as Slack has just confirmed."""

    id: str
    name: str


class Proposal(Stored, frozen=True, kw_only=True):
    incident: str
    card: str  # in whose thread it is shown
    cluster: str
    fix: Fix
    undoes: str | None = None
    proposer: Person
    proposed_at: datetime
    expires_at: datetime

    digest: str
    diff: tuple[str, ...]
    caution: str = ""
    undo: Fix | None = None

    state: State = "proposed"
    state_since: datetime
    decider: Person | None = None  # who approved or rejected it
    detail: str = ""  # why it is in this state
    healthy_since: datetime | None = None

    @property
    def is_live(self) -> bool:
        return self.state == "proposed" or self.state in UNDER_WAY


def _indexes(proposal: Proposal) -> dict[str, datetime]:
    return dict.fromkeys(("all", card_index(proposal.card)), proposal.proposed_at)


PROPOSALS = Table("proposal", Proposal, _indexes)


class Turn(Stored, frozen=True):
    """The proposal that was last approved for a target. Taking the turn is how two fixes are kept apart."""

    proposal: str = ""


TURNS = Table("turn", Turn)


def offer_id(fix: Fix) -> str:
    """Tells a card's offers apart, so that a button on an outdated card cannot pick a different one."""
    return hashlib.sha256(msgspec.json.encode((fix.action, fix.target, fix.params), order="sorted")).hexdigest()[:12]

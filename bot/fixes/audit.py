"""The audit log. Each step of a fix commits together with its record, so there is no step without one."""

import hashlib
import logging
from collections.abc import AsyncIterator
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot import metrics
from bot.fixes.model import PROPOSALS, Person, Proposal
from bot.incidents.model import THREADS
from bot.store import Append, Store, Wake, Write
from matchers.objects import Ref

log = logging.getLogger(__name__)

AUDIT = "audit"


class AuditRecord(Struct, frozen=True, kw_only=True):
    position: int
    at: datetime
    event: str  # the state that the proposal reached, or "denied" for a request that changed nothing
    actor: Person | None
    proposal: str = ""
    incident: str = ""
    cluster: str = ""
    action: str = ""
    target: Ref | None = None
    params: dict[str, str] = {}
    detail: str = ""
    diff: tuple[str, ...] = ()
    previous: str  # the SHA-256 of the record before, exactly as stored


async def record(store: Store, proposal: Proposal, now: datetime, *writes: Write, actor: Person | None = None) -> None:
    """Save a proposal in its new state. Raises `Conflict` if it, or the log, has moved on."""
    proposal = replace(proposal, state_since=now)
    saved = (PROPOSALS.put(proposal), Wake(THREADS, proposal.card, now), *writes)
    await _append(store, proposal, proposal.state, proposal.detail, actor, now, *saved)


async def record_denial(store: Store, proposal: Proposal, actor: Person, reason: str, now: datetime) -> None:
    await _append(store, proposal, "denied", reason, actor, now)


async def record_switch(store: Store, event: str, actor: Person, now: datetime, *writes: Write) -> None:
    length = await store.log_length(AUDIT)
    last = await store.read_log(AUDIT, after=length - 1, limit=1) if length else []
    previous = hashlib.sha256(last[0]).hexdigest() if last else ""
    entry = AuditRecord(position=length + 1, at=now, event=event, actor=actor, previous=previous)
    await store.commit(Append(AUDIT, entry.position, msgspec.json.encode(entry)), *writes)


async def read_audit(store: Store) -> AsyncIterator[AuditRecord]:
    position = 0
    while bodies := await store.read_log(AUDIT, after=position):
        position += len(bodies)
        for body in bodies:
            yield msgspec.json.decode(body, type=AuditRecord)


async def _append(
    store: Store, proposal: Proposal, event: str, detail: str, actor: Person | None, now: datetime, *writes: Write
) -> None:
    length = await store.log_length(AUDIT)
    last = await store.read_log(AUDIT, after=length - 1, limit=1) if length else []
    entry = AuditRecord(
        position=length + 1,
        at=now,
        event=event,
        actor=actor,
        proposal=proposal.id,
        incident=proposal.incident,
        cluster=proposal.cluster,
        action=proposal.fix.action,
        target=proposal.fix.target,
        params=proposal.fix.params,
        detail=detail,
        diff=proposal.diff if event == "proposed" else (),
        previous=hashlib.sha256(last[0]).hexdigest() if last else "",
    )
    await store.commit(Append(AUDIT, entry.position, msgspec.json.encode(entry)), *writes)
    metrics.FIXES.labels(entry.action, event).inc()
    log.info("fix %s", event, extra={"proposal": proposal.id, "target": str(entry.target), "detail": detail})

"""Which changes of an incident go on its timeline, and which of those are worth a notification."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from bot.incidents.model import Incident, Notice, NoticeKind
from bot.incidents.signals import SEVERITIES

FLAPPING_AFTER = 2  # reopenings
_KEPT = 30


def with_notices(before: Incident, after: Incident, now: datetime) -> Incident:
    for kind, detail, loud in _changes(before, after):
        after = noted(after, kind, detail, now, loud=loud)
    return after


def noted(incident: Incident, kind: NoticeKind, detail: str, now: datetime, *, loud: bool = False) -> Incident:
    number = incident.notices[-1].number + 1 if incident.notices else 1
    notice = Notice(number, now, kind, detail, loud and not incident.quiet)
    return replace(incident, notices=(*incident.notices, notice)[-_KEPT:])


def _changes(before: Incident, after: Incident) -> Iterator[tuple[NoticeKind, str, bool]]:
    flapping = after.reopenings >= FLAPPING_AFTER
    if after.reopenings > before.reopenings and after.reopenings <= FLAPPING_AFTER:
        yield "flapping" if flapping else "reopened", "", True
    if before.is_open and not after.is_open and not flapping:
        yield "stale" if after.state == "stale" else "resolved", "", False
    if not (before.opened_at and after.is_open):
        return
    if SEVERITIES.index(after.severity) > SEVERITIES.index(before.severity):
        yield "escalated", after.severity, True
    if after.finding and not (before.finding and before.finding.cause == after.finding.cause):
        # Two causes that take turns are each announced once.
        said = any(notice.kind == "cause" and notice.detail == after.finding.summary for notice in before.notices)
        if not said:
            yield "cause", after.finding.summary, True

"""Which changes of an incident go on its timeline, and which of those are worth a notification."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec.structs import replace

from bot.incidents.model import Incident, Notice, NoticeKind
from bot.incidents.signals import SEVERITIES

FLAPPING_AFTER = 2  # reopenings
MOST_REMINDERS = 3
_KEPT = 30


def with_notices(before: Incident, after: Incident, now: datetime, remind_after: timedelta) -> Incident:
    if before.snooze and not after.snooze and after.is_open:
        after = noted(replace(after, quiet=""), "woke", "", now, loud=True)
    for kind, detail, loud in _changes(before, after):
        after = noted(after, kind, detail, now, loud=loud)
    due = next_reminder(after, remind_after)
    return noted(after, "reminder", "", now, loud=True) if due and due <= now else after


def next_reminder(incident: Incident, remind_after: timedelta) -> datetime | None:
    """For a critical incident that nobody has acknowledged."""
    unattended = incident.severity == "critical" and not (incident.acknowledged_by or incident.quiet)
    if not (remind_after and unattended and incident.is_open and incident.opened_at):
        return None
    told = [notice for notice in incident.notices if notice.at >= incident.opened_at]
    if sum(notice.kind == "reminder" for notice in told) >= MOST_REMINDERS:
        return None
    starts = (notice.at for notice in told if notice.kind in ("reminder", "escalated", "woke", "lifted"))
    return max(starts, default=incident.opened_at) + remind_after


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

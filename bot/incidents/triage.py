"""What people can say about a card. It holds for every incident that the card shows."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from bot import metrics
from bot.clock import Clock
from bot.incidents.lifecycle import dismissed
from bot.incidents.model import INCIDENTS, Incident, NoticeKind, Snooze, digest_kind, shown_on
from bot.incidents.notices import noted
from bot.incidents.silences import Alertmanager, AlertmanagerError, silences_for
from bot.incidents.tracker import Tracker
from bot.store import Conflict, Store, Stored, Table
from matchers.report import Finding
from matchers.times import spoken


class Doubt(Stored, frozen=True, kw_only=True):
    """Someone has called a diagnosis wrong."""

    incident: str
    finding: Finding
    by: str
    at: datetime


DOUBTS = Table("doubt", Doubt, lambda doubt: {"all": doubt.at})


@dataclass(frozen=True)
class Triage:
    store: Store
    tracker: Tracker
    alertmanager: Alertmanager | None
    clock: Clock

    async def acknowledge(self, incident: Incident, who: str) -> None:
        await self._tell(incident, "acknowledged", who, lambda one: replace(one, acknowledged_by=who))

    async def resolve(self, incident: Incident, who: str) -> None:
        await self._tell(
            incident, "dismissed", who, lambda one: dismissed(one, who, self.clock()) if one.is_open else one
        )

    async def snooze(self, incident: Incident, span: timedelta, who: str) -> str:
        """Returns what became of the alerts behind it, in a sentence."""
        now = self.clock()
        alerts = [alert for one in await self._shown_with(incident) for alert in one.firing]
        made: list[str] = []
        outcome = "No alertmanager.url is configured, so other receivers still get its alerts." if alerts else ""
        if alerts and self.alertmanager:
            try:
                await self._expire_silences(incident)
                for silence in silences_for(alerts, now, now + span, f"{who} via opdiag"):
                    made.append(await self.alertmanager.create(silence))  # noqa: PERF401 (a failure keeps the earlier ids)
                outcome = "Its alerts are silenced in Alertmanager too."
            except AlertmanagerError as error:
                outcome = f"Its alerts are not silenced: {error}."
        snooze = Snooze(now + span, who, tuple(made))
        await self._tell(incident, "snoozed", f"{who} for {spoken(span)}", lambda one: replace(one, snooze=snooze))
        return outcome

    async def lift(self, incident: Incident, who: str) -> None:
        """Raises `AlertmanagerError`, and the snooze stays, if its silences cannot be ended."""
        await self._expire_silences(incident)
        await self._tell(incident, "lifted", who, lambda one: replace(one, snooze=None))

    async def diagnose_again(self, incident: Incident) -> Incident:
        await self.tracker.change(incident.id, lambda one: replace(one, reported_at=None))  # so that any result shows
        await self.tracker.review(incident.id)
        return await INCIDENTS.get(self.store, incident.id) or incident

    async def doubt(self, incident: Incident, finding: Finding, who: str) -> None:
        """Counts once for each incident and signature."""
        doubt = Doubt(
            id=f"{finding.signature}:{incident.id}", incident=incident.id, finding=finding, by=who, at=self.clock()
        )
        try:
            await self.store.commit(DOUBTS.put(doubt))
        except Conflict:
            return
        metrics.WRONG_DIAGNOSES.labels(finding.signature).inc()
        await self._tell(incident, "doubted", who, lambda one: one)

    async def give_own_card(self, incident: Incident) -> None:
        await self.tracker.change(incident.id, lambda one: replace(one, card=one.id, singled_out=True))

    async def _tell(
        self, incident: Incident, kind: NoticeKind, detail: str, edit: Callable[[Incident], Incident]
    ) -> None:
        for one in await self._shown_with(incident):
            await self.tracker.change(one.id, edit, lambda _: self.clock())  # its timers have changed
        await self.tracker.change(incident.id, lambda one: noted(one, kind, detail, self.clock()))

    async def _shown_with(self, incident: Incident) -> list[Incident]:
        if digest_kind(incident.card):
            return [incident]
        return await shown_on(self.store, incident.card)

    async def _expire_silences(self, incident: Incident) -> None:
        if self.alertmanager and incident.snooze:
            for silence_id in incident.snooze.silences:
                await self.alertmanager.expire(silence_id)

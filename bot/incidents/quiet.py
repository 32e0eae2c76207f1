"""Reasons to record an incident without posting it."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime
from fnmatch import fnmatchcase

from bot import metrics
from bot.config import Config
from bot.config.watch import Mute
from bot.incidents.model import Incident
from bot.incidents.silences import Alertmanager, AlertmanagerError, Silence

log = logging.getLogger(__name__)

SILENCES_EVERY = 10.0


class Quieter:
    def __init__(self, config: Config) -> None:
        self._observe, self._mutes = config.observe, config.mute
        self._silences: Sequence[Silence] = ()

    async def follow_silences(self, alertmanager: Alertmanager) -> None:
        """For ever. While Alertmanager is away, the silences that were last seen still hold."""
        while True:
            try:
                self._silences = await alertmanager.silences()
                metrics.UP.labels("alertmanager").set(1)
            except AlertmanagerError as error:
                log.warning("cannot read silences", extra={"error": str(error)})
                metrics.UP.labels("alertmanager").set(0)
            await asyncio.sleep(SILENCES_EVERY)

    def reason(self, incident: Incident, now: datetime) -> str:
        """Empty if there is none."""
        if self._observe:
            return "observe mode"
        for mute in self._mutes:
            if (mute.until is None or now < mute.until) and _mutes(mute, incident):
                return f"muted: {mute.reason}"
        # Alertmanager has already applied its silences to any alert that still gets here.
        if incident.subject and not incident.firing:
            labels = labels_of(incident)
            for silence in self._silences:
                if silence.covers(labels, now):
                    return f"silenced in Alertmanager by {silence.created_by}"
        return ""


def labels_of(incident: Incident) -> list[dict[str, str]]:
    """The labels that an alert about a watched incident would carry, and those of the alerts that it has had."""
    refs = {incident.subject, incident.sighting.subject if incident.sighting else None}
    refs.update(incident.finding.chain if incident.finding else ())
    shared = {"cluster": incident.cluster, "namespace": incident.namespace, "severity": incident.severity}
    named = {"job_name" if ref.kind == "Job" else ref.kind.lower(): ref.name for ref in refs if ref}
    return [shared | named, *(alert.labels for alert in incident.alerts.values())]


def _mutes(mute: Mute, incident: Incident) -> bool:
    subject, finding = incident.subject, incident.finding
    checks = (
        (mute.cluster, incident.cluster),
        (mute.namespace, incident.namespace),
        (mute.kind and mute.kind.lower(), subject.kind.lower() if subject else None),
        (mute.name, subject.name if subject else None),
        (mute.signature, finding.signature if finding else None),
    )
    return all(value is not None and fnmatchcase(value, pattern) for pattern, value in checks if pattern)

"""`lifecycle.advance` for many signals at once. It reads all of an incident's alerts, so it runs only if it must."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.incidents.lifecycle import Timing, advance, is_old_news
from bot.incidents.model import Incident
from bot.incidents.signals import SEVERITIES, Alert, Signal


def advance_all(incident: Incident, signals: Sequence[Signal], now: datetime, timing: Timing) -> Incident:
    """An alert that can neither open nor escalate the incident is only noted. The last signal decides on closing."""
    incident, gravest = _with_own_alerts(incident)
    for signal in signals[:-1]:
        if not (isinstance(signal, Alert) and incident.is_open and SEVERITIES.index(signal.severity) <= gravest):
            incident, gravest = _with_own_alerts(advance(incident, signal, now, timing))
        elif not is_old_news(incident, signal):
            incident.alerts[signal.fingerprint] = signal
            incident = replace(incident, heard_at=now) if signal.firing else incident
    return advance(incident, signals[-1], now, timing)


def _with_own_alerts(incident: Incident) -> tuple[Incident, int]:
    """A copy whose alerts may be changed in place, and the rank of the gravest."""
    gravest = SEVERITIES.index(incident.severity) if incident.alerts else -1
    return replace(incident, alerts=dict(incident.alerts)), gravest

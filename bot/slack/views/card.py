"""An incident's card: state, cause, subject, next step, buttons. It must read on a phone in ten seconds."""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import quote

from bot.config.slack import Dashboard
from bot.incidents.model import Incident
from bot.slack.views import diagnosis
from bot.slack.views.blocks import (
    Block,
    Message,
    actions,
    button,
    context,
    header,
    link,
    message,
    own_words,
    paragraph,
    rich,
    when,
)
from bot.slack.views.buttons import Button
from matchers.probes.names import listed
from matchers.report import Report
from matchers.times import spoken

MARKS = {"critical": "🔴", "warning": "🟠", "info": "🔵"}
Offers = tuple[Sequence[Block], Sequence[Block | None]]
"""The buttons of the fixes that are allowed, and blocks for those that are not."""


def card(
    incident: Incident,
    linked: Sequence[Incident] = (),
    *,
    offers: Offers = ((), ()),
    dashboards: Sequence[Dashboard] = (),
    notes: Sequence[str] = (),
) -> Message:
    """`linked` are the other incidents with the same culprit."""
    if not incident.is_open:
        return _closed(incident, linked)
    report = incident.report or Report()
    title = title_of(incident)
    mark = "💤" if incident.snooze else MARKS[incident.severity]
    return message(
        f"{mark} {cluster_tag(incident.cluster)}{name_of(incident)}: {_gist(incident) or title}",
        header(f"{mark} {cluster_tag(incident.cluster)}{title}"),
        context(" · ".join((name_of(incident), _sources([incident, *linked]), incident.severity))),
        rich(paragraph(_annotation(incident))) if _annotation(incident) and not report.findings else None,
        *diagnosis.explain(report),
        _also_affected(linked),
        actions(*offers[0]),
        *offers[1],
        actions(*_buttons(incident)),
        context(*remarks) if (remarks := [*_remarks(incident), *notes]) else None,
        own_words(" · ".join(filter(None, (_status(incident), *_links(incident, dashboards)))), small=True),
    )


def moved(incident: Incident) -> Message:
    """What becomes of a card when its incident turns out to belong on another."""
    line = f"↪ {name_of(incident)} shares its cause with an earlier card, and is shown there."
    return message(line, rich(paragraph(line)))


def cluster_tag(cluster: str) -> str:
    """What a message leads with, when the bot's clusters have names."""
    return f"[{cluster}] " if cluster else ""


def title_of(incident: Incident) -> str:
    return diagnosis.headline(incident.report or Report()) or listed(_alert_names(incident), 2) or "Failing"


def name_of(incident: Incident) -> str:
    if incident.subject:
        return str(incident.subject)
    alerts = listed(_alert_names(incident), 2)
    return f"{alerts} in {incident.namespace}" if incident.namespace else alerts


def ending(incident: Incident) -> str:
    """How long it took, and what ended it."""
    lasted = spoken((incident.closed_at or incident.heard_at) - (incident.began_at or incident.created_at))
    if incident.state == "stale":
        return f"⚪ Stale after {lasted}"
    return f"✅ Resolved after {lasted}" + (f", by {incident.dismissed_by}" if incident.dismissed_by else "")


def _closed(incident: Incident, linked: Sequence[Incident]) -> Message:
    what = cluster_tag(incident.cluster) + listed([name_of(one) for one in (incident, *linked)], 1)
    fixed_by = f"Fixed by: {incident.fixed_by}" if incident.fixed_by else ""
    return message(
        f"{ending(incident)}: {what}. {_gist(incident)}",
        rich(paragraph(what, lead=f"{ending(incident)}:")),
        context(" · ".join(filter(None, (fixed_by, listed(_alert_names(incident), 3), _gist(incident))))),
    )


def _buttons(incident: Incident) -> list[Block | None]:
    snooze = ("Lift the snooze", Button.LIFT) if incident.snooze else ("Snooze…", Button.SNOOZE)
    return [
        None if incident.acknowledged_by else button("Acknowledge", Button.ACKNOWLEDGE, incident.id),
        button(*snooze, incident.id),
        button("Diagnose again", Button.DIAGNOSE_AGAIN, incident.id) if incident.subject else None,
        button("Resolve", Button.RESOLVE, incident.id),
        button("Wrong diagnosis", Button.WRONG, incident.id) if incident.finding else None,
    ]


def _links(incident: Incident, dashboards: Sequence[Dashboard]) -> list[str]:
    alerts, subject = incident.alerts.values(), incident.subject
    runbook = next((url for alert in alerts if (url := alert.annotations.get("runbook_url"))), "")
    graph = next((alert.generator_url for alert in alerts if alert.generator_url), "")
    facts = {
        "cluster": incident.cluster,
        "namespace": incident.namespace,
        "kind": subject.kind if subject else "",
        "name": subject.name if subject else "",
        "since": str(int((incident.began_at or incident.created_at).timestamp() * 1000)),
    }
    quoted = {name: quote(value, safe="", errors="replace") for name, value in facts.items()}
    links = [link("Runbook", runbook), link("Graph", graph)]
    links += [link(dashboard.title, dashboard.url.format_map(quoted)) for dashboard in dashboards]
    while sum(map(len, links)) > 2500:  # a text object holds 3,000
        links.remove(max(links, key=len))
    return links


def _also_affected(linked: Sequence[Incident]) -> Block | None:
    names = [name_of(other) for other in linked if other.is_open]
    return rich(paragraph(listed(names, 5), lead=f"The same cause affects {len(names)} more.")) if names else None


def _remarks(incident: Incident) -> list[str]:
    remarks = [f"Acknowledged by {incident.acknowledged_by}."] if incident.acknowledged_by else []
    if incident.quiet:
        remarks.append(f"Quiet: {incident.quiet}.")
    if (last := incident.last_time) and incident.opened_at:
        helped = f" What helped then: {last.fixed_by}." if last.fixed_by else " It ended without a fix from opdiag."
        remarks.append(f"Last seen {spoken(incident.opened_at - last.closed_at)} before this.{helped}")
    return remarks


def _status(incident: Incident) -> str:
    since = f"Since {when(incident.began_at or incident.created_at)}"
    since += f", quiet until {when(incident.quiet_until)}" if incident.quiet_until else ""
    if incident.subject and incident.report is None:
        return f"{since}. Diagnosing…"
    if incident.health in ("healthy", "gone"):
        looks = "The cluster looks healthy now" if incident.health == "healthy" else "The object no longer exists"
        return f"{since}. {looks}{', but an alert still fires' if incident.firing else ''}"
    if incident.alerts and not incident.firing and incident.health != "unknown":
        return f"{since}. The alerts have stopped, but the cluster does not show health yet"
    return f"{since}. A change is rolling out" if incident.health == "progressing" else since


def _gist(incident: Incident) -> str:
    return diagnosis.gist(incident.report or Report()) or _annotation(incident)


def _sources(incidents: Sequence[Incident]) -> str:
    counts = Counter(alert.name for incident in incidents for alert in incident.alerts.values())
    names = [f"{name} ({count})" if count > 1 else name for name, count in counts.items()]
    return listed(names, 4) or "noticed by opdiag"


def _alert_names(incident: Incident) -> list[str]:
    return list(dict.fromkeys(alert.name for alert in incident.alerts.values()))


def _annotation(incident: Incident) -> str:
    for alert in incident.firing or incident.alerts.values():
        said = (alert.annotations.get(key) for key in ("summary", "description", "message"))
        if text := " ".join(dict.fromkeys(filter(None, said))):
            return text
    return (incident.sighting.reason or "") if incident.sighting else ""

"""An incident's card, and the lines of its timeline."""

from collections import Counter
from collections.abc import Sequence

from bot.config.fixes import FixesConfig
from bot.fixes.desk import offers
from bot.fixes.model import offer_id
from bot.fixes.plan import Refused
from bot.fixes.policy import approvers_for
from bot.incidents.model import Incident, Notice
from bot.slack.views import diagnosis
from bot.slack.views.blocks import (
    Block,
    Message,
    actions,
    button,
    context,
    header,
    link_button,
    message,
    own_words,
    paragraph,
    preformatted,
    rich,
    some,
    when,
)
from bot.slack.views.buttons import Button
from matchers.report import Report
from matchers.times import spoken

MARKS = {"critical": "🔴", "warning": "🟠", "info": "🔵"}


def card(incident: Incident, linked: Sequence[Incident], fixes: FixesConfig) -> Message:
    """`linked` are the other incidents with the same culprit."""
    if not incident.is_open:
        return _closed(incident, linked)
    report = incident.report or Report()
    title = diagnosis.headline(report) or some(_alert_names(incident), 2) or "Failing"
    gist = diagnosis.gist(report) or _annotation(incident) or title
    buttons, denied = _fixes(incident, fixes)
    return message(
        f"{MARKS[incident.severity]} {cluster_tag(incident.cluster)}{name_of(incident)}: {gist}",
        header(f"{MARKS[incident.severity]} {cluster_tag(incident.cluster)}{title}"),
        context(" · ".join(filter(None, (name_of(incident), _sources([incident, *linked]), incident.severity)))),
        rich(paragraph(_annotation(incident))) if _annotation(incident) and not report.findings else None,
        *diagnosis.explain(report),
        _also_affected(linked),
        actions(*buttons, *_links(incident)),
        *denied,
        own_words(_status(incident), small=True),
    )


def notice(incident: Incident, entry: Notice) -> Message:
    text = {
        "escalated": f"Now {entry.detail}.",
        "cause": f"New diagnosis: {entry.detail}",
        "reopened": "It is back.",
        "flapping": "It keeps coming back. From now on only the card changes, and resolves after 10 healthy minutes.",
        "resolved": "Resolved.",
        "stale": "Closed as stale: nothing more has been heard of it.",
    }[entry.kind]
    line = f"{cluster_tag(incident.cluster)}{name_of(incident)}: {text}"
    return message(line, rich(paragraph(line)))


def moved(incident: Incident) -> Message:
    """What becomes of a card when its incident turns out to belong on another."""
    culprit = incident.finding.culprit if incident.finding else None
    line = f"↪ {name_of(incident)} shares its cause with an earlier card, and is shown there: {culprit or 'see above'}."
    return message(line, rich(paragraph(line)))


def cluster_tag(cluster: str) -> str:
    """What a message leads with, when the bot's clusters have names."""
    return f"[{cluster}] " if cluster else ""


def name_of(incident: Incident) -> str:
    if incident.subject:
        return str(incident.subject)
    alerts = some(_alert_names(incident), 2)
    return f"{alerts} in {incident.namespace}" if incident.namespace else alerts


def _closed(incident: Incident, linked: Sequence[Incident]) -> Message:
    lasted = spoken((incident.closed_at or incident.heard_at) - (incident.opened_at or incident.created_at))
    state = f"✅ Resolved after {lasted}" if incident.state == "resolved" else f"⚪ Stale after {lasted}"
    what = cluster_tag(incident.cluster) + some([name_of(one) for one in (incident, *linked)], 1)
    was = diagnosis.gist(incident.report or Report()) or _annotation(incident)
    fixed_by = f"Fixed by: {incident.fixed_by}" if incident.fixed_by else ""
    return message(
        f"{state}: {what}. {was}",
        rich(paragraph(what, lead=f"{state}:")),
        context(" · ".join(filter(None, (fixed_by, some(_alert_names(incident), 3), was))) or " "),
    )


def _fixes(incident: Incident, config: FixesConfig) -> tuple[list[Block], list[Block | None]]:
    """A button for each fix that is allowed. The others are shown as commands, with the reason."""
    buttons: list[Block] = []
    denied: list[Block | None] = []
    for fix in offers(incident)[:4]:
        try:
            approvers_for(config, incident.cluster, fix)
        except Refused as refusal:
            command = preformatted(fix.command) if fix.command else None
            denied.append(rich(paragraph(f"opdiag may not run this. {refusal}", lead=f"{fix.title}."), command))
        else:
            action_id = f"{Button.FIX_PROPOSE}:{offer_id(fix)}"
            buttons.append(button(f"{fix.title}…", action_id, incident.id, None if buttons else "primary"))
    return buttons, denied


def _links(incident: Incident) -> list[Block | None]:
    alerts = incident.alerts.values()
    runbook = next((url for alert in alerts if (url := alert.annotations.get("runbook_url"))), "")
    graph = next((alert.generator_url for alert in alerts if alert.generator_url), "")
    return [
        link_button("Runbook", f"{Button.LINK}:runbook", runbook),
        link_button("Graph", f"{Button.LINK}:graph", graph),
    ]


def _also_affected(linked: Sequence[Incident]) -> Block | None:
    names = [name_of(other) for other in linked if other.is_open]
    return rich(paragraph(some(names, 5), lead=f"The same cause affects {len(names)} more.")) if names else None


def _status(incident: Incident) -> str:
    since = f"Since {when(incident.opened_at or incident.created_at)}."
    if incident.subject and incident.report is None:
        return f"{since} Diagnosing…"
    if incident.health in ("healthy", "gone"):
        looks = "The cluster looks healthy now" if incident.health == "healthy" else "The object no longer exists"
        return f"{since} {looks}{', but an alert still fires' if incident.firing else ''}."
    if incident.alerts and not incident.firing and incident.health != "unknown":
        return f"{since} The alerts have stopped, but the cluster does not show health yet."
    return f"{since} A change is rolling out." if incident.health == "progressing" else since


def _sources(incidents: Sequence[Incident]) -> str:
    counts = Counter(alert.name for incident in incidents for alert in incident.alerts.values())
    names = [f"{name} ({count})" if count > 1 else name for name, count in counts.items()]
    return some(names, 4) or "noticed by opdiag"


def _alert_names(incident: Incident) -> list[str]:
    return list(dict.fromkeys(alert.name for alert in incident.alerts.values()))


def _annotation(incident: Incident) -> str:
    for alert in incident.firing or incident.alerts.values():
        said = (alert.annotations.get(key) for key in ("summary", "description", "message"))
        if text := " ".join(dict.fromkeys(filter(None, said))):
            return text
    return (incident.sighting.reason or "") if incident.sighting else ""

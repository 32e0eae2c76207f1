"""The lines of an incident's timeline, as replies in its thread."""

from bot.incidents.model import Incident, Notice, NoticeKind
from bot.slack.views.blocks import Message, mention, message, own_words, paragraph, rich
from bot.slack.views.card import cluster_tag, name_of

_LINES: dict[NoticeKind, str] = {
    "escalated": "Now {}.",
    "cause": "New diagnosis: {}",
    "reopened": "It is back.",
    "flapping": "It keeps coming back. From now on only the card changes, and resolves after 10 healthy minutes.",
    "reminder": "Still critical, and nobody has acknowledged it.",
    "woke": "The snooze is over, and it is still failing.",
    "resolved": "Resolved.",
    "stale": "Closed as stale: nothing more has been heard of it.",
    "acknowledged": "Acknowledged by {}.",
    "snoozed": "Snoozed by {}.",
    "lifted": "{} lifted the snooze.",
    "doubted": "{} marked the diagnosis as wrong.",
    "dismissed": "Resolved by {}.",
}


def notice(incident: Incident, entry: Notice, on_call: str | None) -> Message:
    line = f"{cluster_tag(incident.cluster)}{name_of(incident)}: {_LINES[entry.kind].format(entry.detail)}"
    ping = own_words(mention(on_call)) if on_call and entry.kind == "reminder" else None
    return message(line, ping, rich(paragraph(line)))

"""One message in place of many."""

from collections.abc import Sequence

from bot.incidents.model import Incident
from bot.incidents.unexplained import Day
from bot.slack.views.blocks import Message, bullets, context, header, message, paragraph, preformatted, rich, some
from bot.slack.views.card import cluster_tag, name_of
from bot.slack.views.diagnosis import headline
from matchers.report import Report

_LISTED = 20


def backlog(incidents: Sequence[Incident]) -> Message:
    still = [incident for incident in incidents if incident.is_open]
    title = f"{cluster_tag(incidents[0].cluster)}Broken before opdiag started: {len(still)} of {len(incidents)} remain"
    lines = [f"`{name_of(one)}` {headline(one.report or Report())}" for one in still[:_LISTED]]
    return message(
        title,
        header(f"{'📋' if still else '✅'} {title}"),
        rich(bullets(lines, limit=140)),
        context(f"And {len(still) - _LISTED} more: opdiag incidents lists them all.") if len(still) > _LISTED else None,
        context("Each gets a card of its own if an alert fires for it."),
    )


def unexplained(day: Day) -> Message:
    title = f"{cluster_tag(day.cluster)}Errors that no signature explains, {day.date:%d %b}"
    lines = sorted(day.lines.values(), key=lambda line: -line.count)
    return message(
        title,
        header(f"📋 {title}"),
        context(f"Not all of the logs were read: {some(day.gaps, 5, '; ')}") if day.gaps else None,
        *(
            rich(paragraph(f"{line.source}, {line.count} times"), preformatted(line.text, limit=300))
            for line in lines[:10]
        ),
        context(f"{len(lines)} distinct errors in all. opdiag signatures new --from LOG drafts a signature for one."),
    )

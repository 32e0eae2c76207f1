"""A report as blocks: the cause, how it is known, what was set aside, and what to do. Cards and commands share it."""

from bot.slack.views.blocks import Block, Message, bullets, context, message, paragraph, preformatted, rich
from bot.slack.views.titles import TITLES
from matchers.probes.names import listed
from matchers.report import Confidence, Evidence, Finding, Report

_HOW_SURE: dict[Confidence, str] = {
    "confirmed": "The cluster's state confirms it.",
    "likely": "Its own output says so.",
    "possible": "Only a guess, from its output.",
}


def headline(report: Report) -> str:
    if not report.findings:
        return "Cause not found" if report.troubled or report.health == "failing" else ""
    finding = report.findings[0]
    return TITLES[finding.cause] + ("?" if finding.confidence == "possible" else "")


def gist(report: Report) -> str:
    """The one sentence that a notification has room for."""
    said = [_about(report, f) for f in report.findings] + [s.summary for s in report.symptoms]
    return next(iter(said + [line.text for line in report.unexplained]), "")


def explain(report: Report) -> list[Block | None]:
    """Short enough for a phone. `evidence` has the rest."""
    body = _with_cause(report, report.findings[0]) if report.findings else _without_cause(report)
    unchecked = context(f"Not checked: {listed(report.unchecked, 2, '; ')}") if report.unchecked else None
    return [*body, unchecked]


def evidence(report: Report) -> Message:
    set_aside = [
        *(f"Symptom: {symptom.summary}" for symptom in report.symptoms[:6]),
        *(f"Noise{_times(noise.count)}: {noise.summary}" for noise in report.noise[:6]),
    ]
    return message(
        "Evidence",
        *(_finding_in_full(finding, first=n == 0) for n, finding in enumerate(report.findings[:4])),
        _listing("Set aside", set_aside),
        rich(paragraph("", lead="Unexplained errors"), *map(_quote, report.unexplained[:5]))
        if report.unexplained
        else None,
        _listing("Not checked", list(report.unchecked[:8])),
    )


def _with_cause(report: Report, finding: Finding) -> list[Block | None]:
    chain = " → ".join(f"{ref.kind}/{ref.name}" for ref in finding.chain) if len(finding.chain) > 1 else ""
    set_aside = [
        *(f"{symptom.summary.rstrip('.')} (symptom)" for symptom in report.symptoms),
        *(f"{noise.summary.rstrip('.')} (noise)" for noise in report.noise),
    ]
    said = _about(report, finding).partition(" It says: ")[0]  # those words follow anyway, as evidence
    others = [other.summary for other in report.findings[1:]]
    return [
        rich(paragraph(f"{said} {finding.changed}".strip())),
        rich(
            paragraph(f"{_HOW_SURE[finding.confidence]} {chain}".strip(), lead="How opdiag knows."),
            *(preformatted(line.text, limit=300) for line in finding.evidence[:1]),
        ),
        context(f"Set aside: {listed(set_aside, 2, '; ')}") if set_aside else None,
        rich(paragraph(finding.advice, lead="What to do.", limit=1200)) if finding.advice else None,
        rich(paragraph(listed(others, 2, " "), lead="Also wrong.")) if others else None,
    ]


def _about(report: Report, finding: Finding) -> str:
    """The summary, without the subject's name if it starts with that: the message has just said it."""
    return finding.summary.removeprefix(f"{report.subject}: ")


def _without_cause(report: Report) -> list[Block | None]:
    steps = [symptom.next for symptom in report.symptoms if symptom.next]
    lines = [preformatted(line.text, limit=300) for line in report.unexplained[:3]]
    return [
        rich(*(paragraph(symptom.summary) for symptom in report.symptoms[:2])),
        rich(paragraph("", lead="The errors that matter most."), *lines) if lines else None,
        context(f"Set aside as noise: {listed([n.summary for n in report.noise], 2, ' ')}") if report.noise else None,
        rich(paragraph(steps[0], lead="Where to look next.")) if steps else None,
    ]


def _finding_in_full(finding: Finding, *, first: bool) -> Block | None:
    return rich(
        paragraph(
            f"`{finding.signature}`, {finding.confidence}. {finding.summary}", lead="Cause." if first else "Also."
        ),
        *map(_quote, finding.evidence[:4]),
        paragraph(finding.advice) if finding.advice and not first else None,
    )


def _quote(line: Evidence) -> Block:
    return preformatted(f"{line.source}{_times(line.count)}\n{line.text}")


def _listing(title: str, items: list[str]) -> Block | None:
    return rich(paragraph("", lead=title), bullets(items)) if items else None


def _times(count: int) -> str:
    return f" ({count} times)" if count > 1 else ""

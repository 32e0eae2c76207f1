"""Private answers to commands and clicks."""

from bot.slack.views import diagnosis
from bot.slack.views.blocks import Message, bullets, context, header, message, paragraph, preformatted, rich
from matchers.report import Health, Report

_NO_TROUBLE: dict[Health, str] = {
    "healthy": "✅ Nothing is wrong",
    "progressing": "⏳ Still starting, with nothing wrong so far",
    "gone": "❔ Not found",
    "unknown": "❔ Cannot tell",
}


def say(text: str) -> Message:
    return message(text, rich(paragraph(text, limit=2000)))


def diagnosis_answer(what: str, report: Report) -> Message:
    title = f"🔎 {cause}" if (cause := diagnosis.headline(report)) else _NO_TROUBLE[report.health]
    fixes = report.findings[0].fixes[:2] if report.findings else ()
    return message(
        f"{what}: {diagnosis.gist(report) or title}",
        header(title),
        context(what),
        *diagnosis.explain(report),
        *(rich(paragraph("", lead=f"{fix.title}."), preformatted(fix.command)) for fix in fixes if fix.command),
    )


def usage(command: str, problem: str = "") -> Message:
    forms = (
        f"`{command} NAMESPACE` diagnoses a namespace.",
        f"`{command} NAMESPACE KIND/NAME` diagnoses one object, such as `deploy/operator`.",
    )
    return message(problem or forms[0], rich(paragraph(problem) if problem else None, bullets(forms)))

"""Private answers to commands and clicks."""

from collections.abc import Sequence
from datetime import timedelta

from bot.slack.views import diagnosis
from bot.slack.views.blocks import (
    Block,
    Message,
    actions,
    bullets,
    button,
    context,
    header,
    message,
    paragraph,
    preformatted,
    rich,
)
from bot.slack.views.buttons import Button
from matchers.report import Health, Report

SNOOZES = {
    "1 hour": timedelta(hours=1),
    "4 hours": timedelta(hours=4),
    "1 day": timedelta(days=1),
    "1 week": timedelta(weeks=1),
}
EXPLAIN_MODAL = "explain"
_LISTED = 25

_NO_TROUBLE: dict[Health, str] = {
    "healthy": "✅ Nothing is wrong",
    "progressing": "⏳ Still starting, with nothing wrong so far",
    "gone": "❔ Not found",
    "unknown": "❔ Cannot tell",
}
_FORMS = {
    "NAMESPACE": "diagnoses a namespace",
    "NAMESPACE KIND/NAME": "diagnoses one object. So does kubectl's `deploy/till -n shop`",
    "status": "lists the open incidents",
    "operators": "lists the operators, with their version and health",
    "explain [TEXT]": "names the cause in a pasted log",
    "history [NAMESPACE]": "lists the incidents that ended last",
    "silences": "shows what is being kept quiet, and why",
    "maintenance 2h [NAMESPACE]": "holds cards, then posts what is still broken. `off` ends it",
    "fixes off": "stops all fixes, until `fixes on`",
}


def say(text: str) -> Message:
    return message(text, rich(paragraph(text, limit=2000)))


def listing(title: str, lines: Sequence[str], *more: Block | None) -> Message:
    rest = context(f"And {len(lines) - _LISTED} more.") if len(lines) > _LISTED else None
    return message(title, rich(paragraph("", lead=title), bullets(lines[:_LISTED], limit=180)), rest, *more)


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


def shareable(answer: Message, answer_id: str, *, trackable: bool) -> Message:
    track = button("Post as an incident", Button.TRACK, answer_id) if trackable else None
    return Message(
        answer.text, message("", *answer.blocks, actions(button("Share", Button.SHARE, answer_id), track)).blocks
    )


def shared(answer: Message, by: str) -> Message:
    return Message(answer.text, message("", context(f"Shared by {by}"), *answer.blocks).blocks)


def snooze_choice(incident_id: str) -> Message:
    choices = (button(label, f"{Button.SNOOZE_FOR}:{label}", incident_id) for label in SNOOZES)
    return message("Snooze for how long?", rich(paragraph("Snooze for how long?")), actions(*choices))


def usage(command: str) -> Message:
    forms = [f"`{command} {form}` {meaning}." for form, meaning in _FORMS.items()]
    return listing("What opdiag can do", forms, context("Add --cluster NAME if opdiag serves several."))


def explain_modal(private_metadata: str) -> Block:
    def plain(text: str) -> Block:
        return {"type": "plain_text", "text": text}

    paste = {"type": "plain_text_input", "action_id": "text", "multiline": True, "max_length": 3000}
    hint = "For more than 3,000 characters, post it as a snippet and choose Diagnose in that message's menu."
    return {
        "type": "modal",
        "callback_id": EXPLAIN_MODAL,
        "private_metadata": private_metadata,
        "title": plain("Explain a failure"),
        "submit": plain("Explain"),
        "blocks": [
            {
                "type": "input",
                "block_id": "paste",
                "label": plain("Log or output"),
                "hint": plain(hint),
                "element": paste,
            }
        ],
    }

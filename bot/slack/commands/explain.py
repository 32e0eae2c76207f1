"""`/opdiag explain`, its modal, and the message shortcut: the diagnosis of pasted text."""

import asyncio

from bot.fixes.plan import Refused
from bot.slack.client import SlackClient, SlackError
from bot.slack.requests import Paste
from bot.slack.sharing import Answer
from bot.slack.views.answers import diagnosis_answer, say
from matchers.library import Library
from matchers.text import NotText, diagnose_text

FILE_LIMIT = 2 << 20


async def explain(paste: Paste, slack: SlackClient, library: Library) -> Answer:
    sources: list[tuple[str, str | bytes]] = [("the message", paste.text)] if paste.text else []
    try:
        sources += [("the snippet", await slack.download(url, FILE_LIMIT)) for url in paste.files]
        report = await asyncio.to_thread(diagnose_text, library, sources)
    except (SlackError, NotText) as error:
        raise Refused(f"opdiag cannot read that file: {error}.") from error
    if not sources:
        raise Refused("That message has no text to diagnose.")
    message = diagnosis_answer("The pasted text", report) if report.troubled else say("That text shows no failure.")
    return Answer(message, thread_ts=paste.message_ts)

"""Handles a queued request: who is asking, what they ask, and the answer. Nobody is left wondering."""

import logging
import secrets
from dataclasses import dataclass
from datetime import timedelta

from msgspec.structs import replace

from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.incidents.diagnosing import Diagnoser
from bot.slack.clicks import Clicks
from bot.slack.client import Failure, SlackClient, SlackError
from bot.slack.commands.explain import explain
from bot.slack.commands.router import Commands
from bot.slack.directory import Directory
from bot.slack.requests import Click, Command, Origin, Paste, Request, decode_request
from bot.slack.sharing import Answer, offer_to_share
from bot.slack.views.answers import say
from bot.store import Store

log = logging.getLogger(__name__)

_TOO_LATE = timedelta(minutes=5)  # after an outage, whoever asked has moved on


@dataclass(frozen=True)
class Dispatcher:
    store: Store
    slack: SlackClient
    directory: Directory
    commands: Commands
    clicks: Clicks
    diagnoser: Diagnoser

    async def handle(self, body: bytes) -> None:
        request = decode_request(body)
        try:
            answer = await self._answer(request)
        except Refused as refusal:
            log.info("refused a request", extra={"user": request.origin.user, "reason": str(refusal)})
            answer = Answer(say(str(refusal)))
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("a request failed", extra={"reference": reference})
            answer = Answer(say(f"Something went wrong inside opdiag. Its log has the details under {reference}."))
        await self._reply(request.origin, answer)

    async def _answer(self, request: Request) -> Answer:
        origin, now = request.origin, self.diagnoser.clock()
        if now - request.at > _TOO_LATE:
            raise Refused("opdiag could not get to this in time, and has done nothing. Please try again.")
        person = await self._member(request)
        match request.what:
            case Click() as click:
                return await self.clicks.answer(click, person, origin.channel)
            case Command(text):
                answer = await self.commands.answer(text, person, origin.channel)
            case Paste() as paste:
                answer = await explain(paste, self.slack, self.diagnoser.library())
        if answer.public:
            return answer
        return replace(answer, message=await offer_to_share(self.store, answer, origin.channel, now))

    async def _member(self, request: Request) -> Person:
        try:
            return await self.directory.member(request.origin.user, request.origin.team)
        except Refused as refusal:
            if isinstance(request.what, Click) and request.what.action_id.startswith("fix_"):
                await self.clicks.desk.turn_away(request.what.value, request.origin.user, str(refusal))
            raise

    async def _reply(self, origin: Origin, answer: Answer) -> None:
        thread_ts = answer.thread_ts if answer.public else origin.thread_ts
        try:
            await self.slack.respond(origin.response_url, answer.message, thread_ts, public=answer.public)
        except SlackError as error:
            if error.failure is not Failure.MESSAGE:
                raise  # the queue brings the request back
            log.warning("Slack no longer takes an answer to a request", extra={"error": str(error)})

"""Handles a queued request: who is asking, what they ask, and the private answer. Nobody is left wondering."""

import logging
import secrets
from dataclasses import dataclass
from datetime import timedelta

from bot.clock import Clock
from bot.fixes.desk import Desk
from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.slack.client import Failure, SlackClient, SlackError
from bot.slack.commands import Commands
from bot.slack.directory import Directory
from bot.slack.requests import Click, Command, Request, decode_request
from bot.slack.views.answers import say
from bot.slack.views.blocks import Message
from bot.slack.views.buttons import Button

log = logging.getLogger(__name__)

_TOO_LATE = timedelta(minutes=5)  # after an outage, whoever asked has moved on


@dataclass(frozen=True)
class Dispatcher:
    slack: SlackClient
    directory: Directory
    commands: Commands
    desk: Desk
    clock: Clock

    async def handle(self, body: bytes) -> None:
        request = decode_request(body)
        try:
            answer = await self._answer(request)
        except Refused as refusal:
            log.info("refused a request", extra={"user": request.user, "reason": str(refusal)})
            answer = say(str(refusal))
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("a request failed", extra={"reference": reference})
            answer = say(f"Something went wrong inside opdiag. Its log has the details under {reference}.")
        if answer and request.response_url:
            await self._reply(request, answer)

    async def _answer(self, request: Request) -> Message | None:
        if self.clock() - request.at > _TOO_LATE:
            raise Refused("opdiag could not get to this in time, and has done nothing. Please try again.")
        person = await self.directory.member(request.user, request.team)
        if isinstance(request, Command):
            return await self.commands.answer(request.text)
        return await self._click(request, person)

    async def _click(self, click: Click, person: Person) -> Message | None:
        """None where the message that was clicked changes, which is answer enough."""
        kind, _, which = click.action_id.partition(":")
        match kind:
            case Button.FIX_PROPOSE:
                await self.desk.propose(click.value, which, person)
                return say("Nothing has changed yet. The exact change is in the card's thread, for an approver.")
            case Button.FIX_APPROVE:
                await self.desk.approve(click.value, person)
            case Button.FIX_REJECT:
                await self.desk.reject(click.value, person)
            case Button.FIX_UNDO:
                await self.desk.undo(click.value, person)
            case _:
                raise Refused("This version of opdiag does not know that button.")
        return None

    async def _reply(self, request: Request, answer: Message) -> None:
        try:
            await self.slack.respond(request.response_url, answer, request.thread_ts)
        except SlackError as error:
            if error.failure is not Failure.MESSAGE:
                raise  # the queue brings the request back
            log.warning("Slack no longer takes an answer to a request", extra={"error": str(error)})

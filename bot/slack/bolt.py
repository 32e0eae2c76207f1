"""The Bolt app. A listener stores the request and acknowledges it, and so never waits for the cluster."""

import asyncio
import logging
import os
import re
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot import metrics
from bot.incidents.diagnosing import Diagnoser
from bot.slack.client import SlackClient
from bot.slack.requests import Click, Command, Request, enqueue
from bot.slack.views.answers import say
from bot.slack.views.buttons import Button
from bot.store import Store, StoreError

log = logging.getLogger(__name__)

_STORE_WAIT = 2.0  # of the 3 s that Slack allows


def build_app(store: Store, slack: SlackClient, diagnoser: Diagnoser, signing_secret: str) -> AsyncApp:
    async def authorize(enterprise_id: str | None, team_id: str | None) -> AuthorizeResult:
        """Bolt's default calls Slack inside the 3 s. Who is asking is checked later, by `Directory`."""
        return AuthorizeResult(enterprise_id=enterprise_id, team_id=team_id)

    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"):  # Bolt would take these as a wish for OAuth
        os.environ.pop(name, None)
    app = AsyncApp(client=slack.web, authorize=authorize, signing_secret=signing_secret, logger=_bolt_logger())

    async def accept(request: Request, ack: AsyncAck) -> None:
        try:
            async with asyncio.timeout(_STORE_WAIT):
                await enqueue(store, request)
        except (StoreError, TimeoutError) as error:
            log.error("could not store a request", extra={"error": str(error)})
            await ack()
            await slack.respond(request.response_url, say("opdiag's store is not answering. Please try again."))
        else:
            await ack()

    @app.command(re.compile(".*"))
    async def on_command(ack: AsyncAck, body: dict[str, Any]) -> None:
        command = Command(
            user=body["user_id"],
            team=body.get("team_id", ""),
            channel=body.get("channel_id", ""),
            response_url=body["response_url"],
            at=diagnoser.clock(),
            text=diagnoser.library().redact(body.get("text", "")),
        )
        await accept(command, ack)

    @app.action(re.compile(f"^{Button.LINK}"))
    async def on_link(ack: AsyncAck) -> None:
        await ack()

    @app.action(re.compile(".*"))
    async def on_click(ack: AsyncAck, body: dict[str, Any], action: dict[str, Any]) -> None:
        click = Click(
            user=body["user"]["id"],
            team=body["user"].get("team_id", ""),
            channel=(body.get("channel") or {}).get("id", ""),
            response_url=body.get("response_url", ""),
            thread_ts=_thread_of(body.get("message") or {}),
            at=diagnoser.clock(),
            action_id=action["action_id"],
            value=action.get("value", ""),
        )
        await accept(click, ack)

    return app


def http_handler(app: AsyncApp) -> Handler:
    """For `POST /slack/events`. Bolt checks the signature."""

    async def handle(request: web.Request) -> web.Response:
        try:
            return await to_aiohttp_response(await app.async_dispatch(await to_bolt_request(request)))
        except ValueError:
            return web.Response(status=400, text="not a request from Slack\n")

    return handle


async def hold_socket(app: AsyncApp, app_token: str) -> None:
    """Keep a Socket Mode connection, for ever. The SDK reconnects by itself."""
    handler = AsyncSocketModeHandler(app, app_token)
    handler.client.proxy = app.client.proxy
    try:
        metrics.UP.labels("slack_socket").set(0)
        await handler.client.connect()  # type: ignore[no-untyped-call]
        while True:
            metrics.UP.labels("slack_socket").set(await handler.client.is_connected())
            await asyncio.sleep(5)
    finally:
        await handler.client.close()  # type: ignore[no-untyped-call]


def _thread_of(message: dict[str, Any]) -> str | None:
    """A private answer appears where the button was: in the thread for a reply, in the channel for a card."""
    thread_ts: str | None = message.get("thread_ts")
    return None if thread_ts == message.get("ts") else thread_ts


def _bolt_logger() -> logging.Logger:
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)  # below that it warns of the `authorize` that we give it on purpose
    return logger

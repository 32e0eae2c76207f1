"""The Bolt app, and its two ways of hearing from Slack."""

import asyncio
import logging
import os

from aiohttp import web
from aiohttp.typedefs import Handler
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot import metrics
from bot.network import open_session
from bot.slack.listeners import Listeners


def build_app(listeners: Listeners, signing_secret: str) -> AsyncApp:
    async def authorize(enterprise_id: str | None, team_id: str | None) -> AuthorizeResult:
        """Bolt's default calls Slack inside the 3 s. Who is asking is checked later, by `Directory`."""
        return AuthorizeResult(enterprise_id=enterprise_id, team_id=team_id)

    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"):  # Bolt would take these as a wish for OAuth
        os.environ.pop(name, None)
    app = AsyncApp(
        client=listeners.slack.web, authorize=authorize, signing_secret=signing_secret, logger=_bolt_logger()
    )
    listeners.register(app)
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
    await handler.client.aiohttp_client_session.close()  # the SDK's own knows no NO_PROXY
    handler.client.aiohttp_client_session = open_session()
    try:
        metrics.UP.labels("slack_socket").set(0)
        await handler.client.connect()  # type: ignore[no-untyped-call]
        while True:
            metrics.UP.labels("slack_socket").set(await handler.client.is_connected())
            await asyncio.sleep(5)
    finally:
        await handler.client.close()  # type: ignore[no-untyped-call]


def _bolt_logger() -> logging.Logger:
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)  # below that it warns of the `authorize` that we give it on purpose
    return logger

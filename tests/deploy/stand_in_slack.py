"""Runs as a pod in the lab, from opdiag's own image: the sandbox, with routes by which a test reads and acts."""

import os

import aiohttp
from aiohttp import web

from bot.clock import system_clock
from bot.config.values import Address
from bot.sandbox.server import Sandbox
from bot.sandbox.workspace import USER

address = Address(os.environ["POD_IP"], 8000)
sandbox = Sandbox(address, system_clock)


async def state(_):
    tokens = {"SLACK_BOT_TOKEN": sandbox.bot_token, "SLACK_APP_TOKEN": sandbox.app_token}
    return web.json_response({"api_url": sandbox.api_url, "tokens": tokens, "messages": sandbox.workspace.messages})


async def press(request):
    await sandbox.click(USER, request.query["ts"], request.query["action_id"])
    return web.json_response({})


async def send_webhook(request):
    """From inside the lab's network, where Alertmanager would be."""
    order = await request.json()
    headers = {"Authorization": f"Bearer {order['token']}"}
    async with aiohttp.request("POST", order["url"], json=order["body"], headers=headers) as response:
        return web.json_response(response.status)


app = web.Application()
app.add_routes(
    [*sandbox.routes(), web.get("/state", state), web.post("/press", press), web.post("/webhook", send_webhook)]
)
web.run_app(app, host=address.host, port=address.port)

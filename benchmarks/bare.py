"""The baseline for intake: a handler that parses the JSON and keeps nothing. Usage: bare.py PORT"""

import sys

from aiohttp import web


async def handle(request: web.Request) -> web.Response:
    return web.Response(text=f"parsed {len((await request.json())['alerts'])}\n")


app = web.Application()
app.router.add_post("/alertmanager", handle)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None)

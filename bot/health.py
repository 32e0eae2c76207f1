"""The routes that probes and Prometheus call."""

import asyncio

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.store import Conflict, Store, Stored, StoreError, Table

_PROBES = Table("probe", Stored)


def health_routes(store: Store) -> list[web.RouteDef]:
    async def alive(_: web.Request) -> web.Response:
        """If any part of the bot ends, all of it does. So to answer is to be alive."""
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        """Whether alerts can be taken. An outage of Slack or of the cluster must never stop intake."""
        try:
            async with asyncio.timeout(3):
                await store.commit(_PROBES.put(await _PROBES.get(store, "ready") or Stored(id="ready")))
        except Conflict:
            pass  # another probe has just written
        except (StoreError, TimeoutError) as error:
            return web.Response(status=503, text=f"the store takes no writes: {str(error) or 'timed out'}\n")
        return web.Response(text="ok\n")

    return [web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", make_aiohttp_handler())]

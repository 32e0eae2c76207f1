"""The routes that probes and Prometheus call."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot import metrics
from bot.store import Store, StoreError

_PULSE = 0.05


async def measure_stalls() -> None:
    loop = asyncio.get_running_loop()
    while True:
        expected = loop.time() + _PULSE
        await asyncio.sleep(_PULSE)
        metrics.LOOP_STALL.observe(max(loop.time() - expected, 0))


def health_routes(store: Store, is_stopping: Callable[[], bool]) -> list[web.RouteDef]:
    async def alive(_: web.Request) -> web.Response:
        """If any part of the bot ends, all of it does, so to answer is to be alive. A restart mends no outage."""
        samples = [sample for family in metrics.UP.collect() for sample in family.samples]
        down = sorted(f"{sample.labels['component']} is down\n" for sample in samples if not sample.value)
        return web.Response(text="".join(["degraded\n", *down]) if down else "ok\n")

    async def ready(_: web.Request) -> web.Response:
        """Whether alerts can be taken. An outage of Slack or of the cluster must never stop intake."""
        if is_stopping():
            return web.Response(status=503, text="opdiag is stopping\n")
        try:
            async with asyncio.timeout(3):
                await store.probe()
        except (StoreError, TimeoutError) as error:
            return web.Response(status=503, text=f"the store takes no writes: {str(error) or 'timed out'}\n")
        return web.Response(text="ok\n")

    return [
        web.get("/healthz", alive),
        web.get("/readyz", ready),
        web.get("/metrics", make_aiohttp_handler(disable_compression=True)),
    ]

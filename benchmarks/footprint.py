"""What the bot costs while it watches: memory, requests to the API server, and stalls of its event loop."""

import asyncio
import contextlib
import re
import subprocess
import sys
from collections.abc import AsyncIterator

from benchmarks import staging
from benchmarks.rig import Result, Rig, post_each
from bot.intake.watch.outbox import WATCHED
from bot.store import open_store
from tests.bot.harness import alert
from tests.bot.reliability.process import BotProcess
from tests.support import eventually

PODS, CRDS = 10_000, 100
QUIET_SECONDS = 15
_IMPORTS = "import aiohttp.web, kubernetes_asyncio, slack_bolt.async_app; print(open('/proc/self/status').read())"


async def memory(rig: Rig) -> AsyncIterator[Result]:
    status = await asyncio.to_thread(subprocess.check_output, [sys.executable, "-c", _IMPORTS], text=True)
    imported = int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
    baseline = f"only importing the libraries: {imported:.0f} MiB"
    for store in ("SQLite", "Redis"):
        async with _watching(rig, "idle", store) as bot:
            idle = bot.memory()
        yield Result(f"memory, idle, {store}", f"{idle:.0f} MiB", baseline, "120 MiB", idle <= 120)
    for pods, crds in ((PODS // 10, CRDS // 10), (PODS, CRDS)):
        await staging.healthy(rig.lab, pods, crds)
        async with _watching(rig, "memory") as bot:
            watching = bot.memory()
            await post_each(bot.port, [alert(namespace=staging.HEALTHY, pod="till-0")], connections=1)
            await eventually(lambda bot=bot: bot.metric("opdiag_diagnosis_seconds_count"))
            peak = bot.memory("VmHWM")
        figure = f"{watching:.0f} MiB; at its peak, after a diagnosis, {peak:.0f} MiB"
        yield Result(f"memory, {pods:,} pods and {crds} CRDs", figure, baseline, "250 MiB", peak <= 250)


async def quiet(rig: Rig) -> AsyncIterator[Result]:
    await staging.healthy(rig.lab, PODS, CRDS)
    async with _watching(rig, "quiet") as bot:
        listing, cpu = await bot.metric("opdiag_cluster_requests_total", kind="read"), bot.cpu()
        await asyncio.sleep(QUIET_SECONDS)
        cpu = bot.cpu() - cpu
        reads = await bot.metric("opdiag_cluster_requests_total", kind="read") - listing
        streams = await bot.metric("opdiag_cluster_requests_total", kind="stream")
    yield Result(
        f"API requests in {QUIET_SECONDS} quiet seconds, {PODS:,} pods and {CRDS} CRDs",
        f"{reads:.0f}, beside {streams:.0f} watches; {cpu / QUIET_SECONDS:.1%} of a core",
        f"listing it all once: {listing:.0f}",
        "only watches",
        reads == 0,
    )


async def soak(rig: Rig) -> AsyncIterator[Result]:
    await staging.healthy(rig.lab, PODS, CRDS)
    sizes = []
    async with _watching(rig, "soak") as bot:
        for start in range(0, 100_000, 10_000):
            await staging.events(rig.lab, range(start, start + 10_000), PODS)
            sizes.append(bot.memory())
    yield Result(
        "memory over 100,000 events",
        f"after 50,000: {sizes[4]:.0f} MiB; after 100,000: {sizes[-1]:.0f} MiB",
        f"after 20,000: {sizes[1]:.0f} MiB",
        "flat, within 10%",
        sizes[-1] <= sizes[1] * 1.1,
    )


def stalls(rig: Rig) -> Result:
    loaded = {row: stall for row, stall in rig.stalls.items() if row != "idle"}
    figure = ", ".join(f"{row} {stall * 1000:.0f}" for row, stall in loaded.items())
    baseline = f"idle: under {rig.stalls['idle'] * 1000:.0f} ms" if "idle" in rig.stalls else ""
    return Result(
        "longest stall of the event loop", f"under, in ms: {figure}", baseline, "100 ms", max(loaded.values()) <= 0.1
    )


@contextlib.asynccontextmanager
async def _watching(rig: Rig, row: str, store: str = "SQLite") -> AsyncIterator[BotProcess]:
    """A bot that has listed everything. It watches the whole cluster, and ignores the failures of other rows."""
    watch = {"settle": "5s", "exclude_namespaces": ["crashing-*", "one-workload"]}
    async with rig.bot(row, store, kubeconfig=rig.lab.kubeconfig, watch=watch) as (bot, _):
        async with open_store(bot.config["store"]) as opened:
            await eventually(lambda: WATCHED.get(opened, ""), 90)
        await asyncio.sleep(2)
        yield bot

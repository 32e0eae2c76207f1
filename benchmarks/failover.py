"""How soon three replicas carry on when one of them, or their Redis, fails under load, and what that loses."""

import asyncio
import contextlib
import itertools
import random
import signal
import time
from collections.abc import AsyncIterator, Callable, Sequence

from benchmarks.rig import Result, Rig
from bot.clock import system_clock
from bot.incidents.signals import SIGNALS
from bot.store import StoreError, open_store
from tests.bot.harness import alert
from tests.bot.reliability.process import BotProcess
from tests.bot.reliability.promises import deliver, incidents_in
from tests.bot.slack_double import Slack
from tests.bot.workloads import deployment
from tests.lab.sentinels import Replicated, replicated
from tests.support import eventually

DOWN_AFTER = 5
SENDERS = 8
Fault = Callable[[BotProcess, Replicated], None]

FAULTS: dict[str, Fault] = {
    "the watching replica is killed": lambda watcher, _: watcher.kill(),
    "Redis's master is killed": lambda _, redis: redis.master.kill(),
    "Redis's master hangs": lambda _, redis: redis.master.process.send_signal(signal.SIGSTOP),
    "Redis's standby is killed": lambda _, redis: redis.standby.kill(),
    "Redis is failed over by hand": lambda _, redis: redis.switch(),
}


async def failover(rig: Rig) -> AsyncIterator[Result]:
    for what, fault in FAULTS.items():
        namespace = rig.lab.create_namespace()
        config = {"kubeconfig": rig.lab.kubeconfig, "watch": {"namespaces": [namespace], "settle": "0s"}}
        async with contextlib.AsyncExitStack() as stack:
            redis = stack.enter_context(replicated(rig.new_folder(), DOWN_AFTER))
            slack = await stack.enter_async_context(Slack.serving(system_clock))
            replicas = (BotProcess(rig.new_folder(), slack, store=redis.url, **config) for _ in range(3))
            bots = [await stack.enter_async_context(replica) for replica in replicas]
            [watcher] = await eventually(lambda bots=bots: [bot for bot in bots if bot.has_led("watch:")])
            async with _load(bots) as stored:
                await asyncio.sleep(4)
                usual = await _time_to_cards(rig, bots, slack, namespace, "before")
                began = time.perf_counter()
                fault(watcher, redis)
                await _time_to_cards(rig, bots, slack, namespace, "after")
                await eventually(lambda url=redis.url: _is_worked_off(url))
                taken = time.perf_counter() - began
                await asyncio.sleep(max(15 - taken, 0))  # until a master that was switched away from is demoted
            await eventually(lambda url=redis.url: _is_worked_off(url))
            kept = {fingerprint for incident in await incidents_in(redis.url) for fingerprint in incident.alerts}
        rig.lab.delete_namespace(namespace)
        figure = f"carries on in {taken:.1f} s; {len(stored - kept)} of {len(stored):,} acknowledged alerts lost"
        yield Result(what, figure, f"with no fault: {usual:.1f} s", "30 s", taken <= 30)


@contextlib.asynccontextmanager
async def _load(bots: Sequence[BotProcess]) -> AsyncIterator[set[str]]:
    """Alerts on three workloads, for the length of the block. Yields the fingerprints of those that got a 200."""
    numbers, stored, rng, going = itertools.count(), set[str](), random.Random(0), True

    async def send() -> None:
        while going:
            one = alert(f"Rule{(n := next(numbers))}", namespace="shop", deployment=f"till-{n % 3}")
            await deliver(bots, [one], rng, pause=0.3)
            stored.add(one["fingerprint"])

    async with asyncio.TaskGroup() as senders:
        for _ in range(SENDERS):
            senders.create_task(send())
        yield stored
        going = False


async def _time_to_cards(rig: Rig, bots: Sequence[BotProcess], slack: Slack, namespace: str, name: str) -> float:
    """One for a new alert, and one for a failure that only the watcher can see."""
    began = time.perf_counter()
    await asyncio.to_thread(rig.lab.apply, deployment(name, nodeSelector={"pool": "none"}), namespace=namespace)
    await deliver(bots, [alert(f"Sent-{name}")], random.Random(0))
    await slack.card(f"Sent-{name}")
    await slack.card(f"{namespace}/{name}")
    return time.perf_counter() - began


async def _is_worked_off(url: str) -> bool:
    """Also of the messages that the fault left with nobody working on them."""
    with contextlib.suppress(StoreError):
        async with open_store(url) as store:
            return not await store.depth(SIGNALS)
    return False

"""More unrelated alerts than Slack has room for: how soon the channel is current, and whether commands still answer."""

import asyncio
import re
import time
from collections.abc import AsyncIterator

from benchmarks.rig import Result, Rig, post_each
from bot.sandbox.workspace import USER
from tests.bot.harness import alert
from tests.bot.slack_double import Slack
from tests.support import eventually

_USUAL = 2_000


async def storm(rig: Rig) -> AsyncIterator[Result]:
    for count in (_USUAL, 10 * _USUAL):
        for store in ("SQLite", "Redis"):
            async with rig.bot("storm", store) as (bot, slack):
                await eventually(lambda slack=slack: slack.sandbox.socket_mode.sockets)
                calm = await _time_to_answer(slack)
                cpu, began = bot.cpu(), time.perf_counter()
                await post_each(bot.port, (alert(f"Alert{n}") for n in range(count)))
                answers = []
                async with asyncio.timeout(600):
                    while _shown(slack) < count:
                        answers.append(await _time_to_answer(slack))
                        await asyncio.sleep(1)
                taken, cpu, memory = time.perf_counter() - began, bot.cpu() - cpu, bot.memory("VmHWM")
            assert not slack.throttled
            yield Result(
                f"{count:,} unrelated alerts, all on a card or in the digest, {store}",
                f"{taken:.0f} s, {cpu / count * 1000:.1f} ms of CPU each, {memory:.0f} MiB; "
                f"a command takes up to {max(answers) * 1000:.0f} ms",
                f"a command before the storm: {calm * 1000:.0f} ms",
                "60 s" if count == _USUAL else "",
                taken <= 60 or count != _USUAL,
            )


def _shown(slack: Slack) -> int:
    digests = (re.search(r"of (\d+) remain", card["text"]) for card in slack.cards())
    return sum(int(digest[1]) if digest else 1 for digest in digests)


async def _time_to_answer(slack: Slack) -> float:
    known, began = len(slack.private(USER)), time.perf_counter()
    await slack.command("/opdiag help")
    while len(slack.private(USER)) == known:
        await slack.workspace.changed.wait()
    return time.perf_counter() - began

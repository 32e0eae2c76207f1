"""What the bot promises of every alert that it has acknowledged."""

import asyncio
from collections import Counter

from bot.incidents.model import INCIDENTS
from bot.slack.deliveries import CARD, DELIVERIES
from bot.store import StoreError, open_store
from tests.bot.harness import alert
from tests.support import eventually


def alerts_on(workloads, each, name="Rule"):
    return [
        alert(f"{name}{n}", namespace="shop", deployment=f"till-{k}") for n in range(each) for k in range(workloads)
    ]


async def deliver(bots, alerts, rng, pause=0.05):
    """As Alertmanager does: again after a 5xx or no answer, to whichever replica."""
    for one in alerts:
        async with asyncio.timeout(90):
            while (status := await rng.choice(bots).post(one)) != 200:
                assert status in (0, 503)
                await asyncio.sleep(0.1)
        await asyncio.sleep(rng.uniform(0, pause))


async def incidents_in(url):
    async with open_store(url) as store:
        return [incident async for incident in INCIDENTS.each(store, "all")]


async def all_are_visible(url, slack, alerts):
    """Each is in one incident, whose card is in Slack, and no message is there twice. Returns the incidents."""

    async def visible():
        await asyncio.sleep(0.2)
        try:
            incidents = await incidents_in(url)
            async with open_store(url) as store:
                deliveries = [await DELIVERIES.get(store, incident.card) for incident in incidents]
        except StoreError as error:
            raise AssertionError(error) from None
        held = Counter(fingerprint for incident in incidents for fingerprint in incident.alerts)
        assert [held[one["fingerprint"]] for one in alerts] == [1] * len(alerts)
        assert all(one and CARD in one.sent and slack.workspace.find(one.sent[CARD].ts) for one in deliveries)
        return incidents

    incidents = await eventually(visible, 90)
    posts = Counter(str(message["metadata"]) for message in slack.workspace.messages)
    assert set(posts.values()) == {1}, posts
    assert len(slack.cards()) == len({incident.card for incident in incidents})
    return incidents

"""Signals that come while the API server is away still end up on their owner's card."""

from datetime import UTC, datetime

import pytest

from bot.incidents.model import INCIDENTS, POINTERS, Incident, Pointer, ref_key
from bot.incidents.ownership import deployment_named_in, under_owner
from matchers.objects import Ref
from tests.bot.harness import alert
from tests.bot.workloads import deployment, fail_pull
from tests.support import eventually

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def stateful_set(name):
    manifest = deployment(name) | {"kind": "StatefulSet"}
    manifest["spec"]["serviceName"] = name
    return manifest


async def test_alerts_during_an_outage_find_their_workloads(start_bot, slack, clock, lab, namespace, store_url):
    lab.apply(deployment("till", replicas=3), stateful_set("known"), stateful_set("new"), namespace=namespace)
    tills = [await fail_pull(lab, namespace, "till") for _ in range(3)]
    known, new = await fail_pull(lab, namespace, "known"), await fail_pull(lab, namespace, "new")
    bot = await start_bot(kubeconfig=lab.kubeconfig, store=store_url)
    await bot.send(alert("Before", namespace=namespace, pod=known))
    first = await bot.incident(lambda one: one.finding)

    with lab.api_server_down():
        clock.advance(seconds=11)  # past what the bot remembers of the cluster
        await bot.send(*(alert("During", namespace=namespace, pod=pod) for pod in (*tills, known, new)))
        guesses = {one.subject.name: len(one.alerts) for one in await bot.incidents() if one.owner_unknown}
        assert guesses == {"till": 3, known: 1, new: 1}
        await slack.card(known)

    async def put_right():
        clock.advance(seconds=5)
        return all(one.finding and not one.owner_unknown for one in await bot.incidents())

    await eventually(put_right)
    await bot.send(alert("After", namespace=namespace, pod=new))
    incidents = {one.subject.name: one for one in await bot.incidents()}
    assert {name: len(one.alerts) for name, one in incidents.items()} == {"till": 3, "known": 1, known: 1, "new": 2}
    assert incidents[known].card == first.card
    await slack.card("is shown there")
    assert len({one.card for one in incidents.values()}) == 3


@pytest.mark.parametrize(
    ("pod", "expected"),
    [
        ("web-5d4f8c7b9-x2x7k", "web"),
        ("a-b-8b679d6c-g4zsh", "a-b"),
        ("db-0", None),
        ("agent-x2x7k", None),
        ("till-frontend-cache", None),
        ("backup-29012345-x2x7k", None),
    ],
)
def test_only_a_deployments_pod_is_known_by_its_name(pod, expected):
    assert deployment_named_in(Ref("Pod", "shop", pod)) == (expected and Ref("Deployment", "shop", expected, "apps"))


@pytest.mark.parametrize(
    ("guess", "owners", "outcome"),
    [
        ("settling", "open", None),
        ("settling", "settling", None),
        ("settling", "resolved", ("db", "guess", True)),
        ("open", "settling", ("db", "guess", False)),
        ("open", "resolved", ("db", "guess", True)),
        ("open", "open", ("db-0", "owners", True)),
    ],
)
async def test_the_guess_and_the_owners_incident_never_make_two_cards(store, guess, owners, outcome):
    def incident(name, subject, state):
        return Incident(id=name, card=name, cluster="", subject=subject, state=state, created_at=NOON, heard_at=NOON)

    root = Ref("StatefulSet", "shop", "db", "apps")
    pointer = Pointer(id=ref_key("subject", "", root), incident="owners")
    await store.commit(INCIDENTS.put(incident("owners", root, owners)), POINTERS.put(pointer))
    after, writes = await under_owner(store, incident("guess", Ref("Pod", "shop", "db-0"), guess), root)
    await store.commit(*writes)
    assert (after and (after.subject.name, after.card, bool(await INCIDENTS.get(store, "owners")))) == outcome
    assert (await POINTERS.get(store, pointer.id)).incident == (after.card if after else "owners")

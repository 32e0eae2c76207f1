"""Several replicas on one Redis, which Sentinel fails over."""

import asyncio
import itertools

import pytest

from bot.store import Enqueue, StoreError, open_store
from tests.bot.harness import alert
from tests.bot.reliability.promises import alerts_on, all_are_visible, deliver
from tests.bot.workloads import deployment
from tests.lab.sentinels import PASSWORD
from tests.lab.system import free_ports, write
from tests.support import eventually


async def test_the_watcher_is_killed_and_then_redis_fails_over(
    spawn, slack, replicated_redis, lab, namespace, tmp_path, rng
):
    url = replicated_redis.url
    secret = {"OPDIAG_REDIS_PASSWORD_FILE": str(write(tmp_path / "password", f"{PASSWORD}\n"))}
    config = {"kubeconfig": lab.kubeconfig, "watch": {"namespaces": [namespace], "settle": "0s"}}
    bots = [await spawn(store=url.replace(f":{PASSWORD}@", ""), environment=secret, **config) for _ in range(3)]

    def watching():
        return [bot for bot in bots if bot.has_led("watch:")]

    [leader] = await eventually(watching)
    early, late = alerts_on(3, each=15), alerts_on(4, each=10, name="Late")
    sending = asyncio.create_task(deliver(bots, early, rng))
    await asyncio.sleep(rng.uniform(0.2, 0.6))
    leader.kill()
    lab.apply(deployment("unplaced", nodeSelector={"pool": "none"}), namespace=namespace)
    await sending
    await slack.card(f"{namespace}/unplaced", timeout=60)
    assert len(watching()) == 2
    await all_are_visible(url, slack, early)

    sending = asyncio.create_task(deliver(bots, late, rng))
    await asyncio.sleep(rng.uniform(0.2, 0.6))
    replicated_redis.master.kill()
    await sending
    await all_are_visible(url, slack, early + late)


async def test_no_acknowledged_write_is_lost_when_the_old_master_runs_on(replicated_redis):
    acknowledged, refusals = [], []
    async with open_store(replicated_redis.url, serving="slack") as store, asyncio.timeout(60):
        await eventually(lambda: _knows_a_standby(store))
        for number in itertools.count():
            if number == 20:
                replicated_redis.switch()
            try:
                await store.commit(Enqueue("numbers", body := str(number).encode()))
            except StoreError as error:
                refusals.append(str(error))
                continue
            acknowledged.append(body)
            if refusals:
                break
        kept = [message.body for message in await store.receive("numbers", limit=number + 1, lease=60)]
    assert refusals[0] == "Redis: it has been failed over"
    assert set(acknowledged) <= set(kept)


async def test_writes_go_on_without_the_standby(replicated_redis, caplog):
    async with open_store(replicated_redis.url, serving="slack") as store:
        await eventually(lambda: _knows_a_standby(store))
        replicated_redis.standby.kill()
        for _ in range(3):
            await store.commit(Enqueue("numbers", b"1"))
        assert await store.depth("numbers") == 3
    assert caplog.text.count("a standby of Redis has left") == 1


async def _knows_a_standby(store):
    await store.hold("lease", "me", 1)
    return store._standbys._known


async def test_replicas_keep_within_slacks_limits_together(spawn, slack, redis_url, rng):
    bots = [await spawn(store=redis_url) for _ in range(3)]
    await deliver(bots, [alert(f"Alert{n}", severity="critical") for n in range(20)], rng, pause=0)
    await eventually(lambda: len(slack.cards()) >= 15)  # one more than Slack takes in ten seconds
    assert slack.throttled == 0


async def test_tls_checks_the_certificate_and_no_error_shows_the_password(own_redis, lab):
    [port] = free_ports(1)
    files = ("--tls-cert-file", lab.home.cert, "--tls-key-file", lab.home.key, "--tls-auth-clients", "no")
    own_redis("--tls-port", str(port), *files, "--requirepass", PASSWORD)
    address, trust = f"127.0.0.1:{port}/0", f"?ssl_ca_certs={lab.home.cert}"
    async with open_store(f"rediss://:{PASSWORD}@{address}{trust}", serving="slack") as store:
        assert await store.hold("lease", "me", 1)
    for url, reason in [
        (f"rediss://:{PASSWORD}@{address}", "certificate"),
        (f"rediss://:wrong-{PASSWORD}@{address}{trust}", "password"),
        (f"rediss://:{PASSWORD}@{address}?ssl_ca=x", "unknown option ssl_ca"),
        (f"rediss+sentinel://:{PASSWORD}@127.0.0.1:{port}/main{trust}", "no sentinel answers"),
        (f"redis+sentinel://:{PASSWORD}@127.0.0.1:{port}", "master-name"),
    ]:
        with pytest.raises(StoreError, match=reason) as refusal:
            async with open_store(url):
                pass
        assert PASSWORD not in str(refusal.value)


async def test_a_lease_has_one_holder_until_it_is_given_up(redis_url):
    async with open_store(redis_url) as store:
        asks = [("a", 60), ("b", 60), ("b", 0), ("a", 60), ("a", 0), ("b", 60), ("a", 60)]
        assert [await store.hold("watch", *ask) for ask in asks] == [True, False, False, True, True, True, False]

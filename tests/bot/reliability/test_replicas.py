"""Several replicas on one Redis, which Sentinel fails over."""

import asyncio
import contextlib

import pytest
import redis

from bot.store import StoreError, open_store
from tests.bot.reliability.promises import alerts_on, all_are_visible, deliver
from tests.bot.workloads import deployment
from tests.lab.servers import Redis
from tests.lab.system import free_ports, write
from tests.support import eventually

PASSWORD = "correct-horse"


class Sentinel(Redis):
    def __init__(self, folder, master):
        super().__init__(folder)
        settings = ["monitor main 127.0.0.1 {} 1", "auth-pass main " + PASSWORD, "down-after-milliseconds main 1000"]
        lines = [f"sentinel {setting.format(master.port)}\n" for setting in settings]
        self._file = write(folder / "sentinel.conf", "".join(lines))

    def command(self):
        return [super().command()[0], self._file, "--sentinel", "--bind", "127.0.0.1", "--port", str(self.port)]


async def test_the_watcher_is_killed_and_then_redis_fails_over(
    spawn, slack, own_redis, lab, namespace, tmp_path, monkeypatch, rng
):
    locked = ("--requirepass", PASSWORD, "--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0")
    master = own_redis(*locked)
    standby = own_redis(*locked, "--replicaof", "127.0.0.1", str(master.port))
    secret = {"OPDIAG_REDIS_PASSWORD_FILE": str(write(tmp_path / "password", f"{PASSWORD}\n"))}
    monkeypatch.setenv("OPDIAG_REDIS_PASSWORD", PASSWORD)
    with contextlib.ExitStack() as stack:
        client = stack.enter_context(redis.Redis(port=master.port, host="127.0.0.1", password=PASSWORD))
        await eventually(lambda: client.info().get("slave0", {}).get("state") == "online")
        sentinel = stack.enter_context(Sentinel(tmp_path / "sentinel", master))
        url = f"redis+sentinel://127.0.0.1:{sentinel.port}/main/0"
        config = {"store": url, "kubeconfig": lab.kubeconfig, "watch": {"namespaces": [namespace], "settle": "0s"}}
        bots = [await spawn(environment=secret, **config) for _ in range(3)]

        def watching():
            return [bot for bot in bots if any(e["lease"] == "watch:" for e in bot.logged("holds a lease"))]

        [leader] = await eventually(watching)
        early, late = alerts_on(3, each=15), alerts_on(4, each=5, name="Late")
        sending = asyncio.create_task(deliver(bots, early, rng))
        await asyncio.sleep(rng.uniform(0.2, 0.6))
        leader.kill()
        lab.apply(deployment("unplaced", nodeSelector={"pool": "none"}), namespace=namespace)
        await sending
        await slack.card(f"{namespace}/unplaced", timeout=60)
        assert len(watching()) == 2
        await all_are_visible(url, slack, early)

        # What the standby has not received is lost, as docs/operations.md says. So let it catch up.
        client.execute_command("CLIENT", "PAUSE", 10_000, "WRITE")
        with redis.Redis(port=standby.port, host="127.0.0.1", password=PASSWORD) as follower:
            offset = client.info()["master_repl_offset"]
            await eventually(lambda: follower.info()["slave_repl_offset"] >= offset)
        master.kill()
        await deliver(bots, late, rng)
        await all_are_visible(url, slack, early + late)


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

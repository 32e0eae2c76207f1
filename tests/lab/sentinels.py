"""A Redis master, its standby, and the three sentinels that fail it over."""

import contextlib
from dataclasses import dataclass

import redis

from tests.lab.servers import Redis
from tests.lab.system import wait_for, write

PASSWORD = "correct-horse"


class Sentinel(Redis):
    def __init__(self, folder, master, down_after):
        super().__init__(folder)
        settings = [
            f"monitor main 127.0.0.1 {master.port} 2",
            f"auth-pass main {PASSWORD}",
            f"down-after-milliseconds main {down_after * 1000}",
            "failover-timeout main 5000",  # a split vote is repeated after twice this
        ]
        self._file = write(folder / "sentinel.conf", "".join(f"sentinel {setting}\n" for setting in settings))

    def command(self):
        return [super().command()[0], self._file, "--sentinel", "--bind", "127.0.0.1", "--port", str(self.port)]

    def ask(self, *words):
        with redis.Redis.from_url(self.url, protocol=2) as client:
            return client.execute_command("SENTINEL", *words)


@dataclass
class Replicated:
    master: Redis
    standby: Redis
    sentinels: list[Sentinel]

    @property
    def url(self):
        return f"redis+sentinel://:{PASSWORD}@{','.join(f'127.0.0.1:{one.port}' for one in self.sentinels)}/main/0"

    def switch(self):
        """A planned failover: the old master runs on, and takes writes until the sentinels get round to it."""
        self.sentinels[-1].ask("FAILOVER", "main")


@contextlib.contextmanager
def replicated(folder, down_after=1):
    settings = ("--requirepass", PASSWORD, "--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0")
    with contextlib.ExitStack() as stack:
        master = stack.enter_context(Redis(folder / "master", *settings))
        standby = stack.enter_context(
            Redis(folder / "standby", *settings, "--replicaof", "127.0.0.1", str(master.port))
        )
        with redis.Redis("127.0.0.1", master.port, password=PASSWORD) as client:
            wait_for("the standby", lambda: client.info().get("slave0", {}).get("state") == "online", 30)
        sentinels = [stack.enter_context(Sentinel(folder / f"sentinel-{n}", master, down_after)) for n in range(3)]
        for one in sentinels:
            wait_for("the sentinels", lambda one=one: len(one.ask("SENTINELS", "main")) == 2, 30)
        yield Replicated(master, standby, sentinels)

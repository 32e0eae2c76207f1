"""`opdiag serve` as a process of its own, for the tests that kill it and for the benchmarks."""

import asyncio
import json
import os
import re
import subprocess
from pathlib import Path

import aiohttp
import yaml
from prometheus_client.parser import text_string_to_metric_families

from bot.sandbox.workspace import CHANNEL
from tests.bot.harness import OPDIAG, WEBHOOK_TOKEN
from tests.lab.system import free_ports
from tests.support import eventually


class BotProcess:
    """Its port, its config and its log outlive a kill."""

    def __init__(self, folder, slack, *, kubeconfig=None, environment=None, prefix=(), **config):
        folder.mkdir(parents=True, exist_ok=True)
        [self.port] = free_ports(1)
        self.url, self.process = f"http://127.0.0.1:{self.port}", None
        self._prefix = prefix  # a command that runs the rest
        self.config_path, self._log = folder / "opdiag.yaml", folder / "opdiag.log"
        self.config = {
            "listen": f"127.0.0.1:{self.port}",
            "store": f"sqlite:///{folder}/opdiag.db",
            "slack": {"channel": CHANNEL, "api_url": slack.sandbox.api_url},
            **config,
        }
        self.config_path.write_text(yaml.safe_dump(self.config))
        self._environment = {
            "PATH": os.environ["PATH"],
            "KUBECONFIG": str(kubeconfig or folder / "no-kubeconfig"),
            "SLACK_BOT_TOKEN": slack.sandbox.bot_token,
            "SLACK_APP_TOKEN": slack.sandbox.app_token,
            "OPDIAG_WEBHOOK_TOKEN": WEBHOOK_TOKEN,
            **(environment or {}),
        }

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            self.kill()
            raise

    async def __aexit__(self, *_):
        self.kill()

    async def start(self):
        with self._log.open("a") as log:
            command = [*self._prefix, OPDIAG, "serve", "--config", self.config_path]
            self.process = subprocess.Popen(command, env=self._environment, stdout=subprocess.DEVNULL, stderr=log)  # noqa: ASYNC220

        async def ready():
            if self.process.poll() is not None:
                raise RuntimeError(f"opdiag ended:\n{self._log.read_text()}")
            return (await self.request("GET", "/readyz"))[0] == 200

        await eventually(ready, 60)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def terminate(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 30)

    async def request(self, method, path, **options):
        """The status is 0 if no answer came."""
        headers, limit = {"Authorization": f"Bearer {WEBHOOK_TOKEN}"}, aiohttp.ClientTimeout(total=15)
        try:
            async with aiohttp.request(method, self.url + path, headers=headers, timeout=limit, **options) as response:
                return response.status, await response.text()
        except (aiohttp.ClientError, TimeoutError) as error:
            return 0, repr(error)

    async def post(self, *alerts, **fields):
        return (await self.request("POST", "/alertmanager", json={"version": "4", "alerts": alerts, **fields}))[0]

    async def samples(self, name):
        families = text_string_to_metric_families((await self.request("GET", "/metrics"))[1])
        return [sample for family in families for sample in family.samples if sample.name == name]

    async def metric(self, name, **labels):
        return sum(sample.value for sample in await self.samples(name) if labels.items() <= sample.labels.items())

    def logged(self, message):
        entries = [json.loads(line) for line in self._log.read_text().splitlines() if line.endswith("}")]
        return [entry for entry in entries if message in entry["message"]]

    def has_led(self, lease):
        return any(entry["lease"] == lease for entry in self.logged("holds a lease"))

    def memory(self, field="VmRSS"):
        """In MiB. `VmHWM` is the peak."""
        return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    def cpu(self):
        return cpu_seconds(self.process.pid)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

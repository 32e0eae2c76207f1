import json
import os
import re
import signal
import subprocess

import aiohttp
import pytest

from bot.config import Config, ConfigError
from bot.config.secrets import Secrets
from bot.config.values import Address
from bot.startup import slack_mode
from tests.bot.harness import OPDIAG, alert
from tests.bot.slack_double import refusal, words
from tests.bot.workloads import READ_ALL, deployment
from tests.support import eventually

EVERYWHERE = Config(listen=Address.parse(":8080"))


@pytest.mark.parametrize(
    ("config", "secrets", "refusal"),
    [
        (EVERYWHERE, Secrets(bot_token="b", app_token="a"), "OPDIAG_WEBHOOK_TOKEN must be set"),
        (EVERYWHERE, Secrets(webhook_token="w"), "sandbox is served only on loopback"),
        (Config(), Secrets(bot_token="b"), "needs SLACK_APP_TOKEN"),
        (Config(), Secrets(app_token="a"), "SLACK_BOT_TOKEN is not set"),
    ],
)
def test_an_unsafe_or_half_done_setup_is_refused(config, secrets, refusal):
    with pytest.raises(ConfigError, match=refusal):
        slack_mode(config, secrets)


def test_in_a_pod_a_missing_slack_token_is_an_error(monkeypatch):
    assert slack_mode(Config(), Secrets()) == "sandbox"
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    with pytest.raises(ConfigError, match="in a pod"):
        slack_mode(Config(), Secrets())


async def test_a_token_that_slack_refuses_stops_the_start_and_an_outage_does_not(start_bot, slack):
    slack.faults["auth.test"] = [refusal("invalid_auth"), refusal("service_unavailable")]
    with pytest.raises(ConfigError, match="SLACK_BOT_TOKEN: Slack refuses it"):
        await start_bot()
    await (await start_bot()).send(alert())
    await slack.card()


def test_a_bad_config_stops_the_start_in_one_line(tmp_path):
    (tmp_path / "c.yaml").write_text("watch: {settle: soon}")
    done = subprocess.run([OPDIAG, "serve", "--config", "c.yaml"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "Error: c.yaml: watch.settle: expected a duration such as 90s, 5m or 1h30m, got 'soon'\n",
    )


@pytest.fixture
def serve(tmp_path):
    """serve(**environment) starts `opdiag serve` with no Slack token, and returns the process and the sandbox's address."""
    (tmp_path / "c.yaml").write_text("listen: 127.0.0.1:0\nwatch: {settle: 0s}")
    processes = []

    def start(**environment):
        command = [OPDIAG, "serve", "--config", tmp_path / "c.yaml"]
        processes.append(subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True))
        announcement = next(line for line in processes[-1].stdout if "sandbox" in line)
        return processes[-1], re.search(r"http://\S+", announcement)[0]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


async def page_shows(url, saying):
    async def shown():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}feed") as feed:
            return any(saying in words(message) for message in (await feed.receive_json())["messages"])

    return await eventually(shown)


async def test_with_nothing_set_up_alerts_reach_the_sandbox_and_survive_a_restart(serve):
    process, url = serve()
    async with aiohttp.request(
        "POST", url.partition("sandbox")[0] + "alertmanager", json={"alerts": [alert()]}
    ) as answer:
        assert answer.status == 200
    await page_shows(url, "OperatorDown")
    [listed] = json.loads(subprocess.check_output([OPDIAG, "incidents", "--format", "json"]))  # noqa: ASYNC221
    assert (listed["state"], listed["alerts"], listed["report"]["findings"]) == ("open", [alert()["fingerprint"]], [])

    process.send_signal(signal.SIGTERM)
    assert process.wait() == 0
    await page_shows(serve()[1], "OperatorDown")


async def test_with_a_kubeconfig_the_sandbox_shows_that_cluster(serve, lab, namespace):
    lab.apply(deployment("till", nodeSelector={"pool": "none"}), namespace=namespace)
    await page_shows(serve(KUBECONFIG=str(lab.kubeconfig_for(READ_ALL, namespace)))[1], f"{namespace}/till")


async def test_every_sandbox_route_needs_the_token_and_a_local_host_and_origin(serve):
    _, url = serve()
    wrong = re.sub(r"sandbox/[^/]+", "sandbox/guess", url)

    async def status(method, address, **headers):
        async with aiohttp.request(method, address, headers=headers) as answer:
            return answer.status

    assert await status("GET", url) == 200
    for method, path in [
        ("GET", ""),
        ("GET", "feed"),
        ("GET", "socket"),
        ("POST", "click"),
        ("POST", "command"),
        ("POST", "api/auth.test"),
        ("POST", "respond/x"),
    ]:
        assert await status(method, wrong + path) == 403
        assert await status(method, url + path, Host="rebound.example.com") == 403
        assert await status(method, url + path, Origin="https://example.com") == 403
    assert await status("POST", url.partition("sandbox")[0] + "alertmanager", Origin="https://example.com") == 401

"""Behind a proxy that wants a password and inspects TLS with a private certificate authority."""

import os
import socket

import pytest
from aiohttp import web
from yarl import URL

from bot.cluster.connecting import connect
from bot.config import Config
from bot.config.slack import SlackConfig
from bot.config.values import Address
from bot.config.watch import AlertmanagerConfig
from bot.doctor import examine
from bot.network import proxy_for
from bot.sandbox.server import Sandbox
from bot.sandbox.workspace import CHANNEL, USER
from tests.bot.harness import alert
from tests.deploy.proxy import PASSWORD, Authority, Proxy
from tests.lab.fixtures import skip_if_unavailable
from tests.support import eventually

SLACK, ALERTS = "slack.corp.test", "alerts.corp.test"


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    with skip_if_unavailable():
        return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture
async def proxy(authority, monkeypatch):
    """Without it, a name under .test leads to loopback. No resolver is ever asked."""
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *rest, **more: resolve("127.0.0.1", *rest, **more))
    async with Proxy(authority) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
        yield proxy


@pytest.fixture
async def slack(slack, proxy, clock):
    """The usual stand-in, moved behind the proxy. Every address that it hands out is https, at its name there."""
    slack.sandbox = sandbox = Sandbox(Address(SLACK, 8443), clock)
    slack.workspace = sandbox.workspace
    sandbox.url = sandbox.workspace.url = sandbox.url.replace("http:", "https:")
    sandbox.api_url = f"{sandbox.url}api/"
    app = web.Application()
    app.add_routes(sandbox.routes())
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    proxy.ports[SLACK] = runner.addresses[0][1]
    yield slack
    await runner.cleanup()


def passed(proxy, host, path):
    return any(host == asked and path in line for asked, line in proxy.requests)


async def test_cards_commands_and_silences_all_go_through_it(start_bot, slack, proxy, alertmanager):
    proxy.ports[ALERTS] = alertmanager(proxy.url).port
    bot = await start_bot(alertmanager={"url": f"https://{ALERTS}"})
    await bot.send(alert())
    await slack.card("OperatorDown")
    await slack.command("/opdiag help")
    await slack.told(USER, "/opdiag")
    assert passed(proxy, SLACK, "/socket")
    await eventually(lambda: passed(proxy, ALERTS, "/api/v2/silences"))


async def test_no_proxy_sends_alertmanager_past_it_and_slack_through(start_bot, slack, proxy, authority, monkeypatch):
    asked = []

    async def silences(request):
        asked.append(request.path)
        return web.json_response([])

    runner = web.ServerRunner(web.Server(silences), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=authority.context).start()
    monkeypatch.setenv("no_proxy", f"10.0.0.0/8, {ALERTS}")
    await start_bot(alertmanager={"url": f"https://{ALERTS}:{runner.addresses[0][1]}"})
    await eventually(lambda: asked)
    assert {host for host, _ in proxy.requests} == {SLACK}
    await runner.cleanup()


async def test_an_api_server_on_loopback_is_reached_directly(lab, proxy):
    async with connect(lab.kubeconfig) as cluster:
        assert await cluster.resources()


@pytest.mark.parametrize(
    ("variable", "value", "detail", "mend"),
    [
        ("SSL_CERT_FILE", lambda _: "", "is not trusted", "SSL_CERT_FILE"),
        ("SSL_CERT_FILE", lambda _: __file__, "expected certificates in PEM", "SSL_CERT_FILE"),
        ("HTTPS_PROXY", lambda url: url.replace("opdiag:", "other:"), "the proxy answered 407", "user:password@"),
        ("HTTPS_PROXY", lambda url: url.replace("http:", "socks5:"), "HTTPS_PROXY: expected an address", "variable"),
        ("NO_PROXY", lambda _: "", f"the proxy answered 403 for {ALERTS}", "Let the proxy pass"),
    ],
)
async def test_the_doctor_names_what_is_in_the_way(slack, proxy, monkeypatch, variable, value, detail, mend):
    monkeypatch.setenv(variable, value(proxy.url))
    config = Config(
        slack=SlackConfig(CHANNEL, slack.sandbox.api_url), alertmanager=AlertmanagerConfig(f"https://{ALERTS}")
    )
    tokens = {"SLACK_BOT_TOKEN": slack.sandbox.bot_token, "SLACK_APP_TOKEN": slack.sandbox.app_token}
    checks = await examine(config, os.environ | tokens)
    assert any(check.status == "failed" and detail in check.detail and mend in check.mend for check in checks), checks
    assert PASSWORD not in repr(checks)


@pytest.mark.parametrize(
    ("no_proxy", "url", "direct"),
    [
        ("", "https://slack.com", False),
        ("", "wss://wss.slack.com", False),
        ("", "http://alerts.monitoring.svc", True),  # only HTTPS_PROXY is set
        ("", "https://127.0.0.1:6443", True),
        ("", "https://[::1]", True),
        ("", "https://localhost", True),
        ("*", "https://slack.com", True),
        ("Slack.com", "wss://wss.slack.com", True),
        ("slack.com", "https://notslack.com", False),
        (".svc , other", "https://alerts.monitoring.svc:9093", True),
        ("*.svc", "https://alerts.monitoring.svc", True),
        ("alerts:9093", "https://alerts:9093", True),
        ("alerts:9093", "https://alerts:9094", False),
        ("10.96.0.0/12", "https://10.100.0.1", True),
        ("10.96.0.0/12", "https://10.1.0.1", False),
        ("10.0.0.1:6443", "https://10.0.0.1:6443", True),
        ("fd00::1", "https://[fd00::1]", True),
    ],
)
def test_no_proxy(monkeypatch, no_proxy, url, direct):
    monkeypatch.setenv("https_proxy", "proxy.corp.test:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert proxy_for(URL(url)) == (None if direct else URL("http://proxy.corp.test:3128"))

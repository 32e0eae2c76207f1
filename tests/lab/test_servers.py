import pytest
import redis
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.support import eventually


def test_redis_keeps_what_it_synced_across_a_kill(own_redis):
    server = own_redis("--appendonly", "yes", "--appendfsync", "always")
    with redis.Redis.from_url(server.url) as client:
        client.set("key", "kept")
    server.restart()
    with redis.Redis.from_url(server.url) as client:
        assert client.get("key") == b"kept"


@pytest.mark.parametrize("turn", [1, 2])
def test_each_test_gets_an_empty_redis(redis_url, turn):
    with redis.Redis.from_url(redis_url) as client:
        assert client.set("key", turn, nx=True)


async def test_alertmanager_reports_firing_and_resolved(alertmanager):
    received = []

    async def webhook(request):
        received.append((request.headers["Authorization"], (await request.json())["status"]))
        return web.Response()

    async with RawTestServer(webhook) as server:
        manager = alertmanager(str(server.make_url("/")), "sesame")
        manager.fire({"alertname": "Down"})
        await eventually(lambda: received)
        manager.resolve({"alertname": "Down"})
        await eventually(lambda: len(received) == 2)
    assert received == [("Bearer sesame", "firing"), ("Bearer sesame", "resolved")]


async def test_eventually_fails_with_the_last_error():
    async def check():
        raise AssertionError("no card yet")

    with pytest.raises(AssertionError, match="no card yet"):
        await eventually(check, timeout=0.1)

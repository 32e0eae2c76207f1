"""From a store's address to a connection pool: one server or Sentinel, with or without TLS."""

import os
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff

from bot.config.secrets import read_secret
from bot.store.base import StoreError

CONNECTIONS = 32
_SENTINEL_PORT = 26379
_OPTIONS = {"db", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}
_ADDRESS = {"host", "port", "username", "password", "connection_class"}


def connect(url: str) -> tuple[Redis, list[Redis]]:
    """The client, and those of its sentinels. No server is called yet."""
    try:
        if "+sentinel://" in url:
            return _through_sentinels(url)
        return Redis.from_pool(BlockingConnectionPool(max_connections=CONNECTIONS, timeout=5, **_settings(url))), []
    except ValueError:  # the address stays out of the message: it may hold a password
        raise StoreError(
            "store: expected redis://host:6379/0 or redis+sentinel://host:26379,host:26379/master-name/0"
        ) from None


def _settings(url: str) -> dict[str, Any]:
    given: dict[str, Any] = dict(parse_url(url))
    known = _OPTIONS if url.startswith("rediss") else {"db"}
    if unknown := given.keys() - _ADDRESS - known:
        raise StoreError(f"store: unknown option {min(unknown)}, expected one of {', '.join(sorted(known))}")
    if password := read_secret(os.environ, "OPDIAG_REDIS_PASSWORD"):
        given["password"] = password
    # A resent commit may already have happened, so it is its caller that decides.
    return {"socket_timeout": 5, "socket_connect_timeout": 2, "retry": Retry(NoBackoff(), 0), **given}


def _through_sentinels(url: str) -> tuple[Redis, list[Redis]]:
    parts = urlsplit(url.replace("+sentinel", "", 1).replace("[", "%5B").replace("]", "%5D"))
    login, at, hosts = parts.netloc.rpartition("@")
    master, _, database = parts.path.strip("/").partition("/")
    addresses = [urlsplit("//" + host.replace("%5B", "[").replace("%5D", "]")) for host in hosts.split(",")]
    if not master or not all(address.hostname for address in addresses):
        raise ValueError
    settings = _settings(f"{parts.scheme}://{login}{at}master/{database}?{parts.query}")
    del settings["host"]
    if settings.pop("connection_class", None):
        settings["ssl"] = True
    own = {name: value for name, value in settings.items() if name.startswith(("ssl", "retry"))}
    own |= {"password": read_secret(os.environ, "OPDIAG_SENTINEL_PASSWORD") or None, "socket_timeout": 1}
    sentinel: Any = Sentinel(
        [(str(address.hostname), address.port or _SENTINEL_PORT) for address in addresses], sentinel_kwargs=own
    )
    return sentinel.master_for(master, **settings), sentinel.sentinels

"""The way out to Slack and Alertmanager, through the proxy that the environment names.

The libraries disagree: Slack's SDK ignores NO_PROXY, and aiohttp knows no address ranges and would send even the
sandbox's traffic to the proxy. So each request is routed here, whatever its caller asked for.
"""

import os
import re
import ssl
from ipaddress import ip_address, ip_network

import aiohttp
from yarl import URL

_SECURE = ("https", "wss")
_TIMEOUT = aiohttp.ClientTimeout(total=8)


class ProxyRefused(aiohttp.ClientConnectionError):
    """The proxy would not open a tunnel."""


def open_session() -> aiohttp.ClientSession:
    """It trusts the system's certificate authorities, or those that SSL_CERT_FILE and SSL_CERT_DIR name."""
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context())
    return aiohttp.ClientSession(connector=connector, timeout=_TIMEOUT, middlewares=[_route])


def proxy_for(url: URL) -> URL | None:
    """Raises `aiohttp.InvalidURL` if the variable holds no address."""
    name = "HTTPS_PROXY" if url.scheme in _SECURE else "HTTP_PROXY"
    address = _variable(name)
    direct = ["localhost", "127.0.0.0/8", "::1", *re.split(r"[,\s]+", _variable("NO_PROXY").lower())]
    if not address or any(_covers(entry, url) for entry in direct if entry):
        return None
    try:
        proxy = URL(address if "://" in address else f"http://{address}")
    except ValueError:
        proxy = URL()
    if proxy.scheme not in ("http", "https") or not proxy.host:  # the value is not shown: it may hold a password
        raise aiohttp.InvalidURL(name, "expected an address such as http://proxy.example.com:3128")
    return proxy


async def _route(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    request.update_proxy(proxy_for(request.url), None, None)
    try:
        return await send(request)
    except aiohttp.ClientHttpProxyError as error:  # its own text has the proxy's address, password included
        raise ProxyRefused(f"the proxy answered {error.status} for {request.url.host}") from None


def _variable(name: str) -> str:
    return (os.environ.get(name) or os.environ.get(name.lower(), "")).strip()


def _covers(entry: str, url: URL) -> bool:
    """An entry of NO_PROXY is `*`, a range of addresses, or a name with its subdomains and perhaps a port."""
    host = url.host or ""
    try:
        return ip_address(host) in ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        domain = entry.lstrip("*.").removesuffix(f":{url.port}")
        return entry == "*" or host == domain or host.endswith(f".{domain}")

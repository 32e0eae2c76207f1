"""One HTTP exchange with the API server. The client has no default timeout and raises on no status; this does both."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import msgspec
from yarl import URL

from bot import metrics
from bot.cluster.client import ApiClient, Configuration
from bot.cluster.connections import GAP, Connections
from bot.cluster.errors import ApiError
from bot.network import proxy_for

Query = Mapping[str, str | int]
REQUEST_TIMEOUT = aiohttp.ClientTimeout(total=5)
_HEADERS = {"User-Agent": "opdiag", "Content-Type": "application/json"}
_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


class Api:
    def __init__(self, configuration: Configuration, renew_credentials: Callable[[], Awaitable[object]]) -> None:
        self._configuration = configuration
        self._renew_credentials = renew_credentials
        self.answers = True
        """Whether the last request that was sent got an answer, other than a refusal of our credentials."""
        self._silent = False  # a request has timed out, and nothing was answered while it waited
        self._answered = self._under_way = 0
        self._proxy = configuration.proxy or proxy_for(URL(str(configuration.host)))
        configuration.trust_env = False  # or aiohttp would look for a proxy in a thread, at every request
        self._requests = ApiClient(configuration)
        configuration.connection_pool_maxsize = 0  # streams never wait for each other, or hold up a diagnosis
        self._streams = ApiClient(configuration)
        self._connections = Connections()
        self._stream_turns = asyncio.Lock()

    async def close(self) -> None:
        await self._requests.close()
        await self._streams.close()

    async def request(
        self,
        method: str,
        path: str,
        query: Query | None = None,
        *,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> bytes:
        if self._silent and self._under_way and method == "GET":  # one request is enough to learn when it is back
            raise ApiError(0, "timed out")
        metrics.CLUSTER_REQUESTS.labels("read" if method == "GET" else "write").inc()
        self._under_way += 1
        try:
            async with (
                self._connections.one(),
                self._open(self._requests, method, path, query, body, headers, REQUEST_TIMEOUT) as response,
            ):
                return await response.read()
        finally:
            self._under_way -= 1

    async def json(
        self,
        method: str,
        path: str,
        query: Query | None = None,
        *,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Any:
        try:
            return msgspec.json.decode(await self.request(method, path, query, body=body, headers=headers))
        except msgspec.DecodeError:
            raise ApiError(0, "the answer was not JSON") from None

    @asynccontextmanager
    async def stream(
        self, path: str, query: Query, *, silence: float, headers: Mapping[str, str] | None = None
    ) -> AsyncIterator[aiohttp.StreamReader]:
        """A long answer, such as a watch. It fails after `silence` seconds without a byte."""
        timeout = aiohttp.ClientTimeout(connect=REQUEST_TIMEOUT.total, sock_read=silence)
        async with self._stream_turns:  # one at a time, and the more slowly the busier the event loop is
            await asyncio.sleep(GAP)
        metrics.CLUSTER_REQUESTS.labels("stream").inc()
        async with self._open(self._streams, "GET", path, query, None, headers, timeout) as response:
            yield response.content

    @asynccontextmanager
    async def _open(
        self,
        client: ApiClient,
        method: str,
        path: str,
        query: Query | None,
        body: Any,
        headers: Mapping[str, str] | None,
        limits: aiohttp.ClientTimeout,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async def send() -> aiohttp.ClientResponse:
            token = await self._configuration.get_api_key_with_prefix("BearerToken")
            session: aiohttp.ClientSession = client.rest_client.pool_manager  # it holds the cluster's TLS settings
            return await session.request(
                method,
                f"{self._configuration.host}{path}",
                params=query,
                headers={**_HEADERS, **({"Authorization": token} if token else {}), **(headers or {})},
                data=None if body is None else _encode(body),
                proxy=self._proxy,
                server_hostname=self._configuration.tls_server_name,
                timeout=limits,
            )

        response, answered_before = None, self._answered
        try:
            response = await send()
            if response.status == 401:  # a token from an exec plugin has run out
                response.release()
                await self._renew_credentials()
                response = await send()
            self.answers, self._silent = response.status != 401, False
            self._answered += 1
            async with response:
                if response.status >= 400:
                    raise ApiError(response.status, _status_message(response.status, await response.read()))
                yield response
        except (TimeoutError, aiohttp.ClientError) as error:
            if response is None and not path.endswith("/log"):  # a log can hang on its node alone
                self.answers = False
                self._silent = isinstance(error, TimeoutError) and self._answered == answered_before
            raise ApiError(0, _reason(error)) from None


def _reason(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorError):
        return f"cannot connect to {error.host}:{error.port} ({error.os_error})"
    return "timed out" if isinstance(error, TimeoutError) else str(error) or type(error).__name__


def _encode(body: Any) -> bytes:
    """As Go would. A JSON patch's `test` compares strings by their spelling, so `>` does not equal its escape."""
    return json.dumps(body, ensure_ascii=False).translate(_GO_ESCAPES).encode()


def _status_message(status: int, body: bytes) -> str:
    try:
        return str(msgspec.json.decode(body)["message"])
    except (msgspec.DecodeError, KeyError, TypeError):
        return f"HTTP {status}"

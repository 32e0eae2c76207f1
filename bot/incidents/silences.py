"""Alertmanager's silences, through its API at a configured address. Never at one that a payload names."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

import aiohttp
import msgspec
import re2
from msgspec import Struct


class AlertmanagerError(Exception):
    pass


class Matcher(Struct, frozen=True, rename="camel"):
    name: str
    value: str
    is_regex: bool = False
    is_equal: bool = True

    def matches(self, labels: Mapping[str, str]) -> bool:
        actual = labels.get(self.name, "")
        same = bool(re2.fullmatch(self.value, actual)) if self.is_regex else actual == self.value
        return same == self.is_equal


class Silence(Struct, frozen=True, rename="camel"):
    matchers: tuple[Matcher, ...]
    starts_at: datetime
    ends_at: datetime
    created_by: str = ""
    comment: str = ""
    id: str = ""

    def covers(self, label_sets: Iterable[Mapping[str, str]], now: datetime) -> bool:
        active = self.starts_at <= now < self.ends_at
        return active and any(all(matcher.matches(labels) for matcher in self.matchers) for labels in label_sets)


class Alertmanager:
    def __init__(self, session: aiohttp.ClientSession, url: str, token: str = "") -> None:
        self._session, self._url = session, url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    async def silences(self) -> list[Silence]:
        try:
            return msgspec.json.decode(await self._request("GET", "/api/v2/silences"), type=list[Silence])
        except msgspec.DecodeError as error:
            raise AlertmanagerError(f"Alertmanager's answer is not a list of silences: {error}") from None

    async def _request(self, method: str, path: str, body: Any = None) -> bytes:
        limits = aiohttp.ClientTimeout(total=5)
        try:
            async with self._session.request(
                method, self._url + path, json=body, headers=self._headers, timeout=limits
            ) as response:
                if response.status != 200:
                    raise AlertmanagerError(f"Alertmanager answered {response.status}")
                return await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise AlertmanagerError(f"Alertmanager cannot be reached: {error or 'timed out'}") from None

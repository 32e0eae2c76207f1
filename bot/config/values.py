"""Config values that are written as text and parsed into something better."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

_UNITS = {
    0.001: ("ms",),
    1: ("", "s", "sec", "secs", "second", "seconds"),
    60: ("m", "min", "mins", "minute", "minutes"),
    3600: ("h", "hr", "hrs", "hour", "hours"),
    86400: ("d", "day", "days"),
    604800: ("w", "week", "weeks"),
}
_SECONDS = {name: seconds for seconds, names in _UNITS.items() for name in names}
_TERM = re.compile(r"(\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)(?:, |\s*)(?:and )?")
_ISO_DURATION = re.compile(r"p(\d+w)?(\d+d)?(?:t(\d[\d.hms]*[hms]))?")  # before the T, an M would be months
_DATE_FORMATS = ("%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")  # 01/02/2030 could be either month


class Duration(timedelta):
    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `90s`, `1h30m`, `2 Minutes`, `PT5M` or a bare number of seconds."""
        spelled = text.strip().lower()
        if iso := _ISO_DURATION.fullmatch(spelled):
            spelled = "".join(iso.groups(""))
        terms = _TERM.findall(spelled)
        units = [unit for _, unit in terms]
        ambiguous = len(terms) > 1 and "" in units
        if not terms or _TERM.sub("", spelled) or ambiguous or any(unit not in _SECONDS for unit in units):
            raise ValueError(f"expected a duration such as 90s, 5m or 1h30m, got {text!r}")
        seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in terms)
        if seconds > 3650 * _SECONDS["d"]:
            raise ValueError(f"expected a duration of at most ten years, got {text!r}")
        return cls(seconds=seconds)


class Moment(datetime):
    @classmethod
    def parse(cls, text: str) -> Self:
        """An ISO date or time, or a date that can be read in only one way. Without a zone it is in UTC."""
        for spelling in _DATE_FORMATS:
            with suppress(ValueError):
                return cls.strptime(text.strip().replace(",", ""), spelling).replace(tzinfo=UTC)
        try:
            moment = cls.fromisoformat(text.strip().upper().removesuffix(" UTC"))
        except ValueError:
            raise ValueError(f"expected a date such as 2030-01-31 or 2030-01-31T18:00:00Z, got {text!r}") from None
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class Address:
    """Where to listen. Port 0 asks for any free port."""

    def __init__(self, host: str, port: int) -> None:
        self.host, self.port = host, port

    @classmethod
    def parse(cls, text: str) -> Self:
        host, colon, port = text.strip().rpartition(":")
        if not colon or not port.isdecimal() or int(port) > 65535 or "/" in host:
            raise ValueError(f"expected HOST:PORT such as 127.0.0.1:8080, got {text!r}")
        return cls(host.strip("[]") or "0.0.0.0", int(port))

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class HttpUrl(str):
    @classmethod
    def parse(cls, text: str) -> Self:
        url = urlsplit(text.strip())
        if url.scheme not in ("http", "https") or not url.hostname:
            raise ValueError("expected an address that starts with http:// or https://")
        return cls(text.strip())


class StoreUrl(str):
    @classmethod
    def parse(cls, text: str) -> Self:
        # The value stays out of the message: it may hold a password.
        if not re.fullmatch(r"sqlite:///.+|rediss?(\+sentinel)?://.+", text.strip()):
            raise ValueError("expected sqlite:///relative.db, sqlite:////absolute/path.db or redis://host:6379/0")
        return cls(text.strip())


class SlackId(str):
    """A user or a user group. Names are refused, since people can change theirs."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"[UWS][A-Z0-9]+", text.strip()):
            raise ValueError(f"expected the id of a Slack user (U0123456789) or user group (S0123456789), got {text!r}")
        return cls(text.strip())

    @property
    def is_group(self) -> bool:
        return self.startswith("S")

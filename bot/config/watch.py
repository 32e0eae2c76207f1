"""The sections on what the bot notices, what it keeps quiet about, and how long it remembers."""

from fnmatch import fnmatchcase
from typing import Annotated

from msgspec import Meta

from bot.config.section import Section
from bot.config.values import Duration, HttpUrl, Moment

Positive = Annotated[int, Meta(gt=0)]


class PodSelector(Section, frozen=True):
    namespace: str = "*"
    name: str = "*"
    labels: dict[str, str] = {}


class LogsConfig(Section, frozen=True):
    operators: bool = True
    pods: tuple[PodSelector, ...] = ()
    max_streams: Positive = 50
    max_bytes_per_minute: Positive = 2_000_000


class WatchConfig(Section, frozen=True):
    enabled: bool = True
    settle: Duration = Duration(seconds=60)
    namespaces: tuple[str, ...] = ()
    exclude_namespaces: tuple[str, ...] = ()
    logs: LogsConfig = LogsConfig()

    def covers(self, namespace: str) -> bool:
        """Cluster-scoped objects, which have no namespace, are watched unless `namespaces` narrows the watch."""
        included = not self.namespaces or any(fnmatchcase(namespace, pattern) for pattern in self.namespaces)
        return included and not any(fnmatchcase(namespace, pattern) for pattern in self.exclude_namespaces)


class IncidentsConfig(Section, frozen=True):
    reopen_within: Duration = Duration(minutes=30)
    stale_after: Duration = Duration(hours=25)


class Mute(Section, frozen=True):
    reason: Annotated[str, Meta(min_length=1)]
    until: Moment | None = None
    cluster: str = ""
    namespace: str = ""
    kind: str = ""
    name: str = ""
    signature: str = ""

    def __post_init__(self) -> None:
        if not (self.cluster or self.namespace or self.kind or self.name or self.signature):
            raise ValueError("expected at least one of cluster, namespace, kind, name and signature")


class AlertmanagerConfig(Section, frozen=True):
    url: HttpUrl | None = None

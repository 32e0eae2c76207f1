"""An entry of `fixes.commands`: a program of the site's own, which an approver can run from a card."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from bot.config.section import Section
from bot.config.values import Duration

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")
_SOURCE = re.compile(r"cluster|namespace|kind|name|(label|annotation|alert):\S+")

Risk = Literal["low", "high"]
"""A high risk needs two approvers."""


class Parameter(Section, frozen=True):
    name: str
    source: str = field(name="from")
    type: Literal["name", "integer", "choice"] = "name"
    choices: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not _SOURCE.fullmatch(self.source):
            sources = "cluster, namespace, kind, name, label:KEY, annotation:KEY or alert:LABEL"
            raise ValueError(f"from: expected {sources}, got {self.source!r}")
        if (self.type == "choice") != bool(self.choices):
            raise ValueError("expected `choices` with `type: choice`, and with no other type")


class JobConfig(Section, frozen=True):
    image: str
    namespace: str
    service_account: str


class SiteCommand(Section, frozen=True):
    name: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,39}\Z")]
    run: Annotated[tuple[str, ...], Meta(min_length=1)]
    title: str | None = None
    params: tuple[Parameter, ...] = ()
    signatures: tuple[str, ...] = ()
    alerts: tuple[str, ...] = ()
    risk: Risk = "high"
    timeout: Duration = Duration(minutes=5)
    job: JobConfig | None = None
    local: bool = False

    def __post_init__(self) -> None:
        if bool(self.job) == self.local:
            raise ValueError("expected either `job` or `local: true`")
        if not self.signatures and not self.alerts:
            raise ValueError("expected `signatures` or `alerts`, to say on which cards it is offered")
        if not Duration(seconds=1) <= self.timeout <= Duration(hours=1):
            raise ValueError("timeout: expected between 1s and 1h")
        if " " in self.run[0] or PLACEHOLDER.search(self.run[0]):
            raise ValueError("run: no shell reads it, so expected a list that starts with a fixed program")
        used = {name for argument in self.run for name in PLACEHOLDER.findall(argument)}
        if undefined := sorted(used - {parameter.name for parameter in self.params}):
            raise ValueError(f"run: uses {{{undefined[0]}}}, which `params` does not define")

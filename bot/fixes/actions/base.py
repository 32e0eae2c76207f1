"""What every action is given, and what it consists of. Its preconditions are in `matchers.remedies.preconditions`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar

import msgspec

from bot.config.fixes import FixesConfig, Rule
from bot.config.site_commands import Risk
from bot.fixes.plan import Plan, Refused
from matchers.cluster import Cluster
from matchers.objects import Object
from matchers.report import Fix

P = TypeVar("P", bound=msgspec.Struct)


@dataclass(frozen=True)
class Request:
    cluster: Cluster
    fix: Fix
    target: Object  # as it is now
    proposal: str
    proposed_at: datetime
    rule: Rule
    config: FixesConfig

    def params(self, shape: type[P]) -> P:
        try:
            return msgspec.convert(self.fix.params, shape, strict=False)
        except msgspec.ValidationError as error:
            raise Refused(f"The parameters of {self.fix.action} are not valid: {error}.") from None

    @property
    def timestamp(self) -> str:
        return f"{self.proposed_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


@dataclass(frozen=True)
class Action:
    risk: Risk
    plan: Callable[[Request], Awaitable[Plan]]
    """It only reads. The same request must always give the same plan."""
    took_effect: Callable[[Object, Fix], bool]
    """Given the target afterwards, or an empty object if it is gone."""
    otherwise: str
    """What to say if it has not."""

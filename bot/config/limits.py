"""The `limits:` section: how much the store may hold."""

from datetime import timedelta

from bot.config.section import Section
from bot.config.values import Duration
from bot.config.watch import Positive


class LimitsConfig(Section, frozen=True):
    retention: Duration = Duration(days=30)
    queue: Positive = 10_000

    def __post_init__(self) -> None:
        if self.retention < timedelta(days=2):
            raise ValueError("expected a retention of at least 2d")

"""The `watch:` and `incidents:` sections: what the bot notices, and how long it remembers."""

from bot.config.section import Section
from bot.config.values import Duration


class WatchConfig(Section, frozen=True):
    enabled: bool = True
    settle: Duration = Duration(seconds=60)


class IncidentsConfig(Section, frozen=True):
    reopen_within: Duration = Duration(minutes=30)
    stale_after: Duration = Duration(hours=25)

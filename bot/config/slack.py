"""The `slack:` section."""

from bot.config.section import Section
from bot.config.values import HttpUrl


class SlackConfig(Section, frozen=True):
    channel: str = "#opdiag"
    api_url: HttpUrl = HttpUrl("https://slack.com/api/")
    command: str = "/opdiag"

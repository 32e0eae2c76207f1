"""Who reads a channel, and so how much may be said there."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.clock import Clock
from bot.config.slack import SlackConfig, TextLevel
from bot.slack.client import Failure, SlackClient, SlackError

_MAX_AGE = timedelta(minutes=1)


@dataclass(frozen=True)
class Audience:
    channel: str
    text: TextLevel
    why_none: str = "The config keeps cluster text out of this channel."
    certain: bool = True  # or else it is worth asking again soon


class Channels:
    def __init__(self, slack: SlackClient, config: SlackConfig, clock: Clock) -> None:
        self._slack, self._config, self._clock = slack, config, clock
        self._ids: dict[str, str] = {}
        self._shared: dict[str, tuple[datetime, bool]] = {}

    async def audience(self, channel: str) -> Audience:
        """Until Slack says that no outsider reads it, a channel gets no text from the cluster."""
        text, where = self._config.text_in(channel), channel or self._config.channel
        try:
            where = await self.id_of(where)
            if await self._is_externally_shared(where):
                return Audience(where, "none", "People outside this workspace read this channel.")
        except SlackError as error:
            why = f"Slack did not say who reads this channel ({error})."
            return Audience(where, "none", why, certain=error.failure in (Failure.CHANNEL, Failure.INSTALL))
        return Audience(where, text)

    async def id_of(self, channel: str) -> str:
        if re.fullmatch(r"[CDG][A-Z0-9]+", channel):
            return channel
        name, cursor = channel.removeprefix("#"), None
        while name not in self._ids:
            kinds = "public_channel,private_channel"
            page = await self._slack.call("conversations.list", types=kinds, limit=999, cursor=cursor)
            self._ids |= {found["name"]: found["id"] for found in page["channels"] if found["name"] == name}
            cursor = page.get("response_metadata", {}).get("next_cursor")
            if not cursor and name not in self._ids:
                raise SlackError(Failure.CHANNEL, "channel_not_found")
        return self._ids[name]

    async def _is_externally_shared(self, channel: str) -> bool:
        known = self._shared.get(channel)
        if known and self._clock() - known[0] < _MAX_AGE:
            return known[1]
        try:
            info = (await self._slack.call("conversations.info", channel=channel))["channel"]
        except SlackError:
            if known is None:
                raise
            shared = known[1]  # an outage must not blank every card
        else:
            shared = bool(info.get("is_ext_shared") or info.get("is_pending_ext_shared"))
        self._shared[channel] = self._clock(), shared
        return shared

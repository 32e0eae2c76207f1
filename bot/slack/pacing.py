"""Keeps calls within Slack's rate limits, by saying how long each must wait."""

from datetime import datetime, timedelta
from enum import IntEnum

from bot.clock import Clock

# Calls a minute, and how many may come at once. The two together stay within Slack's figure.
_LIMITS = {
    "chat.postMessage": (56, 4),  # for each channel
    "chat.update": (43, 7),  # for all cards together
    "conversations.history": (44, 6),
    "conversations.info": (30, 20),
    "conversations.list": (10, 10),
    "conversations.replies": (44, 6),
    "usergroups.users.list": (12, 8),
}
_OTHERS = (70, 30)


class Priority(IntEnum):
    """How much of a burst a call must leave for those above it. So each waits until all above it have gone."""

    ASKED_FOR = 0  # someone is waiting: a proposal, an outcome, a lookup
    CRITICAL = 1
    CARD = 2
    DETAIL = 3


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._spent_until: dict[tuple[str, str], datetime] = {}
        self._paused_until: dict[str, datetime] = {}

    def take(self, method: str, channel: str, priority: Priority) -> timedelta:
        """Zero, and the call is counted; or how long to wait before asking again."""
        now = self._clock()
        per_minute, burst = _LIMITS.get(method, _OTHERS)
        cost = timedelta(minutes=1) / per_minute
        key = method, channel if method == "chat.postMessage" else ""
        spent_until = max(self._spent_until.get(key, now), now)
        wait = max(spent_until - (burst - 1 - priority) * cost, self._paused_until.get(method, now), now) - now
        if not wait:
            self._spent_until[key] = spent_until + cost
        return wait

    def pause(self, method: str, span: timedelta) -> None:
        """After a 429, which holds for the method in the whole workspace."""
        self._paused_until[method] = self._clock() + span

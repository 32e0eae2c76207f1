"""The values that pass between the stages of reading."""

from enum import IntEnum
from typing import Self

from msgspec import Struct


class Level(IntEnum):
    DEBUG = 0
    INFO = 1
    UNKNOWN = 2
    WARNING = 3
    ERROR = 4
    FATAL = 5


class Seen(Struct, frozen=True):
    """Where in its source something stands, by line number, and how often.

    A count of 0 marks a repeat that was counted elsewhere, and is kept only as its neighbours' context.
    """

    first: int
    last: int
    count: int = 1

    def __add__(self, other: Self) -> "Seen":
        return Seen(min(self.first, other.first), max(self.last, other.last), self.count + other.count)


class Line(Struct, frozen=True):
    text: str
    seen: Seen


class Record(Struct, frozen=True):
    """One log entry, event, condition or table row, in the form that patterns see.

    `message` holds the error chain, `outer: inner: innermost`, and any stack trace on further lines.
    """

    message: str
    fields: tuple[str, ...]  # each is `key=value`
    level: Level
    time: str
    seen: Seen
    subject: str = ""  # the name of the object that it is about, if the input tells

    @property
    def text(self) -> str:
        level = () if self.level == Level.UNKNOWN else (f"level={self.level.name.lower()}",)
        return "\n".join((self.message, *self.fields, *level))

"""Regular expressions for text from outside. RE2 takes linear time, whatever the pattern and the text."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, cast

import re2

_AUTOMATON_BYTES = 32 << 20


class Match(Protocol):
    """The parts of re2's private classes that we use. As in `re`, a group that took no part is None."""

    def __getitem__(self, group: int | str) -> Any: ...
    def groups(self) -> tuple[Any, ...]: ...
    def groupdict(self) -> dict[str, str | None]: ...
    def span(self, group: int = 0) -> tuple[int, int]: ...
    def start(self, group: int = 0) -> int: ...
    def end(self, group: int = 0) -> int: ...


class Pattern(Protocol):
    @property
    def groupindex(self) -> dict[str, int]: ...
    def search(self, text: str) -> Match | None: ...
    def match(self, text: str) -> Match | None: ...
    def fullmatch(self, text: str) -> Match | None: ...
    def finditer(self, text: str) -> Iterator[Match]: ...
    def sub(self, replacement: str | Callable[[Match], str], text: str, /) -> str: ...


def regex(source: str) -> Pattern:
    """Compile a pattern, or raise ValueError with RE2's reason."""
    options = re2.Options()
    options.log_errors = False
    try:
        return cast("Pattern", re2.compile(source, options))
    except re2.error as error:
        reason = error.args[0]
        raise ValueError(reason.decode(errors="replace") if isinstance(reason, bytes) else reason) from None


def literal_finder(literals: Iterable[str]) -> Callable[[bytes], list[int]]:
    """A function that tells, in one pass, which of these strings a text holds, by their index."""
    options: Any = re2.Options()
    options.literal = True
    options.max_mem = _AUTOMATON_BYTES
    automaton: Any = re2.Set.SearchSet(options)
    for literal in literals:
        automaton.Add(literal)
    automaton.Compile()
    return lambda text: automaton.Match(text) or []

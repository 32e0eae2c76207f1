"""Tell which object an event is about, so that one pod's recovery does not clear another's error."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from matchers.patterns import regex
from matchers.text.record import Record

_NAME = r"([a-z0-9][a-z0-9.-]*)"
_OWN = regex(
    rf"\b(?:Normal|Warning) \w+ pod/{_NAME}|Successfully assigned (?:[\w-]+/)?{_NAME}"
    rf'|Kind:"Pod", Namespace:"[^"]*", Name:"{_NAME}|(?m:^(?:pod|object)=(?:[\w-]+/)?{_NAME})'
    rf"|^(?:pod/)?{_NAME} \d+/\d+ Running "
)
_EVENT_OBJECT = ("involvedObject:", "regarding:")


def with_subjects(records: Iterable[Record]) -> Iterator[Record]:
    """A table row or a log line names its own pod. In a description or in YAML, the name stands above."""
    heading, expected = "", False
    for record in records:
        key, _, value = record.message.partition(" ")
        if record.message.removeprefix("- ") in _EVENT_OBJECT:
            expected = True
        elif key == "Name:" or (expected and key == "name:"):
            heading, expected = value, False
        own = _OWN.search(record.text)
        subject = next(filter(None, own.groups())) if own else heading
        yield replace(record, subject=subject) if subject else record

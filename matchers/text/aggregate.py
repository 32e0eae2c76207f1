"""Take apart an error that lists several others."""

from msgspec.structs import replace

from matchers.patterns import regex
from matchers.text.record import Record

_MOST = 20
_BULLETS = regex(r"(.*?\b\d+ errors occurred:) \* (.+)")  # go-multierror
_BRACKETS = regex(r"((?:.*?: )??)\[(.+, .+)\]")  # Kubernetes' aggregate
_BETWEEN = regex(r" && |; ")  # Helm, and multierr


def parts(record: Record) -> list[Record]:
    """One record for each listed error, under the words that lead the list. Any other record is its own only part."""
    head, errors = _listed(record.message)
    if not 1 < len(errors) <= _MOST:
        return [record]
    return [replace(record, message=f"{head} {error}".strip()) for error in errors]


def _listed(message: str) -> tuple[str, list[str]]:
    if "\n" in message:
        return "", []
    if found := _BULLETS.fullmatch(message):
        return found[1], found[2].split(" * ")
    if found := _BRACKETS.fullmatch(message):
        return found[1].strip(), _whole(found[2].split(", "), ", ")
    return "", _whole(_BETWEEN.sub("; ", message).split("; "), "; ")


def _whole(pieces: list[str], separator: str) -> list[str]:
    """An error has commas of its own. A piece starts another only if it has a chain or names an object."""
    errors = pieces[:1]
    for piece in pieces[1:]:
        if (": " in piece or ' "' in piece) and not errors[-1].count('"') % 2:
            errors.append(piece)
        else:
            errors[-1] += separator + piece
    return errors

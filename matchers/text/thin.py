"""Number a source's lines."""

from collections.abc import Iterable, Iterator

from matchers.text.decode import pieces
from matchers.text.record import Line, Seen


def pages(chunks: Iterable[bytes]) -> Iterator[list[Line]]:
    number = 0
    for chunk in chunks:
        page = []
        for line in chunk.split(b"\n"):
            number += 1
            page += [Line(piece.decode(errors="replace"), Seen(number, number)) for piece in pieces(line)]
        yield page

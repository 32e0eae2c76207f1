"""The stages of reading, in order."""

from collections.abc import Iterator

from matchers.text.clean import clean
from matchers.text.decode import Content, chunks
from matchers.text.group import entries
from matchers.text.parse import parse
from matchers.text.record import Record
from matchers.text.thin import pages


def read(content: Content) -> Iterator[list[Record]]:
    """A source's records, a page at a time. Raises NotText."""
    for page in pages(chunks(content)):
        yield [parse(entry) for entry in entries(clean(page))]

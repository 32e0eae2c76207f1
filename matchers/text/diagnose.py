"""Read, collect, rank."""

from collections.abc import Iterable

from matchers.library import Library
from matchers.report import Report
from matchers.text.collect import Collector
from matchers.text.decode import Content, NotText
from matchers.text.rank import rank
from matchers.text.read import read


def diagnose_text(library: Library, sources: Iterable[tuple[str, Content]]) -> Report:
    """Diagnose labelled texts together. A label goes unchanged into `Evidence.source`.

    Bytes and streams may be gzip or UTF-16, and raise NotText if they are binary. A `str` never raises.
    """
    collector = Collector(library)
    for label, content in sources:
        try:
            for records in read(content):
                collector.add(label, records)
        except NotText as error:
            raise NotText(f"cannot read {label}: {error}") from None
    return rank(collector.sightings, collector.context, library.redact)

"""Errors in followed logs that no signature explains. They open no card, and are posted as one digest a day."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from msgspec.structs import replace

from bot.incidents.model import THREADS
from bot.store import Store, Stored, Table, Wake, retry_conflicts
from matchers.report import Evidence

UNEXPLAINED = "unexplained"
_MOST_LINES = 200
_MOST_GAPS = 20


class Day(Stored, frozen=True, kw_only=True):
    cluster: str
    date: date
    lines: dict[str, Evidence] = {}  # by source and shape
    gaps: tuple[str, ...] = ()

    @property
    def end(self) -> datetime:
        return datetime.combine(self.date + timedelta(days=1), time(), UTC)


DAYS = Table("unexplained", Day, lambda day: {"all": day.end})


@retry_conflicts
async def add_unexplained(
    store: Store, cluster: str, lines: Iterable[Evidence], gaps: Iterable[str], now: datetime
) -> None:
    today = now.astimezone(UTC).date()
    card = f"{UNEXPLAINED}:{cluster}:{today}"
    day = await DAYS.get(store, card) or Day(id=card, cluster=cluster, date=today)
    folded = dict(day.lines)
    for line in lines:
        # Ids and times have long runs with digits in them. Short numbers stay: 401 is not 200.
        shape = f"{line.source} " + re.sub(r"\b(?=[\w.:-]*\d)[\w.:-]{4,}", "#", line.text[:300])
        if known := folded.get(shape):
            folded[shape] = replace(known, count=known.count + line.count)
        elif len(folded) < _MOST_LINES:
            folded[shape] = line
    day = replace(day, lines=folded, gaps=tuple(dict.fromkeys((*day.gaps, *gaps)))[:_MOST_GAPS])
    await store.commit(DAYS.put(day), Wake(THREADS, card, day.end))

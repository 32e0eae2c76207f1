"""The states of pods, workloads, nodes and custom resources. Only those that look unwell are kept in memory."""

from collections.abc import Iterable
from datetime import timedelta

from bot.clock import Clock
from bot.intake.watch.observer import Observer
from bot.intake.watch.outbox import Outbox
from matchers.health import trouble
from matchers.objects import Object, Ref

_LOOK_AHEAD = timedelta(hours=1)


class StateObserver(Observer):
    def __init__(self, outbox: Outbox, clock: Clock) -> None:
        super().__init__()
        self._outbox, self._clock = outbox, clock
        self._troubled: dict[Ref, str] = {}
        self._brewing: dict[Ref, Object] = {}  # fine for now, but not if nothing changes, which no watch would report

    def known(self) -> Iterable[Ref]:
        return [*self._troubled, *self._brewing]

    def tick(self) -> None:
        for ref, obj in list(self._brewing.items()):
            self.update(ref, obj)

    def update(self, ref: Ref, obj: Object | None) -> None:
        now = self._clock()
        reason = trouble(obj, now) if obj else None
        if reason != self._troubled.pop(ref, None):
            self._outbox.sighted(ref, reason)
        self._brewing.pop(ref, None)
        if reason:
            self._troubled[ref] = reason
        elif obj and trouble(obj, now + _LOOK_AHEAD):
            self._brewing[ref] = obj

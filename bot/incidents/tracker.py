"""Keeps incidents up to date: it reads, lets `lifecycle` decide, and commits along with the work that follows."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.config import Config
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.lifecycle import Diagnosis, Timing, advance, is_dismissed, last_time_of, next_review
from bot.incidents.limits import as_seen_from
from bot.incidents.linking import link
from bot.incidents.model import INCIDENTS, POINTERS, REVIEWS, THREADS, Incident, Pointer, alert_key, ref_key
from bot.incidents.quiet import Quieter
from bot.incidents.routing import Router
from bot.incidents.signals import Alert, Sighting, Signal, decode_signals
from bot.store import Store, Wake, Write, retry_conflicts
from matchers.objects import Ref
from matchers.report import Report

log = logging.getLogger(__name__)

REVIEW_GAP = timedelta(seconds=1)  # a burst of signals shares one diagnosis


class Tracker:
    def __init__(self, store: Store, diagnoser: Diagnoser, quieter: Quieter, config: Config) -> None:
        self._store, self._diagnoser, self._quieter = store, diagnoser, quieter
        self._clock = diagnoser.clock
        self._timing = Timing(config.watch.settle, config.incidents.stale_after, config.slack.remind_after)
        self._slack_config, self._router = config.slack, Router(config.slack, diagnoser)
        self._reopen_within = config.incidents.reopen_within
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, message: bytes) -> None:
        """Handle one message of the signals queue. Handling it again changes nothing."""
        signals = decode_signals(message)
        groups: defaultdict[tuple[str, Ref | None], list[Signal]] = defaultdict(list)
        for signal, root in zip(signals, await asyncio.gather(*map(self._root_of, signals)), strict=True):
            groups[_key(signal, root), root].append(signal)
        for (key, root), group in groups.items():
            # The lock only spares conflicts. It is the store that prevents races.
            async with self._locks.setdefault(key, asyncio.Lock()):
                await self._join(key, root, group)

    async def review(self, incident_id: str) -> datetime | None:
        """Diagnose an incident again, and say when that is next due."""
        incident = await INCIDENTS.get(self._store, incident_id)
        if incident is None or not (incident.is_open or incident.suspected_at):
            return None
        started_at = self._clock()
        diagnoser = as_seen_from(self._diagnoser, self._slack_config, incident.channel)
        report = await diagnoser.diagnose(incident.cluster, incident.subject) if incident.subject else Report()

        def informed(latest: Incident) -> Incident:
            if latest.channel != incident.channel:  # it has moved, maybe to where less may be seen
                return latest
            return advance(latest, Diagnosis(report, started_at), self._clock(), self._timing)

        reviewed = await self.change(incident_id, informed)
        return next_review(reviewed, self._clock(), self._timing) if reviewed else None

    @retry_conflicts
    async def change(self, incident_id: str, edit: Callable[[Incident], Incident]) -> Incident | None:
        before = await INCIDENTS.get(self._store, incident_id)
        return await self._save(before, edit(before)) if before else None

    async def _root_of(self, signal: Signal) -> Ref | None:
        if signal.subject is None:
            return None
        if isinstance(signal, Alert):  # its pod may be gone by now, but its incident knows the owner
            _, incident = await self._follow(alert_key(signal))
            if incident and signal.fingerprint in incident.alerts:
                return incident.subject
        return await self._diagnoser.root_owner(signal.cluster, signal.subject)

    async def _follow(self, key: str) -> tuple[Pointer | None, Incident | None]:
        pointer = await POINTERS.get(self._store, key)
        return pointer, await INCIDENTS.get(self._store, pointer.incident) if pointer else None

    @retry_conflicts
    async def _join(self, key: str, root: Ref | None, signals: Sequence[Signal]) -> None:
        now = self._clock()
        pointer, before = await self._follow(key)
        if before is None or (before.closed_at and now - before.closed_at > self._reopen_within):
            signals = [signal for signal in signals if self._starts_something(signal, before, now)]
            if not signals:
                return
            before = _blank(signals[0].cluster, root, now, before)
        after = before
        for signal in signals:
            after = advance(after, signal, now, self._timing)
        alert_keys = {alert_key(signal) for signal in signals if isinstance(signal, Alert)} - {key}
        pointers = [pointer or Pointer(id=key), *await self._pointers(alert_keys)]
        writes: list[Write] = [POINTERS.put(replace(p, incident=after.id)) for p in pointers if p.incident != after.id]
        if at := self._review_time(after, signals, now):
            writes.append(Wake(REVIEWS, after.id, at))
        await self._save(before, after, *writes)

    async def _pointers(self, keys: set[str]) -> list[Pointer]:
        known = {pointer.id: pointer for pointer in await POINTERS.get_many(self._store, list(keys))}
        return [known.get(key) or Pointer(id=key) for key in keys]

    def _review_time(self, incident: Incident, signals: Sequence[Signal], now: datetime) -> datetime | None:
        """Good news, and a relapse, are checked at once. More of the same waits for the regular review."""
        if any(_is_trouble(signal) != (incident.health == "failing") for signal in signals) and incident.diagnosed_at:
            return max(now, incident.diagnosed_at + REVIEW_GAP)
        if incident.suspected_at and not all(map(_is_trouble, signals)):
            return now
        return next_review(incident, now, self._timing)

    async def _save(self, before: Incident, after: Incident, *writes: Write) -> Incident | None:
        now = self._clock()
        if after.state == "settling" and after.suspected_at is None:
            await self._forget(after)
            return None
        if after.is_open:
            after = await self._quieter.applied_to(await self._routed(before, after), now)
        after, links = await link(self._store, before, after)
        visible = (
            after.opened_at and replace(after, diagnosed_at=before.diagnosed_at, heard_at=before.heard_at) != before
        )
        cards = {before.card, after.card} if visible else set()
        await self._store.commit(INCIDENTS.put(after), *links, *writes, *(Wake(THREADS, card, now) for card in cards))
        if (before.state, before.quiet, before.card) != (after.state, after.quiet, after.card):
            facts = {"incident": after.id, "subject": str(after.subject), "card": after.card, "quiet": after.quiet}
            log.info("incident is %s", after.state, extra=facts)
        return after

    async def _routed(self, before: Incident, after: Incident) -> Incident:
        channel = await self._router.channel_for(after, opening=before.state == "settling")
        if channel != after.channel and self._slack_config.is_limited(channel):  # its diagnosis may have seen too much
            after = replace(after, report=None, diagnosed_at=None, notices=())
        return replace(after, channel=channel)

    def _starts_something(self, signal: Signal, long_closed: Incident | None, now: datetime) -> bool:
        if long_closed and is_dismissed(long_closed, signal, now, self._timing):
            return False
        if isinstance(signal, Alert) and not signal.firing:
            return long_closed is None or signal.fingerprint not in long_closed.alerts
        return _is_trouble(signal)

    async def _forget(self, incident: Incident) -> None:
        """It never lasted. The subject's pointer goes back to the incident before, if there was one."""
        writes: list[Write] = [INCIDENTS.delete(incident)]
        key = ref_key("subject", incident.cluster, incident.subject) if incident.subject else ""
        if (pointer := await POINTERS.get(self._store, key)) and pointer.incident == incident.id:
            earlier = incident.previous
            writes.append(POINTERS.put(replace(pointer, incident=earlier)) if earlier else POINTERS.delete(pointer))
        await self._store.commit(*writes)
        log.info("no card: it cleared within watch.settle", extra={"subject": str(incident.subject)})


def _key(signal: Signal, root: Ref | None) -> str:
    if isinstance(signal, Sighting):
        return ref_key("subject", signal.cluster, root or signal.subject)
    return ref_key("subject", signal.cluster, root) if root else alert_key(signal)


def _is_trouble(signal: Signal) -> bool:
    return signal.firing if isinstance(signal, Alert) else signal.reason is not None


def _blank(cluster: str, root: Ref | None, now: datetime, previous: Incident | None) -> Incident:
    new_id = secrets.token_hex(6)
    return Incident(
        id=new_id,
        card=new_id,
        cluster=cluster,
        subject=root,
        created_at=now,
        heard_at=now,
        previous=previous.id if previous else None,
        last_time=last_time_of(previous) if previous else None,
        snooze=previous.snooze if previous and previous.snooze and now < previous.snooze.until else None,
    )

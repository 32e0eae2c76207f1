"""Sorts a message of signals by incident, so that each incident is rewritten once for all that has come for it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.batching import Batcher
from bot.cluster.sharing import MAX_AGE
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.model import INCIDENTS, POINTERS, alert_key, ref_key
from bot.incidents.signals import SIGNALS, Alert, Sighting, Signal, decode_signals, lane_of
from bot.store import Store, StoreError
from matchers.objects import Ref

_AT_ONCE = 16  # for each cluster: more would only queue up, and run out of time there


class Address(NamedTuple):
    """Which incident a signal is for."""

    cluster: str
    key: str
    root: Ref | None


class Arrivals:
    def __init__(
        self, store: Store, diagnoser: Diagnoser, join: Callable[[Address, Sequence[Signal]], Awaitable[None]]
    ) -> None:
        self._store, self._diagnoser, self._join = store, diagnoser, join
        self._batcher = Batcher(self._join_in_turn)  # it only spares conflicts; the store prevents races
        self._turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))

    async def receive(self, message: bytes) -> None:
        """Handling a message again changes nothing. One signal's failure is raised once the others are in."""
        signals = decode_signals(message)
        groups: defaultdict[Address, list[Signal]] = defaultdict(list)
        for signal, root in zip(signals, await self._roots(signals), strict=True):
            groups[Address(signal.cluster, _key(signal, root), root)].append(signal)
        await _all_then_raise([self._add(address, group) for address, group in groups.items()])

    async def _add(self, address: Address, signals: list[Signal]) -> None:
        try:
            await self._batcher.add(address, signals)
        except StoreError:
            raise
        except Exception:  # one of the batch is poisonous, maybe another message's
            await _all_then_raise([self._join_in_turn(address, [signal]) for signal in signals])

    async def _join_in_turn(self, address: Address, signals: list[Signal]) -> None:
        async with self._turn(address.cluster):
            await self._join(address, signals)

    def _turn(self, cluster: str) -> asyncio.Semaphore:
        return self._turns[lane_of(SIGNALS, self._diagnoser.fleet, cluster)]

    async def _roots(self, signals: Sequence[Signal]) -> list[Ref | None]:
        known = await self._known_roots([signal for signal in signals if isinstance(signal, Alert) and signal.subject])

        async def root_of(signal: Signal) -> Ref | None:
            if isinstance(signal, Alert) and alert_key(signal) in known:
                return known[alert_key(signal)]
            if signal.subject is None:
                return None
            async with self._turn(signal.cluster):
                recent = self._diagnoser.sharing(signal.cluster, self._diagnoser.clock() - MAX_AGE)
                return await recent.root_owner(signal.cluster, signal.subject, urgent=isinstance(signal, Alert))

        return await asyncio.gather(*map(root_of, signals))

    async def _known_roots(self, alerts: Sequence[Alert]) -> dict[str, Ref | None]:
        """An alert's pod may be gone by now, but its incident knows the owner."""
        pointers = await POINTERS.get_many(self._store, [alert_key(alert) for alert in alerts])
        incidents = await INCIDENTS.get_many(self._store, list({pointer.incident for pointer in pointers}))
        subjects = {incident.id: incident.subject for incident in incidents}
        return {pointer.id: subjects[pointer.incident] for pointer in pointers if pointer.incident in subjects}


def _key(signal: Signal, root: Ref | None) -> str:
    if isinstance(signal, Sighting):
        return ref_key("subject", signal.cluster, root or signal.subject)
    return ref_key("subject", signal.cluster, root) if root else alert_key(signal)


async def _all_then_raise(work: Sequence[Awaitable[None]]) -> None:
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if outcome is not None:
            raise outcome

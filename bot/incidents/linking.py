"""One cause, one card: incidents with the same confirmed culprit are shown on the card of the first of them."""

from msgspec.structs import replace

from bot.incidents.model import INCIDENTS, POINTERS, Incident, Pointer, card_index, ref_key
from bot.store import Store, Write

BACKLOG = "backlog"
"""The card of the digest for what was already broken when the bot first started."""


def is_digest(card: str) -> bool:
    return card.startswith(BACKLOG)


async def link(store: Store, before: Incident, after: Incident) -> tuple[Incident, list[Write]]:
    """Choose the card for an incident that has changed. The writes must be committed with it."""
    if not after.is_open:
        return after, []
    if before.state == "settling" and after.sighting and after.sighting.backlog and not after.alerts:
        return replace(after, card=f"{BACKLOG}:{after.cluster}"), []
    if is_digest(after.card):
        if before.is_open and not after.firing:
            return after, []
        after = replace(after, card=after.id)  # an alert, or a relapse, is news
    if after.card != after.id and _went_its_own_way(before, after):
        after = replace(after, card=after.id)
    key = _culprit_key(after)
    if key is None or after.quiet or (before.is_open and before.card == after.card and key == _culprit_key(before)):
        return after, []
    pointer = await POINTERS.get(store, key)
    if pointer and pointer.incident != after.id and await _still_shows(store, pointer.incident, key):
        return (after, []) if await _leads_others(store, after) else (replace(after, card=pointer.incident), [])
    claim = Pointer(id=key, version=pointer.version if pointer else 0, incident=after.id)
    return replace(after, card=after.id), [POINTERS.put(claim)]


def _culprit_key(incident: Incident) -> str | None:
    finding = incident.finding
    if finding and finding.culprit and finding.confidence == "confirmed" and not finding.linked_by_text:
        return ref_key("culprit", incident.cluster, finding.culprit)
    return None


def _went_its_own_way(before: Incident, after: Incident) -> bool:
    """Victims recover at different speeds, and look vaguer as they do. Only another cause ends the link."""
    if not before.is_open:
        return True
    old, new = before.finding, after.finding
    return bool(old and new and old.cause != new.cause and old.culprit != new.culprit)


async def _still_shows(store: Store, card: str, key: str) -> bool:
    async for member in INCIDENTS.each(store, card_index(card)):
        if member.is_open and not member.quiet and _culprit_key(member) == key:
            return True
    return False


async def _leads_others(store: Store, incident: Incident) -> bool:
    return any(other != incident.id for other in await store.scan(INCIDENTS.name, card_index(incident.id), limit=2))

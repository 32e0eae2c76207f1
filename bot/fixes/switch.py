"""The switch that stops all fixes. It is in the store, so it holds for every replica and across restarts."""

from datetime import datetime

from msgspec.structs import replace

from bot.fixes import audit
from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.store import Store, Stored, Table, always, retry_conflicts


class Switch(Stored, frozen=True):
    off_by: Person | None = None


SWITCHES = Table("switch", Switch, needed=always)


async def read(store: Store) -> Switch:
    return await SWITCHES.get(store, "fixes") or Switch(id="fixes")


@retry_conflicts
async def turn(store: Store, person: Person, now: datetime, *, on: bool) -> None:
    record = audit.AuditRecord(at=now, event="switched-on" if on else "switched-off", actor=person)
    await audit.append(store, record, SWITCHES.put(replace(await read(store), off_by=None if on else person)))


async def require_on(store: Store) -> None:
    if person := (await read(store)).off_by:
        raise Refused(f"{person.name} has turned all fixes off.")

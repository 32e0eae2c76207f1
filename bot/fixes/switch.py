"""The switch that stops all fixes. It is in the store, so it holds for every replica and across restarts."""

from datetime import datetime

from msgspec.structs import replace

from bot.config.fixes import FixesConfig
from bot.fixes import audit
from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.store import Store, Stored, Table, always, retry_conflicts


class Switch(Stored, frozen=True):
    off_by: Person | None = None


SWITCHES = Table("switch", Switch, needed=always)


@retry_conflicts
async def turn(store: Store, person: Person, now: datetime, *, on: bool) -> None:
    turned = replace(await _read(store), off_by=None if on else person)
    await audit.record_switch(store, "switched-on" if on else "switched-off", person, now, SWITCHES.put(turned))


async def require_on(store: Store, config: FixesConfig) -> None:
    if not config.enabled:
        raise Refused("Fixes are turned off in the config (fixes.enabled).")
    if person := (await _read(store)).off_by:
        raise Refused(f"{person.name} has turned all fixes off.")


async def _read(store: Store) -> Switch:
    return await SWITCHES.get(store, "fixes") or Switch(id="fixes")

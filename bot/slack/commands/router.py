"""Which command was meant, and whether it may be used here."""

from dataclasses import dataclass

from bot.config import Config
from bot.fixes.desk import Desk
from bot.fixes.model import Person
from bot.fixes.plan import Refused
from bot.incidents.diagnosing import Diagnoser
from bot.incidents.limits import as_seen_from
from bot.incidents.silences import Alertmanager
from bot.slack.channels import Channels
from bot.slack.commands import overview, quieting
from bot.slack.commands.asked import Asked, parse
from bot.slack.commands.diagnose import diagnose
from bot.slack.sharing import Answer
from bot.slack.views.answers import say, usage
from bot.store import Store


@dataclass(frozen=True)
class Commands:
    store: Store
    diagnoser: Diagnoser
    desk: Desk
    channels: Channels
    alertmanager: Alertmanager | None
    config: Config

    async def answer(self, text: str, person: Person, channel: str) -> Answer:
        slack, words = self.config.slack, parse(text)
        if words.verb in ("help", "explain"):  # a paste does not come this way: `bolt` makes it a request of its own
            return Answer(usage(slack.command))
        if not slack.commands_anywhere and not await self._is_configured(channel):
            raise Refused(f"{slack.command} works only in the channels that opdiag posts to.")
        asked = Asked(words, person, channel, slack, as_seen_from(self.diagnoser, slack, channel))
        match words.verb:
            case "status":
                return Answer(await overview.status(asked, self.store))
            case "history":
                return Answer(await overview.history(asked, self.store))
            case "operators":
                return Answer(await overview.operators(asked, self.store))
            case "silences":
                return Answer(await quieting.silences(asked, self.store, self.config, self.alertmanager))
            case "maintenance":
                return await quieting.maintenance(asked, self.store)
            case "fixes":
                return await self._switch_fixes(asked)
        return await diagnose(asked)

    async def _is_configured(self, channel: str) -> bool:
        routed = any(route.channel == channel for route in self.config.slack.routes)
        return routed or channel == (await self.channels.audience("")).channel

    async def _switch_fixes(self, asked: Asked) -> Answer:
        match [word.lower() for word in asked.words.rest]:
            case ["off"]:
                await self.desk.pause(asked.person)
                return Answer(say(f"⛔ {asked.person.name} has stopped all fixes."), public=True)
            case ["on"]:
                await self.desk.resume(asked.person)
                return Answer(say(f"{asked.person.name} has allowed fixes again."), public=True)
        raise Refused(f"Say `{asked.config.command} fixes off` or `fixes on`.")

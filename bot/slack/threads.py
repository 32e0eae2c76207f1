"""The wanted state of a card and its thread, worked out from the store alone."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.config import Config
from bot.fixes.model import PROPOSALS
from bot.incidents.linking import is_digest
from bot.incidents.model import INCIDENTS, Incident, card_index
from bot.incidents.unexplained import DAYS, UNEXPLAINED
from bot.slack.views import card as views
from bot.slack.views import digests
from bot.slack.views.blocks import Message
from bot.slack.views.diagnosis import evidence
from bot.slack.views.proposal import outcome_message, proposal_message
from bot.store import Store

CARD = "card"
DIAGNOSIS_WAIT = timedelta(seconds=2)  # how long a first post waits, so that its notification can carry the cause


@dataclass(frozen=True)
class Post:
    key: str  # the same for as long as it is the same message
    message: Message
    edit_only: bool = False  # kept current if it is there, and never posted
    news: bool = False  # tells of a change, so it is left out if the card's first post already shows that change
    broadcast: bool = False


@dataclass(frozen=True)
class Thread:
    channel: str
    posts: tuple[Post, ...]  # the card first
    not_before: datetime | None = None


async def wanted_thread(store: Store, config: Config, card: str) -> Thread | None:
    shown = [incident async for incident in INCIDENTS.each(store, card_index(card))]
    channel = config.slack.channel
    if card.startswith(UNEXPLAINED):
        day = await DAYS.get(store, card)
        return Thread(channel, (Post(CARD, digests.unexplained(day), edit_only=config.observe),)) if day else None
    if is_digest(card):
        audible = [incident for incident in shown if not incident.quiet]
        return Thread(channel, (Post(CARD, digests.backlog(audible)),)) if audible else None
    if not shown:
        incident = await INCIDENTS.get(store, card)
        if incident is None:
            return None
        moved = Post(CARD, views.moved(incident), edit_only=True)
        return Thread(channel, (moved, *await _proposals(store, card)))
    # The card stays open for as long as any of the incidents on it is.
    lead = min(shown, key=lambda incident: (not incident.is_open, incident.id != card))
    quiet = all(incident.quiet for incident in shown)
    posts = [Post(CARD, views.card(lead, [one for one in shown if one is not lead], config.fixes), edit_only=quiet)]
    if lead.report and lead.report.troubled:
        posts.append(Post("evidence", evidence(lead.report), edit_only=quiet or not lead.is_open))
    posts += await _proposals(store, card)
    if lead.id == card:
        posts += _timeline(lead, quiet=quiet)
    undiagnosed_since = lead.opened_at if lead.report is None else None
    return Thread(channel, tuple(posts), undiagnosed_since + DIAGNOSIS_WAIT if undiagnosed_since else None)


async def _proposals(store: Store, card: str) -> list[Post]:
    posts = []
    async for proposal in PROPOSALS.each(store, card_index(card)):
        posts.append(Post(f"proposal:{proposal.id}", proposal_message(proposal)))
        if outcome := outcome_message(proposal):
            posts.append(Post(f"outcome:{proposal.id}", outcome))
    return posts


def _timeline(incident: Incident, *, quiet: bool) -> list[Post]:
    return [
        Post(f"notice:{entry.number}", views.notice(incident, entry), edit_only=quiet, news=True, broadcast=entry.loud)
        for entry in incident.notices
    ]

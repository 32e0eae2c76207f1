"""Brings Slack up to the wanted state of a thread, one call at a time. Changes in between collapse into one edit."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot import metrics
from bot.clock import Clock
from bot.config import Config
from bot.incidents.model import INCIDENTS, THREADS
from bot.slack.client import Failure, SlackClient, SlackError
from bot.slack.threads import CARD, Post, Thread, wanted_thread
from bot.store import Store, Stored, Table, Wake

log = logging.getLogger(__name__)

_EVENT_TYPE = "opdiag_post"
_CLOCK_SKEW = timedelta(minutes=1)


class Sent(Struct, frozen=True):
    ts: str  # empty for a post that was left out on purpose
    digest: str


class Attempt(Struct, frozen=True):
    """Slack has no idempotency key. A post is announced here first, and looked for if its answer never came."""

    key: str
    at: datetime


class Delivery(Stored, frozen=True):
    """What Slack has of one thread."""

    channel: str = ""
    sent: dict[str, Sent] = {}
    attempt: Attempt | None = None


DELIVERIES = Table("delivery", Delivery)


@dataclass(frozen=True)
class Sender:
    store: Store
    slack: SlackClient
    config: Config
    clock: Clock

    async def deliver(self, card: str) -> datetime | None:
        """Make the next call that the thread needs, and say when to come back."""
        thread = await wanted_thread(self.store, self.config, card)
        if thread is None:
            return None
        delivery = await DELIVERIES.get(self.store, card) or Delivery(id=card)
        if CARD not in delivery.sent and thread.not_before and self.clock() < thread.not_before:
            return thread.not_before
        waits = []
        for post in behind(thread, delivery):
            try:
                await self._send(thread, post, delivery)
            except SlackError as error:
                waits.append(error.retry_after)
                if error.failure is not Failure.RATE:
                    log.warning("Slack did not take a message", extra={"card": card, "error": str(error)})
                    metrics.UP.labels("slack_api").set(0)
                elif post.key in delivery.sent:
                    continue  # edits have a limit of their own, and must not hold up a reply
                break
            metrics.UP.labels("slack_api").set(1)
            return self.clock()
        return self.clock() + min(waits) if waits else None

    async def _send(self, thread: Thread, post: Post, delivery: Delivery) -> None:
        if delivery.attempt:
            await self._recover(delivery, delivery.attempt)
        elif post.key in delivery.sent:
            await self._edit(post, delivery)
        else:
            await self._post(thread, post, delivery)

    async def _post(self, thread: Thread, post: Post, delivery: Delivery) -> None:
        if post.key == CARD:
            old_news = {other.key: Sent("", "") for other in thread.posts if other.news}
            delivery = replace(delivery, channel=thread.channel, sent=old_news)
        self.slack.reserve("chat.postMessage", thread.channel)
        delivery = await self._save(delivery, attempt=Attempt(post.key, self.clock()))
        try:
            answer = await self._call(
                "chat.postMessage",
                post,
                reserved=True,
                channel=delivery.channel,
                thread_ts=None if post.key == CARD else delivery.sent[CARD].ts,
                reply_broadcast=post.broadcast or None,
                metadata={"event_type": _EVENT_TYPE, "event_payload": {"card": delivery.id, "key": post.key}},
                unfurl_links=False,
                unfurl_media=False,
            )
        except SlackError as error:
            if error.failure is not Failure.UNSURE:
                await self._save(delivery, attempt=None, sent={} if error.failure is Failure.MESSAGE else delivery.sent)
            raise
        sent = delivery.sent | {post.key: Sent(answer["ts"], post.message.digest)}
        await self._save(delivery, channel=answer["channel"], sent=sent, attempt=None)

    async def _edit(self, post: Post, delivery: Delivery) -> None:
        ts = delivery.sent[post.key].ts
        try:
            await self._call("chat.update", post, channel=delivery.channel, ts=ts)
        except SlackError as error:
            if error.failure is not Failure.MESSAGE:
                raise
            # Someone deleted it, so it will be posted anew: a card with its whole thread.
            rest = {key: sent for key, sent in delivery.sent.items() if key != post.key}
            await self._save(delivery, sent={} if post.key == CARD else rest)
        else:
            await self._save(delivery, sent=delivery.sent | {post.key: Sent(ts, post.message.digest)})

    async def _call(self, method: str, post: Post, **arguments: Any) -> dict[str, Any]:
        arguments |= {"text": post.message.text, "parse": "none"}
        try:
            return await self.slack.call(method, blocks=post.message.blocks, **arguments)
        except SlackError as error:
            if error.failure is not Failure.CONTENT:
                raise
            log.error("Slack refused a message's blocks, so only its text is sent", extra={"error": str(error)})
            return await self.slack.call(method, blocks=[], **(arguments | {"reserved": True}))

    async def _recover(self, delivery: Delivery, attempt: Attempt) -> None:
        try:
            ts = await self._find(delivery, attempt)
        except SlackError as error:
            if error.failure in (Failure.RATE, Failure.WAIT, Failure.UNSURE):
                raise
            ts = None  # without the history scopes, a rare duplicate is better than a lost card
        found = {attempt.key: Sent(ts, "")} if ts else {}
        await self._save(delivery, sent=delivery.sent | found, attempt=None)

    async def _find(self, delivery: Delivery, attempt: Attempt) -> str | None:
        parent = None if attempt.key == CARD else delivery.sent[CARD].ts
        cursor = None
        while True:
            page = await self.slack.call(
                "conversations.replies" if parent else "conversations.history",
                channel=delivery.channel,
                ts=parent,
                oldest=f"{(attempt.at - _CLOCK_SKEW).timestamp():.6f}",
                include_all_metadata="true",
                limit=999,
                cursor=cursor,
            )
            for message in page["messages"]:
                if message.get("metadata", {}).get("event_payload") == {"card": delivery.id, "key": attempt.key}:
                    return str(message["ts"])
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return None

    async def _save(self, delivery: Delivery, **changes: Any) -> Delivery:
        changed = replace(delivery, **changes)
        await self.store.commit(DELIVERIES.put(changed))
        return replace(changed, version=changed.version + 1)


async def forget_deliveries(store: Store, now: datetime) -> None:
    """For a workspace that starts empty, as the sandbox does: the open cards are posted again."""
    for card in {incident.card async for incident in INCIDENTS.each(store, "open")}:
        delivery = await DELIVERIES.get(store, card)
        await store.commit(Wake(THREADS, card, now), *([DELIVERIES.delete(delivery)] if delivery else []))


def behind(thread: Thread, delivery: Delivery) -> list[Post]:
    """The posts that Slack lacks, or has an older form of. Nothing can come before the card."""
    if CARD not in delivery.sent:
        return [post for post in thread.posts[:1] if not post.edit_only or delivery.attempt]
    return [
        post
        for post in thread.posts
        if ((sent := delivery.sent.get(post.key)) and sent.ts and sent.digest != post.message.digest)
        or (sent is None and not post.edit_only)
    ]

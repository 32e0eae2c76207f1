"""What people send, as it is queued: already redacted. Slack's own payloads go no further than `bolt`."""

from datetime import datetime

import msgspec
from msgspec import Struct

from bot.store import Enqueue, Store

REQUESTS = "requests"


class Origin(Struct, frozen=True, kw_only=True):
    """Who asked, and where the answer goes."""

    user: str
    team: str
    channel: str
    response_url: str
    thread_ts: str | None = None


class Command(Struct, frozen=True, tag="command"):
    text: str


class Click(Struct, frozen=True, tag="click"):
    action_id: str
    value: str


class Paste(Struct, frozen=True, tag="paste"):
    text: str
    files: tuple[str, ...] = ()  # the addresses of snippets
    message_ts: str | None = None  # of the message that held it, under which a shared answer belongs


class Request(Struct, frozen=True):
    origin: Origin
    at: datetime
    what: Command | Click | Paste


async def enqueue(store: Store, request: Request) -> None:
    await store.commit(Enqueue(REQUESTS, msgspec.json.encode(request)))


def decode_request(body: bytes) -> Request:
    return msgspec.json.decode(body, type=Request)

"""What people send, as it is queued. Slack's own payloads go no further than `bolt`."""

from datetime import datetime

import msgspec
from msgspec import Struct

from bot.store import Enqueue, Store

REQUESTS = "requests"


class _Request(Struct, frozen=True, kw_only=True):
    user: str
    team: str
    channel: str
    response_url: str
    thread_ts: str | None = None
    at: datetime


class Command(_Request, frozen=True, kw_only=True, tag="command"):
    text: str


class Click(_Request, frozen=True, kw_only=True, tag="click"):
    action_id: str
    value: str


Request = Command | Click


async def enqueue(store: Store, request: Request) -> None:
    await store.commit(Enqueue(REQUESTS, msgspec.json.encode(request)))


def decode_request(body: bytes) -> Request:
    request: Request = msgspec.json.decode(body, type=Request)
    return request

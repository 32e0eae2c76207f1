"""Slack's Web API, with each failure sorted by what can be done about it. It never retries: its callers do."""

import json
from datetime import timedelta
from enum import Enum, auto
from typing import Any
from urllib.parse import urlsplit

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot import metrics
from bot.slack.pacing import Pacer, Priority
from bot.slack.views.blocks import Message

_RETRY_AFTER = timedelta(seconds=3)


class Failure(Enum):
    RATE = auto()
    WAIT = auto()  # it did not work, and may later
    UNSURE = auto()  # it may have worked
    CONTENT = auto()  # something simpler would do
    CHANNEL = auto()
    MESSAGE = auto()  # the message to edit or to reply to is gone
    INSTALL = auto()


_ERRORS = {
    Failure.UNSURE: "internal_error fatal_error",
    Failure.CONTENT: "invalid_blocks invalid_blocks_format msg_blocks_too_long msg_too_long no_text invalid_arguments",
    Failure.CHANNEL: "channel_not_found not_in_channel is_archived is_inactive "
    "ekm_access_denied message_limit_exceeded",
    Failure.MESSAGE: "message_not_found cant_update_message edit_window_closed "
    "cannot_reply_to_message thread_not_found",
    Failure.INSTALL: "invalid_auth not_authed token_revoked token_expired account_inactive "
    "missing_scope not_allowed_token_type",
}
_FAILURES = {error: failure for failure, errors in _ERRORS.items() for error in errors.split()}


class SlackError(Exception):
    def __init__(self, failure: Failure, error: str, retry_after: timedelta = _RETRY_AFTER) -> None:
        super().__init__(error)
        self.failure, self.retry_after = failure, retry_after


class SlackClient:
    def __init__(self, session: aiohttp.ClientSession, api_url: str, token: str, pacer: Pacer) -> None:
        # The SDK's default handler resends after a dropped connection, which can post a card twice.
        self.web = AsyncWebClient(token, base_url=f"{api_url.rstrip('/')}/", session=session, retry_handlers=[])
        self._session = session
        self._pacer = pacer

    async def reserve(self, method: str, channel: str = "", priority: Priority = Priority.ASKED_FOR) -> None:
        """Take the next call's turn, or raise the `SlackError` that says when it comes."""
        if wait := await self._pacer.take(method, channel, priority):
            raise SlackError(Failure.RATE, "rate limit", wait)

    async def call(self, method: str, *, reserved: bool = False, **arguments: Any) -> dict[str, Any]:
        if not reserved:
            await self.reserve(method, arguments.get("channel", ""))
        try:
            answer = await self._send(method, {name: value for name, value in arguments.items() if value is not None})
        except SlackError as error:
            metrics.SLACK_CALLS.labels(method, error.failure.name.lower()).inc()
            raise
        metrics.SLACK_CALLS.labels(method, "ok").inc()
        return answer

    async def respond(self, url: str, message: Message, thread_ts: str | None = None, *, public: bool = False) -> None:
        """Through a `response_url`. Without `replace_original: false`, the answer to a click overwrites the card."""
        body = {"response_type": "in_channel" if public else "ephemeral", "replace_original": False}
        content = {"text": message.text, "blocks": message.blocks, "unfurl_links": False}
        await self._fetch("POST", url, json=body | content | ({"thread_ts": thread_ts} if thread_ts else {}))

    async def upload(self, filename: str, data: bytes, channel: str, thread_ts: str) -> None:
        slot = await self.call("files.getUploadURLExternal", filename=filename, length=len(data))
        await self._fetch("POST", slot["upload_url"], data=data)
        files = json.dumps([{"id": slot["file_id"], "title": filename}])
        await self.call("files.completeUploadExternal", files=files, channel_id=channel, thread_ts=thread_ts)

    async def download(self, url: str, limit: int) -> bytes:
        """A file that someone posted. It may live anywhere, and the token goes only to Slack itself."""
        file, api = urlsplit(url), urlsplit(self.web.base_url)
        sibling = api.scheme == file.scheme == "https" and file.netloc == f"files.{api.netloc}"
        if not (sibling or (file.scheme, file.netloc) == (api.scheme, api.netloc)):
            raise SlackError(Failure.MESSAGE, "it is not stored in Slack")
        headers = {"Authorization": f"Bearer {self.web.token}"}
        return await self._fetch("GET", url, limit, headers=headers, allow_redirects=False)

    async def _fetch(self, verb: str, url: str, limit: int = 1 << 20, **options: Any) -> bytes:
        try:
            async with self._session.request(verb, url, **options) as response:
                if response.status != 200:
                    passing = response.status >= 500 or response.status == 429
                    raise SlackError(Failure.WAIT if passing else Failure.MESSAGE, f"HTTP {response.status}")
                data = bytearray()
                async for chunk in response.content.iter_any():
                    data += chunk
                    if len(data) > limit:
                        raise SlackError(Failure.MESSAGE, f"it is over {limit >> 20} MiB")
                return bytes(data)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise SlackError(Failure.UNSURE, type(error).__name__) from None

    async def _send(self, method: str, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            if method.startswith(("chat.", "views.")):
                response = await self.web.api_call(method, json=arguments)
            else:
                reads = method.startswith(("conversations.", "user"))
                response = await self.web.api_call(method, http_verb="GET" if reads else "POST", params=arguments)
        except SlackApiError as error:
            raise await self._sorted(method, error.response) from None
        except aiohttp.ClientConnectorError as error:
            raise SlackError(Failure.WAIT, f"cannot connect to {error.host}") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise SlackError(Failure.UNSURE, type(error).__name__) from None
        return dict(response.data)  # type: ignore[arg-type]  # bytes only for downloads

    async def _sorted(self, method: str, response: Any) -> SlackError:
        status = getattr(response, "status_code", None) or response.status  # a body that is not JSON has the latter
        data = getattr(response, "data", None)
        error = data.get("error", "") if isinstance(data, dict) else ""
        if status == 429:
            seconds = str(response.headers.get("Retry-After", ""))
            pause = timedelta(seconds=int(seconds) if seconds.isdecimal() else 30)
            await self._pacer.pause(method, pause)
            return SlackError(Failure.RATE, "rate limit", pause)
        if status >= 500 or not error:
            return SlackError(Failure.UNSURE, f"HTTP {status}")
        failure = Failure.CHANNEL if error.startswith("restricted_action") else _FAILURES.get(error, Failure.WAIT)
        return SlackError(failure, error, _RETRY_AFTER * (5 if failure in (Failure.CHANNEL, Failure.INSTALL) else 1))

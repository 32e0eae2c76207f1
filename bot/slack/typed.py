"""Undo what Slack, and the keyboard before it, did to what someone typed or pasted."""

import re
from collections.abc import Iterator
from typing import Any

_KEYBOARD = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2014": "--", "\u2013": "-", "\xa0": " "}
)
_WRAPPED = re.compile(r"<((?:https?|mailto|tel):[^<>|\s]*|[@#!][^<>|\s]*)(?:\|([^<>]*))?>")


def as_typed(text: str) -> str:
    """Slack links anything with a dot in it, and keeps what was typed as the label."""
    text = _WRAPPED.sub(lambda found: found[2] or found[1], text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").translate(_KEYBOARD).strip()


def text_of(message: dict[str, Any]) -> str:
    """Other bots keep their content in attachments and blocks. A person's blocks only repeat their text."""
    blocks = [block for block in message.get("blocks", ()) if message.get("bot_id") or block["type"] != "rich_text"]
    pieces = [message.get("text", ""), *_texts([blocks, message.get("attachments", [])])]
    return "\n".join(dict.fromkeys(as_typed(piece) for piece in pieces if piece))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, str) and key in ("pretext", "title", "text", "value"):
                yield item
            else:
                yield from _texts(item)

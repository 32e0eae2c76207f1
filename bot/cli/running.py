"""Run a command's coroutine, turning the errors that a person can mend into one line."""

from collections.abc import Coroutine
from typing import Any, TypeVar

from bot.cli.options import Failure

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    import asyncio

    from bot.config import ConfigError
    from bot.store import StoreError

    try:
        return asyncio.run(work)
    except (ConfigError, StoreError) as error:
        raise Failure(str(error)) from None

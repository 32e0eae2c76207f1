"""Helpers for any test."""

import asyncio
import inspect
import time


async def eventually(check, timeout=60):  # noqa: ASYNC109 (a cancellation would lose the last error)
    """Poll a sync or async callable until it returns something truthy without an AssertionError, and return that."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    while True:
        try:
            result = check()
            if inspect.isawaitable(result):
                result = await result
            assert result, f"the check returned {result!r}"
        except AssertionError as error:
            if time.monotonic() >= deadline:
                error.add_note(f"still so after {timeout} s")
                raise
        else:
            return result
        await asyncio.sleep(0.05)

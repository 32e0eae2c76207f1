"""Work on a text, without holding up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_SHORT = 4096  # characters, which take a few milliseconds
_THREADS = ThreadPoolExecutor(2, thread_name_prefix="text")  # more would only fight over the interpreter
_TURNS: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakValueDictionary()


async def offloaded(size: int, work: Callable[[], T]) -> T:
    """A thread costs more than a short text does, so those run in the loop: one in each of its rounds."""
    loop = asyncio.get_running_loop()
    if size > _SHORT:
        return await loop.run_in_executor(_THREADS, work)
    async with _TURNS.setdefault(loop, asyncio.Lock()):
        await asyncio.sleep(0)
        return work()

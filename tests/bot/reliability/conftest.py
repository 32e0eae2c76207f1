import contextlib
import itertools
import random

import pytest

from tests.bot.reliability.process import BotProcess


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@pytest.fixture
async def spawn(slack, tmp_path):
    """await spawn(**config) starts `opdiag serve` as a process."""
    numbers = itertools.count()
    async with contextlib.AsyncExitStack() as stack:

        async def start(workspace=slack, **config):
            return await stack.enter_async_context(BotProcess(tmp_path / f"bot-{next(numbers)}", workspace, **config))

        yield start

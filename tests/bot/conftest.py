from datetime import UTC, datetime, timedelta

import pytest

from bot.store import open_store


class MovableClock:
    """Runs like the real one, which the real cluster goes by, and can also jump ahead."""

    def __init__(self):
        self.ahead = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self.ahead

    def advance(self, **span):
        self.ahead += timedelta(**span)


@pytest.fixture
def clock():
    return MovableClock()


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("redis_url")
    return f"sqlite:///{tmp_path}/opdiag.db"


@pytest.fixture
async def store(store_url):
    async with open_store(store_url, serving="slack") as store:
        yield store

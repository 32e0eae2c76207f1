from tests.bot.conftest import clock, slack, start_bot  # noqa: F401 (fixtures)

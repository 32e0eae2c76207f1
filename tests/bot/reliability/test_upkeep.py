"""Retention, export and import, and the first released format."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.fixes.audit import read_audit
from bot.incidents.model import INCIDENTS, THREADS
from bot.incidents.signals import SIGNALS
from bot.slack.deliveries import DELIVERIES
from bot.store import Append, StoreError, Wake, open_store
from bot.store.base import Put
from bot.store.retention import sweep
from bot.store.tables import TABLES, WRITTEN
from tests.bot.harness import alert, resolved
from tests.support import eventually

FORMAT_1 = Path(__file__).with_name("format-1.jsonl")


@pytest.fixture
def opdiag_store(tmp_path):
    """await opdiag_store(url, *arguments) runs `opdiag store ...`."""

    async def run(url, *arguments, given=None):
        (tmp_path / "store.yaml").write_text(f"store: {url}")
        command = ["store", *arguments, "--config", str(tmp_path / "store.yaml")]
        return await asyncio.to_thread(CliRunner().invoke, main, command, input=given)

    return run


async def test_retention_forgets_what_is_over_and_nothing_of_what_is_open(start_bot, slack, store_url, clock):
    bot = await start_bot(store=store_url)
    await bot.send(alert("Lasting"), alert("Over"))
    await slack.card("Over")
    await bot.send(resolved(alert("Over")))
    over = await bot.incident(lambda one: one.state == "resolved")
    await bot.idle()
    await bot.store.commit(Append("audit", 1, b"{}"))

    await sweep(bot.store, clock() - timedelta(days=1))
    assert len(await bot.incidents()) == 2
    await sweep(bot.store, clock() + timedelta(days=1))
    [lasting] = await bot.incidents()
    left = [write async for write in bot.store.contents() if isinstance(write, Put | Append)]
    assert not any(over.id.encode() in write.body for write in left)
    assert {getattr(write, "table", "audit") for write in left} == {"label", "incident", "pointer", "delivery", "audit"}

    await bot.send(alert("Lasting"))
    await bot.idle()
    assert ([one.id for one in await bot.incidents()], len(slack.cards())) == ([lasting.id], 2)


async def test_a_store_moves_to_redis_and_back_unchanged(opdiag_store, redis_url, tmp_path):
    def items(text):
        return sorted(msgspec.json.encode(msgspec.json.decode(line), order="sorted") for line in text.splitlines())

    text, exports = FORMAT_1.read_text(), []
    for url in (f"sqlite:///{tmp_path}/first.db", redis_url, f"sqlite:///{tmp_path}/second.db"):
        assert (await opdiag_store(url, "import", "-", given=text)).exit_code == 0
        text = (await opdiag_store(url, "export")).stdout
        exports.append(items(text))
    assert exports[0] == exports[1] == exports[2]
    assert len(exports[0]) == len(FORMAT_1.read_text().splitlines())


async def test_format_1_is_read_and_an_upgrade_reposts_nothing(opdiag_store, start_bot, slack, store_url, clock):
    await opdiag_store(store_url, "import", str(FORMAT_1))
    async with open_store(store_url) as store:
        written = {write.table async for write in store.contents() if isinstance(write, Put)}
        records = {name: [record async for record in TABLES[name].each(store, WRITTEN)] for name in written}
        assert [record.event async for record in read_audit(store)][:2] == ["proposed", "approved"]
        assert await store.depth(SIGNALS) == 1
        clock.ahead = max(one.heard_at for one in records[INCIDENTS.name]) - datetime.now(UTC) + timedelta(minutes=1)
        await store.commit(*(Wake(THREADS, delivery.id, clock()) for delivery in records[DELIVERIES.name]))
    for delivery in records[DELIVERIES.name]:
        for sent in delivery.sent.values():
            slack.workspace.messages.append(
                {"ts": sent.ts, "channel": delivery.channel, "thread_ts": "-", "blocks": []}
            )

    bot = await start_bot(store=store_url)
    waited = await slack.card("StillInTheQueue")

    async def no_card_is_due():
        return not await bot.store.due(THREADS, clock())

    await eventually(no_card_is_due)
    assert [message for message in slack.workspace.messages if "metadata" in message] == [waited]


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda text: text.replace('"format":1}', '"format":2}', 1), "upgrade opdiag"),
        (lambda text: "".join(text.splitlines(keepends=True)[:-3]), "incomplete"),
        (lambda text: text[:100], "line 2 is not part of an opdiag export"),
        (lambda text: "", "not a file that `opdiag store export` wrote"),
    ],
)
async def test_a_spoilt_export_is_refused_before_anything_is_written(opdiag_store, tmp_path, spoil, refusal):
    result = await opdiag_store(f"sqlite:///{tmp_path}/new.db", "import", "-", given=spoil(FORMAT_1.read_text()))
    assert (result.exit_code, refusal in result.stderr, (tmp_path / "new.db").exists()) == (2, True, False)


async def test_a_store_that_is_in_use_or_not_empty_is_refused(opdiag_store, start_bot, store_url):
    bot = await start_bot(store=store_url)
    assert "stop every replica" in (await opdiag_store(store_url, "export")).stderr
    await bot.stop()
    assert (await opdiag_store(store_url, "export")).exit_code == 0
    assert "not empty" in (await opdiag_store(store_url, "import", str(FORMAT_1))).stderr


async def test_an_import_that_was_cut_short_is_never_served(opdiag_store, store_url):
    clashing = FORMAT_1.read_text().replace('"position":2', '"position":9', 1)
    assert (await opdiag_store(store_url, "import", "-", given=clashing)).exit_code == 2
    with pytest.raises(StoreError, match="cut short"):
        async with open_store(store_url, serving="slack"):
            pass

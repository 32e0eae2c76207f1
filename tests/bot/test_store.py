"""One suite, both stores."""

import asyncio
import random
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from bot.store import (
    Ack,
    Append,
    Conflict,
    Enqueue,
    Stored,
    StoreError,
    Table,
    Wake,
    open_store,
    retry_conflicts,
    workers,
)
from bot.store.base import Finish
from bot.store.opening import FORMAT, LABELS
from tests.support import eventually

NOON = datetime(2030, 1, 1, 12, 0, 0, 123456, tzinfo=UTC)
MINUTE = timedelta(minutes=1)


class Note(Stored, frozen=True):
    text: str = ""
    folder: str = "inbox"
    at: datetime = NOON


NOTES = Table("note", Note, lambda note: {note.folder: note.at})


async def due(store, now=NOON, lease=60):
    return await store.claim("jobs", now, limit=10, lease=lease)


async def test_a_record_comes_back_as_it_went_in(store):
    text = 'naïve "text" \\ \x00 🔥'
    await store.commit(NOTES.put(Note(id="a", text=text)))
    assert await NOTES.get(store, "a") == Note(id="a", version=1, text=text)
    assert await NOTES.get(store, "b") is None


async def test_a_stale_write_conflicts_and_takes_its_whole_commit_with_it(store):
    await store.commit(NOTES.put(Note(id="a", text="first")))
    with pytest.raises(Conflict):
        await store.commit(
            Enqueue("q", b"{}"), Wake("jobs", "k", NOON), Append("log", 1, b"x"), NOTES.put(Note(id="a", text="second"))
        )
    assert (await NOTES.get(store, "a")).text == "first"
    assert (await store.depth("q"), await due(store), await store.log_length("log")) == (0, [], 0)


async def test_concurrent_changes_all_count(store):
    @retry_conflicts
    async def add():
        note = await NOTES.get(store, "a") or Note(id="a")
        await store.commit(NOTES.put(replace(note, text=note.text + "x")))

    await asyncio.gather(*(add() for _ in range(20)))
    assert (await NOTES.get(store, "a")).text == "x" * 20


@pytest.mark.parametrize("seed", range(5))
async def test_commits_that_arrive_together_count_as_if_one_after_the_other(store, seed):
    chance, names = random.Random(seed), [f"n{number}" for number in range(90)]
    notes, log = dict[str, Note](), list[bytes]()

    def some_commit(number):
        """Its writes, and whether they should be made. If so, `notes` and `log` follow them."""
        known = [notes.get(name, Note(id=name)) for name in chance.sample(names, chance.randint(1, 3))]
        wanted = [replace(note, text=str(number), folder=chance.choice("xy")) for note in known]
        stale = chance.choice([None, None, "record", "log"])
        if stale == "record":
            wanted[-1] = replace(wanted[-1], version=wanted[-1].version + 1)
        gone = [wanted.pop(0)] if chance.random() < 0.3 else []
        entry = Append("log", len(log) + 1 + (stale == "log"), b"%d" % number)
        if not stale:
            notes.update({note.id: replace(note, version=note.version + 1) for note in wanted})
            for note in gone:
                notes.pop(note.id, None)
            log.append(entry.body)
        wake = Wake("jobs", str(number), NOON)
        return [wake, *map(NOTES.delete, gone), *map(NOTES.put, wanted), entry], not stale

    commits = [some_commit(number) for number in range(300)]
    outcomes = await asyncio.gather(*(store.commit(*writes) for writes, _ in commits), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None) if made else Conflict for _, made in commits]
    assert await asyncio.gather(*(NOTES.get(store, name) for name in names)) == [notes.get(name) for name in names]
    for folder in "xy":
        assert await store.scan("note", folder) == sorted(name for name, one in notes.items() if one.folder == folder)
    assert await store.read_log("log") == log
    assert {task.key.encode() for task in await store.claim("jobs", NOON, limit=300, lease=60)} == set(log)


async def test_indexes_follow_their_records(store):
    await store.commit(*(NOTES.put(Note(id=name, at=NOON - n * MINUTE)) for n, name in enumerate("abc")))
    assert await store.scan("note", "inbox") == ["c", "b", "a"]
    assert await store.scan("note", "inbox", high=(NOON - MINUTE).timestamp()) == ["c", "b"]
    assert await store.scan("note", "inbox", limit=1) == ["c"]

    a, b = await NOTES.get_many(store, ["a", "b"])
    await store.commit(NOTES.put(replace(a, folder="done")), NOTES.delete(b))
    assert [note.id async for note in NOTES.each(store, "inbox")] == ["c"]
    assert await store.scan("note", "done") == ["a"]
    assert await NOTES.get(store, "b") is None


async def test_a_message_returns_until_it_is_acknowledged(store):
    await store.commit(Enqueue("q", b"1"), Enqueue("q", b"2"), Enqueue("other", b"3"))
    one, two = await store.receive("q", limit=10, lease=60)
    assert (one.body, two.body, one.attempt) == (b"1", b"2", 1)
    assert await store.receive("q", limit=10, lease=60) == []

    await store.commit(Ack(one))
    [again] = await store.receive("q", limit=10, lease=0)
    assert (again.body, again.attempt, await store.depth("q")) == (b"2", 2, 1)


async def test_wakes_coalesce_to_the_earliest(store):
    await store.commit(Wake("jobs", "a", NOON + MINUTE), Wake("jobs", "a", NOON), Wake("jobs", "b", NOON - MINUTE))
    await store.commit(Wake("jobs", "a", NOON + MINUTE), Wake("jobs", "later", NOON + MINUTE))
    assert [task.key for task in await due(store)] == ["b", "a"]


async def test_a_task_has_one_worker_and_a_wake_meanwhile_is_not_lost(store):
    await store.commit(Wake("jobs", "a", NOON))
    [task] = await due(store)
    await store.commit(Wake("jobs", "a", NOON))
    assert await due(store) == []

    await store.commit(Finish(task, NOON + MINUTE))
    [task] = await due(store)
    await store.commit(Finish(task))
    assert await due(store, NOON + 100 * MINUTE) == []


async def test_a_worker_that_lost_its_lease_cannot_finish_the_task(store):
    await store.commit(Wake("jobs", "a", NOON))
    [lost] = await due(store, lease=0)
    [taken] = await due(store)
    await store.commit(Finish(lost))
    await store.commit(Finish(taken, NOON, failed=True))
    [third] = await due(store)
    await store.commit(Finish(third, NOON))
    assert [task.attempt for task in (lost, taken, third, *await due(store))] == [1, 2, 3, 1]


async def test_a_log_takes_only_its_next_position(store):
    await store.commit(Append("log", 1, b"one"))
    for position in (1, 3):
        with pytest.raises(Conflict):
            await store.commit(Append("log", position, b"wrong"))
    await store.commit(Append("log", 2, b"two"))
    assert await store.read_log("log") == [b"one", b"two"]
    assert await store.read_log("log", after=1, limit=1) == [b"two"]


async def test_a_poisonous_message_is_set_aside_and_blocks_nothing(store, clock, monkeypatch):
    monkeypatch.setattr(workers, "LEASE", 0)
    handled = []

    async def handle(body):
        handled.append(int(body))

    await store.commit(Enqueue("q", b"poison"), Enqueue("q", b"7"))
    worker = asyncio.create_task(workers.consume(store, clock, "q", handle, concurrency=1))
    await eventually(lambda: handled == [7])
    worker.cancel()
    assert [item.body async for item in workers.SET_ASIDE.each(store, "all")] == ["poison"]


async def test_the_sandbox_never_shares_a_store_with_slack(store_url):
    async with open_store(store_url, serving="slack"):
        pass
    with pytest.raises(StoreError, match="never share"):
        async with open_store(store_url, serving="sandbox"):
            pass


async def test_a_newer_format_is_refused(store, store_url):
    await store.commit(LABELS.put(replace(await LABELS.get(store, "store"), format=FORMAT + 1)))
    with pytest.raises(StoreError, match="upgrade opdiag"):
        async with open_store(store_url):
            pass


async def test_a_second_server_on_one_file_is_refused_and_the_next_takes_over_its_work(tmp_path):
    url = f"sqlite:///{tmp_path}/opdiag.db"
    async with open_store(url, serving="slack") as first:
        await first.commit(Wake("jobs", "a", NOON))
        await due(first)
        with pytest.raises(StoreError, match="another opdiag"):
            async with open_store(url, serving="slack"):
                pass
    async with open_store(url, serving="slack") as second:
        assert [task.key for task in await due(second)] == ["a"]

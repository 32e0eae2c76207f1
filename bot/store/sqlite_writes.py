"""Each kind of write as SQL. Statements are few, since every one passes the interpreter to the event loop and back."""

import math
import sqlite3
import time
from collections.abc import Sequence

from bot.store.base import Ack, Append, Conflict, Delete, Enqueue, Finish, Message, Put, Renew, Task, Wake, Write


def apply_all(db: sqlite3.Connection, writes: Sequence[Write]) -> None:
    """All of them or, with a `Conflict`, none. One that conflicts changes nothing, so the first needs no undoing."""
    undoable = any(isinstance(write, Put | Delete | Append) for write in writes[1:])
    if undoable:
        db.execute("SAVEPOINT writes")
    try:
        for write in writes:
            _apply(db, write)
    except Conflict:
        if undoable:
            db.execute("ROLLBACK TO writes")  # the transaction's end releases it
        raise
    if undoable:
        db.execute("RELEASE writes")


def log_length(db: sqlite3.Connection, log: str) -> int:
    return int(db.execute("SELECT max(position) FROM logs WHERE log = ?", (log,)).fetchone()[0] or 0)


def _apply(db: sqlite3.Connection, write: Write) -> None:
    match write:
        case Put():
            _put(db, write)
        case Delete():
            _delete(db, write)
        case Enqueue(queue, body):
            db.execute("INSERT INTO messages (queue, body) VALUES (?, ?)", (queue, body))
        case Ack(message):
            db.execute("DELETE FROM messages WHERE id = ?", (int(message.id),))
        case Wake(agenda, key, at):
            db.execute(
                """INSERT INTO tasks (agenda, key, due, woken) VALUES (:agenda, :key, :at, :at)
                   ON CONFLICT DO UPDATE SET due = min(due, :at), woken = min(woken, :at)""",
                {"agenda": agenda, "key": key, "at": at.timestamp()},
            )
        case Finish():
            _finish(db, write)
        case Renew(job, lease):
            _renew(db, job, lease)
        case Append(log, position, body):
            if position != log_length(db, log) + 1:
                raise Conflict(log)
            db.execute("INSERT INTO logs VALUES (?, ?, ?)", (log, position, body))


def _put(db: sqlite3.Connection, put: Put) -> None:
    key = put.table, put.id
    if put.version:
        query = "UPDATE records SET version = version + 1, body = ? WHERE tbl = ? AND id = ? AND version = ?"
        written = db.execute(query, (put.body, *key, put.version))
    else:
        written = db.execute("INSERT INTO records VALUES (?, ?, 1, ?) ON CONFLICT DO NOTHING", (*key, put.body))
    if not written.rowcount:
        raise Conflict(f"{put.table} {put.id}")
    if put.version:
        db.execute("DELETE FROM entries WHERE tbl = ? AND id = ?", key)
    if put.indexes:
        rows = ", ".join(["(?, ?, ?, ?)"] * len(put.indexes))
        db.execute(f"INSERT INTO entries VALUES {rows}", [part for e in put.indexes.items() for part in (*key, *e)])


def _delete(db: sqlite3.Connection, delete: Delete) -> None:
    key = delete.table, delete.id
    (version,) = db.execute("SELECT version FROM records WHERE tbl = ? AND id = ?", key).fetchone() or (0,)
    if version != delete.version:
        raise Conflict(f"{delete.table} {delete.id}")
    db.execute("DELETE FROM records WHERE tbl = ? AND id = ?", key)
    db.execute("DELETE FROM entries WHERE tbl = ? AND id = ?", key)


def _renew(db: sqlite3.Connection, job: Message | Task, lease: float) -> None:
    if isinstance(job, Message):
        db.execute("UPDATE messages SET received = ? WHERE id = ?", (time.time(), int(job.id)))
    else:
        query = "UPDATE tasks SET held_until = ? WHERE agenda = ? AND key = ? AND lease = ?"
        db.execute(query, (time.time() + lease, job.agenda, job.key, job.lease))


def _finish(db: sqlite3.Connection, finish: Finish) -> None:
    ours = finish.task.agenda, finish.task.key, finish.task.lease
    done = "DELETE FROM tasks WHERE agenda = ? AND key = ? AND lease = ? AND woken = ?"
    if finish.again_at or not db.execute(done, (*ours, math.inf)).rowcount:
        db.execute(
            """UPDATE tasks SET due = min(woken, ?), attempt = attempt * ?, lease = NULL, held_until = 0
               WHERE agenda = ? AND key = ? AND lease = ?""",
            (finish.again_at.timestamp() if finish.again_at else math.inf, finish.failed, *ours),
        )

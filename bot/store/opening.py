"""Open the store that the config names, and make sure that it is one we may use."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Literal

from bot.store.base import Store, StoreError
from bot.store.sqlite import SqliteStore
from bot.store.tables import Stored, Table, retry_conflicts

FORMAT = 1
Workspace = Literal["slack", "sandbox"]


class Label(Stored, frozen=True):
    """What a store says about itself."""

    format: int
    workspace: Workspace


LABELS = Table("label", Label)


def default_store(workspace: Workspace | None) -> str:
    """A file in the user's state folder. Someone who only reads gets the real one, or failing that the sandbox's."""
    folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "opdiag"
    real, sandbox = folder / "opdiag.db", folder / "sandbox.db"
    only_sandbox = workspace is None and sandbox.exists() and not real.exists()
    return f"sqlite:///{sandbox if workspace == 'sandbox' or only_sandbox else real}"


@asynccontextmanager
async def open_store(url: str | None, *, serving: Workspace | None = None) -> AsyncIterator[Store]:
    """`serving` says where this process posts its cards. Without it, the store is opened beside a running bot."""
    url = url or default_store(serving)
    store: Store
    if url.startswith("sqlite:///"):
        store = SqliteStore(Path(url.removeprefix("sqlite:///")), serving=serving is not None)
    else:
        from bot.store.redis import RedisStore  # 0.1 s that SQLite's users need not pay

        store = RedisStore(url)
    try:
        await _check_label(store, serving)
        yield store
    finally:
        await store.close()


@retry_conflicts
async def _check_label(store: Store, serving: Workspace | None) -> None:
    label = await LABELS.get(store, "store")
    if label is None:
        if serving:
            await store.commit(LABELS.put(Label(id="store", format=FORMAT, workspace=serving)))
    elif label.format > FORMAT:
        raise StoreError(f"the store has format {label.format}, and this opdiag reads up to {FORMAT}: upgrade opdiag")
    elif serving and serving != label.workspace:
        owner = "the sandbox" if label.workspace == "sandbox" else "a real Slack workspace"
        raise StoreError(f"the store holds the cards of {owner}, and the two never share one: set another `store:`")

from contextlib import AsyncExitStack

import pytest
import yaml

from bot.cluster import connect
from bot.config import load_config
from bot.fixes.rights import needs
from bot.store import open_store
from tests.bot.fixes.office import ANN, BEN, Office, ScriptedDiagnoser, rbac
from tests.bot.workloads import READ_ALL
from tests.matchers.walk.staging import Stage
from tests.matchers.walk.world import LIBRARY
from tests.support import eventually


@pytest.fixture
def stage(lab, namespace):
    stage = Stage(lab, namespace)
    yield stage
    stage.clear()


@pytest.fixture
async def open_office(lab, clock, tmp_path):
    """await open_office(*actions, **rule). The bot may read, and has no other right than `needs` lists."""
    async with AsyncExitStack() as stack:

        async def start(*actions, config=None, store=f"sqlite:///{tmp_path}/opdiag.db", **rule):
            section = {
                "approvers": [ANN.id, BEN.id],
                "allow": [{"actions": list(actions), "namespaces": ["test-*"], **rule}],
                "verify": {"steady": "0s"},
            }
            (tmp_path / "opdiag.yaml").write_text(yaml.safe_dump({"store": store, "fixes": section | (config or {})}))
            fixes = load_config(tmp_path / "opdiag.yaml").fixes
            kubeconfig = lab.kubeconfig_for(READ_ALL + rbac(need.right for need in needs(fixes)))
            cluster = await stack.enter_async_context(connect(kubeconfig))
            await eventually(cluster.resources)
            opened = await stack.enter_async_context(open_store(store, serving="slack"))
            return Office(opened, ScriptedDiagnoser({"": cluster}, lambda: LIBRARY, clock), fixes)

        yield start

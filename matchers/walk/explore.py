"""Inspect objects, and all that they lead to, concurrently and each once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from matchers import kinds
from matchers.objects import GroupKind, Object, Ref, is_deleting, owner_of
from matchers.probes.changes import installer
from matchers.probes.owners import owners
from matchers.probes.verdicts import Lead
from matchers.probes.view import View
from matchers.walk import others
from matchers.walk.inspection import Inspection
from matchers.walk.pod import inspect_pod
from matchers.walk.resource import inspect_resource
from matchers.walk.workload import inspect_cron_job, inspect_job, inspect_workload

DEPTH_LIMIT = 16
_STARTS_A_ROUND = 25  # of the event loop, which a big namespace would otherwise hold up

_INSPECTORS: dict[GroupKind, Callable[[View, Object, bool], Awaitable[Inspection]]] = {
    **dict.fromkeys((*kinds.LONG_RUNNING, kinds.REPLICA_SET), inspect_workload),
    kinds.JOB: inspect_job,
    kinds.CRON_JOB: inspect_cron_job,
    kinds.POD: inspect_pod,
    kinds.CLAIM: others.inspect_claim,
    kinds.VOLUME: others.inspect_volume,
    kinds.NODE: others.inspect_node,
    kinds.NAMESPACE: others.inspect_namespace,
    kinds.SERVICE: others.inspect_service,
    kinds.INGRESS: others.inspect_ingress,
    kinds.API_SERVICE: others.inspect_api_service,
    kinds.AUTOSCALER: others.inspect_autoscaler,
    kinds.DISRUPTION_BUDGET: others.inspect_budget,
    kinds.VALIDATING_WEBHOOKS: others.inspect_webhooks,
    kinds.MUTATING_WEBHOOKS: others.inspect_webhooks,
}

logger = logging.getLogger(__name__)


class Stop(NamedTuple):
    """One object, looked at in one way."""

    ref: Ref
    narrow: bool = False

    @classmethod
    def of(cls, lead: Lead) -> "Stop":
        return cls(lead.target, lead.narrow)


Map = dict[Stop, Inspection]


async def explore(view: View, starts: Iterable[Ref], seen: Map) -> None:
    """Add to `seen` as it goes, so that a walk which is cut short keeps what it has."""
    async with asyncio.TaskGroup() as tasks:
        for number, ref in enumerate(starts, 1):
            _Explorer(view, seen, tasks).start(Stop(ref), 0)
            if number % _STARTS_A_ROUND == 0:
                await asyncio.sleep(0)


class _Explorer(NamedTuple):
    view: View
    seen: Map
    tasks: asyncio.TaskGroup

    def start(self, stop: Stop, depth: int) -> None:
        if stop in self.seen:
            return
        if depth > DEPTH_LIMIT:
            self.view.unchecked.add(f"stopped at {stop.ref}, {DEPTH_LIMIT} steps from the subject")
            return
        self.seen[stop] = Inspection(health="unknown")
        self.tasks.create_task(self._visit(stop, depth))

    async def _visit(self, stop: Stop, depth: int) -> None:
        self.seen[stop] = inspection = await _inspect(self.view, stop)
        for step in inspection.steps:
            for lead in (step,) if isinstance(step, Lead) else step.leads:
                self.start(Stop.of(lead), depth + 1)


async def _inspect(view: View, stop: Stop) -> Inspection:
    obj = await view.get(stop.ref)
    if obj is None:
        return Inspection(health="gone" if await view.is_absent(stop.ref) else "unknown")
    kind = stop.ref.group_kind
    inspector = _INSPECTORS.get(kind, inspect_resource if kinds.is_custom(kind) else others.inspect_plain)
    if is_deleting(obj) and kind in (*kinds.WORKLOADS, kinds.SERVICE, kinds.INGRESS):
        inspector = others.inspect_plain
    try:
        return replace(await inspector(view, obj, stop.narrow), origin=await _origin(view, obj))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # A snapshot may be written by hand, and a custom resource may hold anything. The other objects still count.
        logger.debug("could not inspect %s", stop.ref, exc_info=True)
        view.unchecked.add(f"could not inspect {stop.ref}: it has an unexpected shape")
        return Inspection(health="unknown")


async def _origin(view: View, obj: Object) -> str:
    """The top owner, since those in between are generated too, and the release that installed it."""
    owner = owner_of(obj)
    above = await owners(view, obj) if owner and kinds.is_custom(owner.group_kind) else []
    if not above:
        return installer(obj)
    top = await view.get(above[-1])
    return f"{above[-1]}, and that from {release}" if top and (release := installer(top)) else str(above[-1])

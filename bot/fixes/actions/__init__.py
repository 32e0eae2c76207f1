"""The catalogue. An action reads the live cluster and returns a plan; it never writes."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime

from bot.fixes.actions import rollout
from bot.fixes.plan import Plan, Refused
from matchers.cluster import Cluster
from matchers.objects import Object, is_deleting
from matchers.report import Fix

Action = Callable[[Cluster, Object, Fix, datetime], Awaitable[Plan]]
"""Given the live target and the time of the proposal. The same state must always give the same plan."""

ACTIONS: Mapping[str, Action] = {
    "restart": rollout.restart,
    "rollback": rollout.rollback,
}


async def plan_for(cluster: Cluster, fix: Fix, proposed_at: datetime) -> Plan:
    """Raises `Refused` if a precondition fails, and `Unreadable` if the cluster cannot say."""
    target = await cluster.get(fix.target)
    if target is None or is_deleting(target):
        raise Refused(f"{fix.target} has been deleted.")
    return await ACTIONS[fix.action](cluster, target, fix, proposed_at)

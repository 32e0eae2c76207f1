"""Restart and roll back: what `kubectl rollout` does, as one guarded patch."""

import copy
from datetime import UTC, datetime

from bot.fixes.plan import Edit, Plan, Refused
from matchers import kinds
from matchers.cluster import Cluster
from matchers.objects import Object, dig
from matchers.report import Fix
from matchers.revisions import RESTARTED_AT, revisions


async def restart(_cluster: Cluster, workload: Object, fix: Fix, proposed_at: datetime) -> Plan:
    if fix.target.group_kind not in kinds.LONG_RUNNING:
        raise Refused(f"A {fix.target.kind} cannot be restarted.")
    template = copy.deepcopy(workload["spec"]["template"])
    annotations = template.setdefault("metadata", {}).setdefault("annotations", {})
    annotations[RESTARTED_AT] = f"{proposed_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return Plan(workload, (_new_template(workload, fix, template),))


async def rollback(cluster: Cluster, deployment: Object, fix: Fix, _proposed_at: datetime) -> Plan:
    """To a pinned revision: "the one before" would be the bad one again after the first time."""
    history = revisions(deployment, await cluster.list(kinds.REPLICA_SET, fix.target.namespace))
    wanted = next((revision for revision in history if str(revision.number) == fix.params["revision"]), None)
    if wanted is None:
        raise Refused(f"{fix.target} no longer has a revision {fix.params['revision']}.")
    current = history[0].number
    undo = Fix("rollback", f"Return to revision {current}", fix.target, {"revision": str(current)})
    return Plan(deployment, (_new_template(deployment, fix, wanted.template),), undo)


def _new_template(workload: Object, fix: Fix, template: Object) -> Edit:
    if dig(workload, "spec", "paused"):
        raise Refused(f"The rollout of {fix.target} is paused, so a change would not take effect.")
    if dig(workload, "spec", "updateStrategy", "type") == "OnDelete":
        raise Refused(f"{fix.target} replaces its pods only when they are deleted, so a change would not take effect.")
    return Edit("/spec/template", workload["spec"]["template"], template)

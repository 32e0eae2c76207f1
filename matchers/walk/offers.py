"""The fixes that a finding offers. Nothing is offered across a hop that only text supports."""

from matchers.probes.changes import Change
from matchers.probes.remedies import Restart
from matchers.report import Fix
from matchers.shell import kubectl_on
from matchers.walk.weigh import Trail


def offers(trail: Trail, change: Change | None) -> tuple[Fix, ...]:
    """`change` is the rollout that the failure began with."""
    if trail.by_text:
        return ()
    fixes = []
    if change and change.back_to:
        fixes.append(
            Fix(
                action="rollback",
                title=f"Roll back {change.target.name} to revision {change.back_to}",
                target=change.target,
                params={"revision": str(change.back_to)},
                command=kubectl_on("rollout undo", change.target, f"--to-revision={change.back_to}"),
            )
        )
    if isinstance(remedy := trail.fault.remedy, Restart):
        fixes.append(Fix("restart", f"Restart {remedy.workload.name}", remedy.workload, command=remedy.command))
    return tuple(fixes)

"""Evict a pod, which honours disruption budgets, or delete it, which does not."""

from bot.fixes.actions.base import Action, Request
from bot.fixes.plan import Deletion, Plan
from matchers.objects import Object, is_deleting
from matchers.report import Fix


async def evict(request: Request) -> Plan:
    return Plan((Deletion(request.target, evict=True),))


async def delete(request: Request) -> Plan:
    return Plan((Deletion(request.target),), caution="A deletion ignores disruption budgets.")


def _has_left(pod: Object, _fix: Fix) -> bool:
    """A StatefulSet's new pod has the old one's name."""
    return not is_deleting(pod)


ACTIONS = {
    "evict-pod": Action("low", evict, _has_left, "The pod is still terminating."),
    "delete-pod": Action("high", delete, _has_left, "The pod is still terminating."),
}

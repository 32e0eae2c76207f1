"""Approve an install or upgrade that the Operator Lifecycle Manager holds back."""

from bot.fixes.actions.base import Action, Request
from bot.fixes.plan import Edit, Plan, Update
from matchers.objects import Object, dig
from matchers.report import Fix


async def approve(request: Request) -> Plan:
    """Bound to the whole spec, which lists what is installed."""
    spec = request.target["spec"]
    caution = f"OLM will install {request.fix.params['versions']}, with the CRDs and the RBAC rights that it asks for."
    return Plan((Update(request.target, (Edit(("spec",), spec, spec | {"approved": True}),)),), caution=caution)


def _is_complete(plan: Object, _fix: Fix) -> bool:
    return bool(dig(plan, "status", "phase") == "Complete")


ACTIONS = {"approve-install-plan": Action("high", approve, _is_complete, "The InstallPlan is not complete.")}

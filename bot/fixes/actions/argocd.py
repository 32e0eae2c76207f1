"""Ask Argo CD to compare an Application with Git again, or to apply it."""

from bot.fixes.actions.base import Action, Request
from bot.fixes.plan import Plan, annotation, update
from matchers.objects import Object, annotations_of, dig
from matchers.remedies.fixes import ARGO_REFRESH
from matchers.report import Fix


async def refresh(request: Request) -> Plan:
    """A hard one, since Argo CD also caches a failure to render."""
    return update(request.target, {annotation(ARGO_REFRESH): "hard"})


def _has_refreshed(application: Object, _fix: Fix) -> bool:
    return bool(application) and ARGO_REFRESH not in annotations_of(application)


async def sync(request: Request) -> Plan:
    """Of the revision that Argo CD last compared: a commit made after the approval does not ride along."""
    application = request.target
    details = {
        "prune": False,
        "revision": dig(application, "status", "sync", "revision"),
        "revisions": dig(application, "status", "sync", "revisions"),
        "syncOptions": dig(application, "spec", "syncPolicy", "syncOptions"),  # Argo CD does not copy them itself
        "syncStrategy": {"hook": {}},
    }
    operation = {
        "initiatedBy": {"username": "opdiag"},
        "sync": {key: value for key, value in details.items() if value is not None},
    }
    caution = "Argo CD will apply all of the Application with its own rights, hooks included. Nothing is pruned."
    return update(application, {("operation",): operation}, caution=caution)


def _has_synced(application: Object, _fix: Fix) -> bool:
    return "operation" not in application and dig(application, "status", "operationState", "phase") == "Succeeded"


ACTIONS = {
    "argocd-refresh": Action("low", refresh, _has_refreshed, "Argo CD has not acted on it."),
    "argocd-sync": Action("high", sync, _has_synced, "The sync has not succeeded."),
}

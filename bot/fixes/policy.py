"""Whether a fix may run, and on whose word. What no rule allows is denied."""

from fnmatch import fnmatchcase

from bot.config.fixes import FixesConfig, Rule
from bot.config.values import SlackId
from bot.fixes.actions import ACTIONS
from bot.fixes.plan import Refused
from matchers.report import Fix


def approvers_for(config: FixesConfig, cluster: str, fix: Fix) -> tuple[SlackId, ...]:
    """The users and groups who may approve it. Raises `Refused` if nobody may."""
    rules = [rule for rule in config.allow if fix.action in ACTIONS and _covers(rule, cluster, fix)]
    if not rules:
        raise Refused(f"No rule in fixes.allow permits {fix.action} in {fix.target.namespace or 'the whole cluster'}.")
    approvers = tuple(dict.fromkeys(approver for rule in rules for approver in rule.approvers or config.approvers))
    if not approvers:
        raise Refused("Nobody is listed in fixes.approvers.")
    return approvers


def _covers(rule: Rule, cluster: str, fix: Fix) -> bool:
    namespace = fix.target.namespace
    # A system namespace must be named outright: nobody who writes "*" is thinking of kube-system.
    by_pattern = not _is_system(namespace) and any(fnmatchcase(namespace, pattern) for pattern in rule.namespaces)
    return (
        fix.action in rule.actions
        and (by_pattern or namespace in rule.namespaces)
        and any(fnmatchcase(cluster, pattern) for pattern in rule.clusters)
    )


def _is_system(namespace: str) -> bool:
    return namespace in ("", "openshift") or namespace.startswith(("kube-", "openshift-"))

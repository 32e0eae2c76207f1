"""Between a custom resource and its operator, in both directions."""

import asyncio

from msgspec.structs import replace

from matchers import kinds
from matchers.causes import Cause
from matchers.conditions import complaints, is_unobserved, words
from matchers.health import trouble
from matchers.objects import Object, Ref, dig, name_of
from matchers.pods import account_of, container_statuses, is_ready
from matchers.probes import logs
from matchers.probes.containers import log_label
from matchers.probes.crosscheck import Reading, Speaker, read_text
from matchers.probes.names import names
from matchers.probes.operators import LOG_WINDOW, operator_of, scaled_to_zero, stale_lease
from matchers.probes.owners import live, pods_of
from matchers.probes.rbac import grants
from matchers.probes.verdicts import Fault, Lead, Weight
from matchers.probes.view import View
from matchers.times import parse_time
from matchers.walk.inspection import Inspection

_RESOURCE_LIMIT = 3
_POD_LIMIT = 3


async def ask_operator(view: View, obj: Object, cause: Cause, weight: Weight) -> Inspection | None:
    """Whether the resource's operator runs, and what it says of it; None if no operator is found.

    An operator that is not at work amounts to `cause`, and has this `weight`.
    """
    operator = await operator_of(view, obj)
    if operator is None:
        return None
    workload, ref, by_text = operator.workload, Ref.of(operator.workload), not operator.certain
    if fault := scaled_to_zero(workload, Ref.of(obj), cause):
        return Inspection(
            (replace(fault, weight=weight, by_text=by_text, confidence="likely" if by_text else "confirmed"),)
        )
    working = [pod for pod in live(await pods_of(view, workload)) if is_ready(pod) and not trouble(pod, view.now)]
    if not working:
        return Inspection((Lead(ref, by_text=by_text, narrow=True, at_most=weight),))
    reads = [
        _read_log(view, obj, ref, pod, status) for pod in working[:_POD_LIMIT] for status in container_statuses(pod)
    ]
    lease, readings = await asyncio.gather(stale_lease(view, workload, cause), asyncio.gather(*reads))
    faults = [fault for reading in readings for fault in reading.faults] + (
        [replace(lease, weight=weight)] if lease else []
    )
    # The lead finds nothing wrong. It brings in the operator's last rollout.
    return Inspection(
        (
            *(replace(fault, via=(ref, *fault.via), by_text=fault.by_text or by_text) for fault in faults),
            Lead(ref, by_text=by_text, narrow=True, at_most=Weight.CIRCUMSTANTIAL),
        ),
        texts=tuple(reading.rest for reading in readings),
    )


async def _read_log(view: View, obj: Object, operator: Ref, pod: Object, status: Object) -> Reading:
    ref = Ref.of(obj)
    if "running" not in dig(status, "state", default={}):
        return Reading()
    log, peers = await asyncio.gather(
        view.log(pod, status["name"], since=view.now - LOG_WINDOW), view.anywhere([ref.group_kind], ref.namespace)
    )
    started, label = parse_time(dig(status, "state", "running", "startedAt")), log_label(pod, status["name"])
    others = set(map(name_of, peers)) - {ref.name}
    about, general = await asyncio.to_thread(
        lambda: logs.split_by_subject(logs.within(log, started, view.now, LOG_WINDOW), ref, others)
    )
    own, shared = await asyncio.gather(
        read_text(view, Speaker(obj, ref, pod, operator), [(label, about)]),
        read_text(view, Speaker(pod, operator, pod, operator), [(label, general)]),
    )
    faults = [*own.faults, *(_loosely(fault, obj) for fault in shared.faults if fault.confidence != "possible")]
    rest = replace(
        own.rest, symptoms=own.rest.symptoms + shared.rest.symptoms, noise=own.rest.noise + shared.rest.noise
    )
    return Reading(tuple(faults), rest)


def _loosely(fault: Fault, obj: Object) -> Fault:
    """An error that names no resource may hold up all of them, or have nothing to do with this one."""
    weight = Weight.SHALLOW if is_unobserved(obj) or not obj.get("status") else Weight.CIRCUMSTANTIAL
    return replace(fault, weight=weight, leads=tuple(replace(lead, at_most=weight) for lead in fault.leads))


async def troubled_resources(view: View, operator: Ref, log: str) -> tuple[Lead, ...]:
    """The unready resources of an operator whose log shows trouble."""
    custom = await view.custom_resources()
    if operator.group_kind not in kinds.LONG_RUNNING or not custom:
        return ()
    own_words = set(words(operator.name))
    likely = [
        entry.group_kind
        for entry in custom
        if entry.kind in log or {entry.kind.lower(), *entry.group.split(".")} & own_words
    ]
    workload = await view.get(operator)
    given = [
        grant for grant in await grants(view, operator.namespace) if workload and account_of(workload) in grant.accounts
    ]
    groups = {group for grant in given for rule in grant.rules for group in rule.get("apiGroups") or ()}
    likely += [entry.group_kind for entry in custom if entry.group in groups and entry.group_kind not in likely]
    unready = [
        obj for obj in await view.anywhere(likely[:20], operator.namespace) if complaints(obj) or not obj.get("status")
    ]
    named = [obj for obj in unready if names(log, name_of(obj))]
    leads = []
    for obj in (named or [obj for obj in unready if complaints(obj)])[:_RESOURCE_LIMIT]:
        manager = await operator_of(view, obj)
        if manager and Ref.of(manager.workload) == operator:
            leads.append(
                Lead(Ref.of(obj), by_text=not manager.certain, at_most=Weight.FIRM if named else Weight.SHALLOW)
            )
    return tuple(leads)

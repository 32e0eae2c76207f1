"""Between a custom resource and its operator, in both directions."""

import asyncio

from msgspec.structs import replace

from matchers import kinds
from matchers.causes import Cause
from matchers.conditions import complaints, is_unobserved, statements, words
from matchers.health import trouble
from matchers.objects import GroupKind, Object, Ref, name_of, namespace_of
from matchers.pods import account_of, container_statuses, is_ready
from matchers.probes import logs
from matchers.probes.containers import log_label
from matchers.probes.crosscheck import Reading, Speaker, claim_of, read_text
from matchers.probes.names import names
from matchers.probes.operators import LOG_WINDOW, Operator, operator_of, scaled_to_zero, stale_lease
from matchers.probes.owners import live, pods_of
from matchers.probes.rbac import grants
from matchers.probes.verdicts import Fault, Lead, Step, Weight
from matchers.probes.view import View
from matchers.walk.inspection import Inspection
from matchers.walk.needs import is_settled

_RESOURCE_LIMIT = 3
_KIND_LIMIT = 20
_POD_LIMIT = 3


async def ask_operator(view: View, obj: Object, cause: Cause, weight: Weight) -> Inspection | None:
    """Whether the resource's operator runs, and what it says of it; None if no operator is found.

    An operator that is not at work amounts to `cause`, and has this `weight`.
    """
    operator = await operator_of(view, obj)
    if operator is None:
        return None
    workload, ref = operator.workload, Ref.of(operator.workload)
    if not (working := await _working(view, workload)):
        return _not_at_work(operator, obj, cause, weight)
    reads = [_read_log(view, obj, ref, pod, status) for pod, status in working]
    lease, readings = await asyncio.gather(stale_lease(view, workload, cause), asyncio.gather(*reads))
    faults = [fault for reading in readings for fault in reading.faults] + (
        [replace(lease, weight=weight)] if lease else []
    )
    steps: tuple[Step, ...] = (*(_through(operator, fault) for fault in faults), _for_its_rollout(operator))
    return Inspection(steps, texts=tuple(reading.rest for reading in readings))


async def stopped_operator(view: View, obj: Object) -> Inspection:
    """A resource that never gets a status cannot complain, so all that shows is whether its operator runs."""
    operator = await operator_of(view, obj)
    if operator is None or not operator.certain or await _working(view, operator.workload):
        return Inspection()
    return _not_at_work(operator, obj, "other", Weight.SHALLOW)


def _not_at_work(operator: Operator, obj: Object, cause: Cause, weight: Weight) -> Inspection:
    by_text = not operator.certain
    if fault := scaled_to_zero(operator.workload, Ref.of(obj), cause):
        return Inspection(
            (replace(fault, weight=weight, by_text=by_text, confidence="likely" if by_text else "confirmed"),)
        )
    return Inspection((Lead(Ref.of(operator.workload), by_text=by_text, narrow=True, at_most=weight),))


async def recent_errors(view: View, obj: Object) -> Inspection:
    """What the operator keeps saying of a resource that calls itself ready. A status can be stale."""
    operator = await operator_of(view, obj)
    if operator is None:
        return Inspection()
    ref, steps, texts = Ref.of(operator.workload), list[Fault](), []
    ready_since = max(filter(None, (statement.since for statement in statements(obj))), default=None)
    for pod, status in await _working(view, operator.workload):
        log, others = await asyncio.gather(logs.recent(view, pod, status, logs.WINDOW), _peers(view, obj))
        text = logs.about(log, Ref.of(obj), others)
        text = logs.since(text, ready_since, view.now) if ready_since else text
        source = (log_label(pod, status["name"]), text)
        reading = await read_text(view, Speaker(obj, Ref.of(obj), pod, ref), [source], recurring=True)
        steps += [_through(operator, fault) for fault in reading.faults]
        texts.append(reading.rest)
    return Inspection((*steps, *([_for_its_rollout(operator)] if steps else [])), texts=tuple(texts))


def _through(operator: Operator, fault: Fault) -> Fault:
    return replace(fault, via=(Ref.of(operator.workload), *fault.via), by_text=fault.by_text or not operator.certain)


def _for_its_rollout(operator: Operator) -> Lead:
    """This lead finds nothing wrong. It brings in what last changed in the operator."""
    return Lead(Ref.of(operator.workload), by_text=not operator.certain, narrow=True, at_most=Weight.CIRCUMSTANTIAL)


async def _working(view: View, workload: Object) -> list[tuple[Object, Object]]:
    """The running containers of the pods that are well, each with its pod."""
    pods = [pod for pod in live(await pods_of(view, workload)) if is_ready(pod) and not trouble(pod, view.now)]
    return [(pod, status) for pod in pods[:_POD_LIMIT] for status in container_statuses(pod) if status.get("ready")]


async def _peers(view: View, obj: Object) -> set[str]:
    return set(map(name_of, await view.anywhere([Ref.of(obj).group_kind], namespace_of(obj)))) - {name_of(obj)}


async def _read_log(view: View, obj: Object, operator: Ref, pod: Object, status: Object) -> Reading:
    ref, label = Ref.of(obj), log_label(pod, status["name"])
    log, others = await asyncio.gather(logs.recent(view, pod, status, LOG_WINDOW), _peers(view, obj))
    about, general = await asyncio.to_thread(lambda: (logs.about(log, ref, others), logs.about_none(log, ref, others)))
    itself = Speaker(pod, operator, pod, operator)
    own, shared, whole = await asyncio.gather(
        read_text(view, Speaker(obj, ref, pod, operator), [(label, about)]),
        read_text(view, itself, [(label, general)]),
        view.match([(label, log)]),
    )
    # A broken image fails every resource, whichever one the log happens to name.
    broken = [claim_of(view, finding, itself) for finding in whole.findings if finding.cause == "version-mismatch"]
    faults = [
        *own.faults,
        *(_loosely(fault, obj) for fault in (*shared.faults, *broken) if fault.confidence != "possible"),
    ]
    rest = replace(
        own.rest, symptoms=own.rest.symptoms + shared.rest.symptoms, noise=own.rest.noise + shared.rest.noise
    )
    return Reading(tuple(faults), rest)


def _loosely(fault: Fault, obj: Object) -> Fault:
    """An error that names no resource may hold up all of them, or have nothing to do with this one."""
    weight = Weight.SHALLOW if is_unobserved(obj) or not obj.get("status") else Weight.CIRCUMSTANTIAL
    return replace(fault, weight=weight, leads=tuple(replace(lead, at_most=weight) for lead in fault.leads))


async def resources_behind(view: View, operator: Ref, log: str) -> tuple[Lead, ...]:
    """For an operator whose log shows trouble: the resources that it names, or else the unready ones."""
    managed = await view.anywhere(await _likely_kinds(view, operator, log), operator.namespace)
    managed.sort(key=is_settled)
    named = [obj for obj in managed if names(log, name_of(obj))]
    leads = []
    for obj in (named or [obj for obj in managed if complaints(obj)])[:_RESOURCE_LIMIT]:
        manager = await operator_of(view, obj)
        if manager and Ref.of(manager.workload) == operator:
            leads.append(
                Lead(Ref.of(obj), by_text=not manager.certain, at_most=Weight.FIRM if named else Weight.SHALLOW)
            )
    return tuple(leads)


async def _likely_kinds(view: View, operator: Ref, log: str) -> list[GroupKind]:
    """The custom kinds that a workload's log, name or rights speak of."""
    custom, workload = await view.custom_resources(), await view.get(operator)
    if not custom or workload is None or operator.group_kind not in kinds.LONG_RUNNING:
        return []
    given = [grant for grant in await grants(view, operator.namespace) if account_of(workload) in grant.accounts]
    groups = {group for grant in given for rule in grant.rules for group in rule.get("apiGroups") or ()}
    own_words = set(words(operator.name))
    spoken = [
        entry for entry in custom if entry.kind in log or own_words & {entry.kind.lower(), *entry.group.split(".")}
    ]
    allowed = [entry for entry in custom if entry.group in groups]
    return list(dict.fromkeys(entry.group_kind for entry in (*spoken, *allowed)))[:_KIND_LIMIT]

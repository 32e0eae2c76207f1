"""Small edits: a custom resource's fields or finalizer, a namespace's label, a node's cordon."""

import json

from msgspec import Struct

from bot.fixes.actions.base import Action, Request
from bot.fixes.plan import Plan, update
from matchers.objects import Object, dig, labels_of
from matchers.remedies import fixes
from matchers.remedies.fields import value_at
from matchers.report import Fix

_LABEL_CAUTIONS = {"openshift.io/run-level": "This label also turns off SCC admission in the namespace."}


class Label(Struct):
    key: str
    value: str | None = None


class Finalizer(Struct):
    finalizer: str


async def set_field(request: Request) -> Plan:
    """Each parameter is a dotted path, and its value is JSON."""
    params = request.fix.params
    undo = fixes.set_field(request.fix.target, {path: value_at(request.target, path.split(".")) for path in params})
    return update(request.target, {tuple(path.split(".")): json.loads(new) for path, new in params.items()}, undo=undo)


def _fields_hold(obj: Object, fix: Fix) -> bool:
    return all(value_at(obj, path.split(".")) == json.loads(new) for path, new in fix.params.items())


async def remove_finalizer(request: Request) -> Plan:
    removed = request.params(Finalizer).finalizer
    rest = [finalizer for finalizer in request.target["metadata"]["finalizers"] if finalizer != removed]
    caution = "The finalizer's clean-up is skipped, so what it would have removed outside the cluster stays."
    return update(request.target, {("metadata", "finalizers"): rest}, caution=caution)


def _finalizer_is_gone(obj: Object, fix: Fix) -> bool:
    return fix.params["finalizer"] not in dig(obj, "metadata", "finalizers", default=[])


async def label_namespace(request: Request) -> Plan:
    label = request.params(Label)
    undo = fixes.label_namespace(request.fix.target, label.key, labels_of(request.target).get(label.key))
    caution = _LABEL_CAUTIONS.get(label.key, "") if label.value else ""
    return update(request.target, {("metadata", "labels", label.key): label.value}, undo=undo, caution=caution)


def _label_holds(namespace: Object, fix: Fix) -> bool:
    return labels_of(namespace).get(fix.params["key"]) == fix.params.get("value")


async def uncordon(request: Request) -> Plan:
    caution = "Someone may have cordoned the node in order to work on it."
    return update(request.target, {("spec", "unschedulable"): None}, caution=caution)


def _takes_pods(node: Object, _fix: Fix) -> bool:
    return bool(node) and not dig(node, "spec", "unschedulable")


ACTIONS = {
    "set-field": Action("high", set_field, _fields_hold, "Something has changed the field again."),
    "remove-finalizer": Action("high", remove_finalizer, _finalizer_is_gone, "The finalizer is still there."),
    "label-namespace": Action("high", label_namespace, _label_holds, "Something has changed the label again."),
    "uncordon": Action("high", uncordon, _takes_pods, "The node has been cordoned again."),
}

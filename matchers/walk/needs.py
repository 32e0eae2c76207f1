"""Across from a custom resource to what it depends on: what its spec refers to, and what its status names."""

import asyncio
from itertools import pairwise

from msgspec.structs import replace

from matchers import kinds
from matchers.conditions import complaints, is_paused, is_unobserved, statements
from matchers.objects import Object, Ref, dig, is_deleting, name_of, namespace_of
from matchers.probes.missing import KIND_LIMIT, missing_reference
from matchers.probes.names import names, strings
from matchers.probes.references import Reference, is_inline, is_related, spec_references
from matchers.probes.remedies import SetField
from matchers.probes.verdicts import Fault, Lead, Step, Weight
from matchers.probes.view import View, quote_spec

REFERENCE_LIMIT = 40
_PASSIVE = (kinds.SECRET, kinds.CONFIG_MAP, kinds.SERVICE_ACCOUNT, kinds.STORAGE_CLASS)


async def needs_of(view: View, obj: Object, said: str) -> list[Step]:
    """`said` is all that the resource's status and events complain of."""
    references = spec_references(obj, await view.resources())[:REFERENCE_LIMIT]
    steps = await asyncio.gather(*(_follow(view, obj, reference, said) for reference in references))
    known = {reference.target for reference in references}
    loose = {lead.target: lead for lead in (*await _namesakes(view, obj), *await _mentioned(view, obj, said))}
    return [*filter(None, steps), *(lead for target, lead in loose.items() if target not in known)]


def is_settled(obj: Object) -> bool:
    return bool(statements(obj)) and not (complaints(obj) or is_unobserved(obj) or is_deleting(obj))


async def _follow(view: View, obj: Object, reference: Reference, said: str) -> Step | None:
    ref = reference.target
    named = names(said, ref.name) and (ref.name != name_of(obj) or ref.kind.lower() in said.lower())
    complained_of = named and ref.kind.lower() in said.lower()
    if ref.group_kind in _PASSIVE and not (reference.required or complained_of):
        return None
    verdict = await missing_reference(view, obj, reference)
    if isinstance(verdict, Fault):
        if not (reference.required or complained_of):
            return None
        evidence = (quote_spec(obj, f"{reference.field} names {ref.name}"),)
        telling = named or ref.kind.lower() in said.lower() or "config" in said.lower()
        return replace(
            verdict, evidence=evidence, weight=Weight.FIRM if telling and reference.required else Weight.SHALLOW
        )
    target = await view.get(ref)
    if target is None or ref.group_kind in _PASSIVE:
        return None
    if not kinds.is_custom(ref.group_kind):
        return Lead(ref, narrow=True)
    if is_settled(target):
        return None
    return _suspended(obj, target) if is_paused(target) else Lead(ref)


def _suspended(obj: Object, target: Object) -> Fault:
    ref = Ref.of(target)
    field = next(key for key in ("suspend", "suspended", "paused", "pause") if dig(target, "spec", key) is True)
    return Fault(
        signature="reference/suspended",
        cause="release-stuck" if is_installer(ref) else "other",
        summary=f"{Ref.of(obj)} depends on {ref}, which is suspended and not ready.",
        culprit=ref,
        evidence=(quote_spec(target, f"{field}: true"),),
        advice="If the reason for suspending it is gone, resume it:",
        remedy=SetField(ref, ("spec", field), False),
    )


def is_installer(ref: Ref) -> bool:
    return ref.group.endswith(("fluxcd.io", "operators.coreos.com")) or (ref.group, ref.kind) == (
        "argoproj.io",
        "Application",
    )


async def _namesakes(view: View, obj: Object) -> list[Lead]:
    """Unready resources whose name is the value of some field, whatever the field is called."""
    values = {value for path, value in strings(obj.get("spec")) if not is_inline(path)} - {name_of(obj)}
    custom = [entry.group_kind for entry in await view.custom_resources()][:KIND_LIMIT] if values else []
    nearby = [other for other in await view.all_of(custom, namespace_of(obj)) if name_of(other) in values]
    return [Lead(Ref.of(other), by_text=True, at_most=Weight.SHALLOW) for other in nearby if complaints(other)]


async def _mentioned(view: View, obj: Object, said: str) -> list[Lead]:
    """Objects that the status names with their kind, or that both status and spec name."""
    ref, lowered = Ref.of(obj), said.lower()
    resources = [entry for entry in await view.resources() if kinds.is_custom(entry.group_kind)]
    resources += [kinds.BUILT_IN[kind] for kind in (*kinds.LONG_RUNNING, kinds.JOB, kinds.CLAIM, kinds.SERVICE)]
    spoken_of = {entry.group_kind for entry in resources if names(lowered, entry.kind.lower())}
    values = {value.rpartition("/")[2] for _, value in strings(obj.get("spec"))}
    family = {entry.group_kind for entry in resources if is_related(entry.group_kind, ref.group_kind)}
    pairs = (pair for word in said.split() for pair in pairwise(word.strip("'\"[](),.:").split("/")))
    keys = {pair for pair in pairs if pair[0].islower()}
    spaces = sorted({namespace_of(obj), *(space for space, _ in keys if names(said, f"{space}/"))})[:4]
    leads = []
    for other in (
        [entry for space in spaces for entry in await view.all_of(sorted(spoken_of | family), space)] if said else ()
    ):
        target = Ref.of(other)
        here = target.namespace in ("", ref.namespace) or (target.namespace, target.name) in keys
        named = here and target != ref and names(said, target.name)
        custom = kinds.is_custom(target.group_kind)
        if named and (target.group_kind in spoken_of or target.name in values) and not (custom and is_settled(other)):
            leads.append(Lead(target, by_text=target.name not in values, narrow=not custom))
    return leads

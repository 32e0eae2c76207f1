"""Rejected credentials, against the Secrets that should hold them. No value is ever shown."""

from msgspec.structs import replace

from matchers import kinds
from matchers.objects import Object, Ref
from matchers.probes.missing import missing_reference
from matchers.probes.names import listed
from matchers.probes.references import Reference, pod_references, spec_references
from matchers.probes.verdicts import Fault
from matchers.probes.view import View, quote_spec


async def secrets_of(view: View, obj: Object) -> list[Reference]:
    custom = kinds.is_custom(Ref.of(obj).group_kind)
    references = spec_references(obj, await view.resources()) if custom else pod_references(obj)
    return [reference for reference in references if reference.target.group_kind == kinds.SECRET]


async def rejected_credentials(view: View, obj: Object, claim: Fault) -> Fault | None:
    secrets = await secrets_of(view, obj)
    if not secrets:
        return None
    for reference in secrets:
        if reference.required and isinstance(fault := await missing_reference(view, obj, reference), Fault):
            summary = f"The credentials of {claim.culprit} are rejected: {fault.summary}"
            return replace(fault, cause=claim.cause, summary=summary)
    used = listed(list(dict.fromkeys(reference.target.name for reference in secrets)), 5)
    return replace(claim, evidence=(quote_spec(obj, f"refers to these Secrets: {used}"),))

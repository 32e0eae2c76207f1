"""Write the report. Every text passes the redactor here, before it is cut to length."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from matchers import kinds
from matchers.objects import Ref
from matchers.probes.changes import Change
from matchers.probes.view import View
from matchers.redact import Redactor
from matchers.report import SUMMARY_LIMIT, Evidence, Finding, Health, Noise, Report, Symptom
from matchers.text.present import WINDOW, shorten
from matchers.walk.explore import Map, Stop
from matchers.walk.offers import offers
from matchers.walk.weigh import Trail

FINDING_LIMIT = 50
_LIST_LIMIT = 8

T = TypeVar("T", Symptom, Noise)


def conclude(view: View, seen: Map, trails: list[Trail], subject: Ref | None, health: Health) -> Report:
    redact = view.library.redact
    if len(trails) > FINDING_LIMIT:
        view.unchecked.add(f"{len(trails) - FINDING_LIMIT} more findings are left out")
    findings = tuple(_finding(trail, seen, redact) for trail in trails[:FINDING_LIMIT])
    texts = [text for _, inspection in sorted(seen.items()) for text in inspection.texts]
    quoted = {line.text for finding in findings for line in finding.evidence}
    # Odd lines in the log of something that works are no news.
    unexplained = [line for text in texts for line in text.unexplained if findings and line.text not in quoted]
    return Report(
        findings=findings,
        symptoms=_each_once(_symptoms(trails, texts, redact)) if findings else (),
        noise=_each_once(entry for text in texts for entry in text.noise),
        unexplained=_evidence(unexplained, redact),
        unchecked=tuple(sorted(map(redact, view.unchecked))),
        subject=subject,
        health="failing" if findings else health,
    )


def _finding(trail: Trail, seen: Map, redact: Redactor) -> Finding:
    fault, chain = trail.fault, _chain(trail)
    inspections = {ref: seen.get(Stop(ref)) or seen.get(Stop(ref, narrow=True)) for ref in chain}
    changes = [inspection.change for inspection in inspections.values() if inspection and inspection.change]
    change = next((change for change in reversed(changes) if change.explains(fault)), None)
    origin = inspection.origin if (inspection := inspections[fault.culprit]) else ""
    advice = f"{fault.advice} `{fault.remedy.command}`" if fault.remedy else fault.advice
    if origin:
        advice += f" {fault.culprit.kind} {fault.culprit.name} comes from {origin}: make any lasting change there."
    on_the_way = [line for symptom in trail.symptoms for line in symptom.evidence[:1]]
    return Finding(
        signature=fault.signature,
        cause=fault.cause,
        confidence=fault.confidence,
        summary=_sentence(fault.summary, redact),
        culprit=fault.culprit,
        evidence=_evidence([*fault.evidence, *on_the_way[-2:]], redact),
        advice=redact(advice.strip()),
        fixes=offers(trail, change),
        chain=chain,
        linked_by_text=trail.by_text,
        changed=redact(_changed(change, changes, fault.culprit)),
    )


def _changed(change: Change | None, changes: list[Change], culprit: Ref) -> str:
    """The rollout, and the release above it if that is what set it off."""
    releases = [entry for entry in changes if kinds.is_custom(entry.target.group_kind) and entry.coincides]
    if not change and culprit.group_kind not in kinds.WORKLOADS:
        return ""
    return " ".join(dict.fromkeys(entry.sentence for entry in (*releases[-1:], change) if entry))


def _chain(trail: Trail) -> tuple[Ref, ...]:
    """From the subject to the culprit, without the detour below it and back."""
    chain: list[Ref] = []
    for ref in trail.chain:
        chain = chain[: chain.index(ref) + 1] if ref in chain else [*chain, ref]
    return tuple(chain)


def _symptoms(trails: list[Trail], texts: list[Report], redact: Redactor) -> Iterable[Symptom]:
    signatures = [trail.fault.signature for trail in trails]
    for trail in trails:
        for fault in trail.symptoms:
            if (
                fault.culprit != trail.fault.culprit
                or fault.leads
                or fault.signature not in ("pod/not-ready", "status/unwell")
            ):
                yield Symptom(
                    signature=fault.signature,
                    summary=_sentence(fault.summary, redact),
                    explained_by=trail.fault.signature,
                )
    for symptom in (symptom for text in texts for symptom in text.symptoms):
        yield symptom if symptom.explained_by in signatures else replace(symptom, explained_by=signatures[0], next="")


def _each_once(entries: Iterable[T]) -> tuple[T, ...]:
    return tuple({entry.summary: entry for entry in entries}.values())[:_LIST_LIMIT]


def _sentence(text: str, redact: Redactor) -> str:
    return shorten(" ".join(redact(text).split()), SUMMARY_LIMIT)


def _evidence(lines: Iterable[Evidence], redact: Redactor) -> tuple[Evidence, ...]:
    distinct = list(dict.fromkeys(lines))[:_LIST_LIMIT]
    return tuple(Evidence(line.source, shorten(redact(line.text), WINDOW + 2), line.count) for line in distinct)

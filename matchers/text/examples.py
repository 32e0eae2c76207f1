"""Run a signature's examples against the whole library."""

from collections.abc import Iterator

from matchers.library import Library, Signature
from matchers.library.format import Example, listed
from matchers.library.template import placeholders
from matchers.library.validate import dangling, faults
from matchers.report import Report
from matchers.text.diagnose import diagnose_text
from matchers.text.read import read


def failures(library: Library, signature: Signature) -> list[str]:
    """All that is wrong with a signature. The library's patterns must compile: see `faults`."""
    return faults(signature) or [*dangling(signature, library.files or library), *_failures(library, signature)]


def _failures(library: Library, signature: Signature) -> Iterator[str]:
    examples = signature.examples
    if not (examples.fires and examples.silent):
        yield "examples: give at least one that fires, and one near miss under `silent`"
    for number, given in enumerate(examples.fires, 1):
        example = Example(given) if isinstance(given, str) else given
        if problem := _misfire(signature, example, diagnose_text(library, [("example", example.text)])):
            yield f"fires #{number}: {problem}\n{_as_seen(example.text)}"
    for number, text in enumerate(examples.silent, 1):
        if _words(signature, diagnose_text(library, [("example", text)])) is not None:
            yield f"silent #{number}: it fired\n{_as_seen(text)}"


def _misfire(signature: Signature, example: Example, report: Report) -> str | None:
    words = _words(signature, report)
    if words is None or (signature.role == "cause" and report.findings[0].signature != signature.id):
        got = [item.signature for items in (report.findings, report.symptoms, report.noise) for item in items]
        return f"got {', '.join(got) or 'nothing'}"
    if signature.role == "noise" and report.findings:
        return f"noise, yet {report.findings[0].signature} is found"
    summary, advice = words
    for name in sorted(placeholders(signature.summary)):
        if f"<{name}>" in summary and f"<{name}>" not in example.text:
            return f"the summary lacks {{{name}}}: give it a fallback, or put it in [[ ]]"
    missing = [said for said in listed(example.says) if said not in summary and said not in advice]
    return f"`{missing[0]}` is not in: {summary} {advice}" if missing else None


def _words(signature: Signature, report: Report) -> tuple[str, str] | None:
    """The summary and the advice, if the signature is reported in its own role."""
    reported = {
        "cause": {finding.signature: (finding.summary, finding.advice) for finding in report.findings},
        "symptom": {symptom.signature: (symptom.summary, symptom.next) for symptom in report.symptoms},
        "noise": {noise.signature: (noise.summary, "") for noise in report.noise},
    }
    return reported[signature.role].get(signature.id)


def _as_seen(text: str) -> str:
    records = [record.text.replace("\n", "\n      ") for record in read(text)]
    return "\n".join(f"    > {record}" for record in records)

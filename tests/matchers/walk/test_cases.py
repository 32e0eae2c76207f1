"""Each case must give its cause from its subject, beside unrelated faults, with no subject, and from a saved folder."""

import pytest

from matchers.objects import Ref
from matchers.snapshot import load_snapshot, save_snapshot
from matchers.snapshot.capture import capture
from matchers.walk import diagnose
from tests.matchers.walk.cases import CASES, conventions, network, platform, resources  # noqa: F401 (they register the cases)
from tests.matchers.walk.world import LIBRARY, NO_IMAGE, NOW, OOM, World, crashing, unready, verdict

each_case = pytest.mark.parametrize("name", CASES)
# Two things are broken in these, so which comes first depends on the subject.
TWO_FAULTS = {
    "a_cause_of_its_own_keeps_the_walk_from_the_owners_other_parts",
    "resources_that_only_read_a_missing_secret_are_not_its_makers",
}


def build(name):
    world = World()
    return world, CASES[name][0](world)


def add_unrelated_faults(w):
    w.workload("shop/stray-batch", OOM)
    w.workload("infra/stray-operator", NO_IMAGE)
    w.service("shop/stray-batch", ip="10.96.9.9")
    w.claim("shop/stray-claim", "stray-class", size="9Ti")
    w.webhook("stray", "infra/stray-hook")
    w.node("stray-node", up=False, taints=[{"key": "stray", "effect": "NoSchedule"}])
    owner = w.resource("Stray", "shop/stray", unready("x509: certificate has expired"))
    w.workload("shop/stray-web", crashing(), log="panic: runtime error: index out of range", owner=owner)


@each_case
async def test_from_the_subject(name):
    world, subject = build(name)
    report = await world.diagnose(subject)
    _, expected, words = CASES[name]
    assert [verdict(finding) for finding in report.findings][:1] == [expected]
    finding = report.findings[0]
    assert all(word in finding.summary for word in words), finding.summary
    assert finding.culprit.name in finding.summary + finding.advice
    assert finding.evidence
    assert finding.advice
    assert "[redacted]" not in finding.summary + finding.advice
    assert finding.chain[-1] == finding.culprit
    assert finding.chain[0] == Ref.of(subject) or subject["kind"] == "Namespace"
    assert (report.health, report.unchecked) == ("failing", ())


@each_case
async def test_an_unrelated_fault_is_never_taken_for_the_cause(name):
    world, subject = build(name)
    add_unrelated_faults(world)
    findings = (await world.diagnose(subject)).findings
    assert verdict(findings[0]) == CASES[name][1]
    assert subject["kind"] == "Namespace" or not any("stray" in finding.culprit.name for finding in findings)


@each_case
async def test_with_no_subject(name):
    world, subject = build(name)
    found = [verdict(finding) for finding in (await world.diagnose(subject["metadata"].get("namespace"))).findings]
    assert CASES[name][1] in (found if name in TWO_FAULTS else found[:1])


@each_case
async def test_a_saved_snapshot_gives_the_same_report(name, tmp_path):
    world, subject = build(name)
    namespace = subject["metadata"].get("namespace", "")
    save_snapshot((await capture(world.snapshot(), namespace, LIBRARY, NOW))[0], tmp_path)
    saved = load_snapshot(tmp_path)
    assert await diagnose(saved, Ref.of(subject), LIBRARY, saved.now) == await world.diagnose(subject)

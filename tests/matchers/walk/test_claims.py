"""What is said of a claim that does not bind."""

from matchers import kinds
from matchers.objects import Ref
from matchers.snapshot import Snapshot
from matchers.walk import diagnose
from tests.matchers.walk.world import LIBRARY, NOW, World, verdict


async def test_the_first_evidence_shows_both_sides():
    w = World()
    w.storage_class(mode="Immediate")
    w.volume("small", size="1Gi")
    [finding] = (await w.diagnose(w.claim("shop/data"))).findings
    assert finding.evidence[0].text == (
        "asks for 5Gi, ReadWriteOnce, class local; volume small offers 1Gi, ReadWriteOnce, class local"
    )


async def test_a_missing_class_is_found_when_the_volumes_cannot_be_read():
    w = World()
    claim = w.claim("shop/data", "fast")
    w.event(claim, "ProvisioningFailed", 'storageclass.storage.k8s.io "fast" not found')
    captured = {kind: [""] for kind in kinds.BUILT_IN if kind != kinds.VOLUME}
    report = await diagnose(Snapshot(w.objects, w.logs, now=NOW, captured=captured), Ref.of(claim), LIBRARY, NOW)
    assert [verdict(finding) for finding in report.findings] == ["missing-object StorageClass/fast"]

"""Failures recorded on the real node. Statuses and events are real; the application's log lines are invented."""

from pathlib import Path

import pytest

from matchers.library import load_library
from matchers.objects import Ref
from matchers.snapshot import load_snapshot
from matchers.walk import diagnose, diagnose_namespace, root_owner

RECORDED = Path(__file__).parent / "recorded"
LIBRARY = load_library()
CASES = {
    "bad-rollout": ("invalid-config", "Deployment/operator", "-sync-period"),
    "ephemeral-eviction": ("node-unhealthy", "Deployment/operator", 'exceeds the limit "1Mi"'),
    "image-pull": ("image-pull-failed", "Deployment/operator", "connection refused"),
    "insufficient-cpu": ("unschedulable", "Deployment/operator", "requests 512 of cpu"),
    "limitrange-max": ("quota-exceeded", "Deployment/operator", "memory 1Gi (at most 256Mi)"),
    "liveness-probe": ("probe-failed", "Deployment/operator", "liveness probe"),
    "local-path-missing": ("volume-mount-failed", "PersistentVolume/local-path-missing", "/mnt/disks/ssd1"),
    "missing-entrypoint": ("exec-failed", "Deployment/operator", "/manager"),
    "missing-secret-key": ("missing-object", "Secret/db-credentials", "no key password"),
    "missing-secret-volume": ("missing-object", "Secret/webhook-server-cert", "does not exist"),
    "missing-serviceaccount": ("missing-object", "ServiceAccount/controller-manager", "does not exist"),
    "missing-storageclass": ("missing-object", "StorageClass/fast-ssd", "does not exist"),
    "namespace-terminating": ("stuck-deletion", "Widget/main", "lab.example.com/cleanup"),
    "no-default-storageclass": ("volume-unbound", "PersistentVolumeClaim/data-db-0", "no default"),
    "node-selector": ("unschedulable", "Deployment/operator", "pool=infra"),
    "oom-killed": ("out-of-memory", "Deployment/operator", "32Mi"),
    "pod-security": ("pod-security-denied", "Deployment/operator", "restricted"),
    "pvc-terminating": ("stuck-deletion", "PersistentVolumeClaim/data-db-0", "pod db-0"),
    "quota-exceeded": ("quota-exceeded", "ResourceQuota/compute", "100Mi"),
    "read-only-root": ("file-permission", "Deployment/operator", "/k8s-webhook-server"),
    "run-as-non-root": ("pod-security-denied", "Deployment/operator", "runAsNonRoot"),
    "rwo-claim-rwx-volume": ("volume-unbound", "PersistentVolumeClaim/data-db-0", "offers ReadWriteMany"),
    "webhook-no-endpoints": ("webhook-unreachable", "Service/operator-webhook", "app=operator-webhook"),
}
OPERATOR = Ref("Deployment", "bad-rollout", "operator", "apps")


@pytest.mark.parametrize("name", CASES)
async def test_the_namespace_and_each_of_its_workloads_and_pods_give_the_one_cause(name):
    snapshot = load_snapshot(RECORDED / name)
    cause, culprit, words = CASES[name]
    subjects = [ref for ref in snapshot.objects if ref.kind in ("Namespace", "Deployment", "StatefulSet", "Pod")]
    assert subjects
    for subject in subjects:
        report = await diagnose(snapshot, subject, LIBRARY, snapshot.now)
        (finding,) = report.findings
        assert (finding.cause, f"{finding.culprit.kind}/{finding.culprit.name}") == (cause, culprit)
        assert words in finding.summary
        assert (report.subject, report.health) == (subject, "failing")
        assert finding.chain[-1] == finding.culprit


async def test_a_healthy_namespace_is_silent():
    snapshot = load_snapshot(RECORDED / "healthy")
    report = await diagnose_namespace(snapshot, "healthy", LIBRARY, snapshot.now)
    assert (report.troubled, report.health) == (False, "healthy")


async def test_a_bad_rollout_says_what_changed_and_offers_the_revision_before():
    snapshot = load_snapshot(RECORDED / "bad-rollout")
    (finding,) = (await diagnose(snapshot, OPERATOR, LIBRARY, snapshot.now)).findings
    assert "env.SYNC_PERIOD from 30s to often" in finding.changed
    (fix,) = finding.fixes
    assert (fix.action, fix.target, fix.params) == ("rollback", OPERATOR, {"revision": "1"})
    assert fix.command == "kubectl -n bad-rollout rollout undo deployment/operator --to-revision=1"


@pytest.mark.parametrize("pod", ["operator-76c789cf-5998g", "operator-76c789cf-gone1", "operator-deleted-gone1"])
async def test_a_pod_belongs_to_its_deployment_even_after_it_has_gone(pod):
    assert await root_owner(load_snapshot(RECORDED / "bad-rollout"), Ref("Pod", "bad-rollout", pod)) == OPERATOR


async def test_a_claim_belongs_to_the_workload_that_uses_it():
    claim = Ref("PersistentVolumeClaim", "healthy", "data-db-0")
    assert await root_owner(load_snapshot(RECORDED / "healthy"), claim) == Ref("StatefulSet", "healthy", "db", "apps")

"""One symptom, "waiting for the database", and the causes behind it, each on the real control plane."""

import pytest

from tests.matchers.walk.staging import CRASHING

WAITING = "TASK [installer : Wait for Database to initialize if managed DB] ****\n" * 2
CLAIM = "PersistentVolumeClaim/data-demo-postgres-0"
POSTGRES = "StatefulSet/demo-postgres"
ON_THE_NODE = {
    "required": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "Exists"}]}]}
}
LARGE = {"requests": {"cpu": "500m", "memory": "2Gi"}, "limits": {"cpu": "500m", "memory": "2Gi"}}


@pytest.fixture
def awx(stage):
    status = {
        "conditions": [{"type": "Running", "status": "True", "reason": "Running", "message": "Running reconciliation"}]
    }
    stage.workload("Deployment", "awx-operator-controller-manager")
    stage.run("awx-operator-controller-manager", log=WAITING)
    return stage.resource(
        "awx.ansible.com/v1beta1", "AWX", "demo", spec={"postgres_resource_requirements": LARGE}, status=status
    )


def volume(stage, suffix="", *, mode="ReadWriteOnce", size="10Gi", **spec):
    if not stage.shared:
        stage.create("storage.k8s.io/v1", "StorageClass", stage.namespace, provisioner="kubernetes.io/no-provisioner")
    spec |= {"storageClassName": stage.namespace, "accessModes": [mode], "capacity": {"storage": size}}
    stage.create(
        "v1",
        "PersistentVolume",
        stage.namespace + suffix,
        spec=spec | {"local": {"path": "/mnt/awx"}, "nodeAffinity": ON_THE_NODE},
    )


def postgres(stage, awx, storage_class=True, **container):
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "8Gi"}}}
    claim |= {"storageClassName": stage.namespace} if storage_class else {}
    container["volumeMounts"] = [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]
    spec = {"volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}]}
    stage.workload(
        "StatefulSet",
        "demo-postgres",
        owner=awx,
        container=container,
        pod={"securityContext": {"runAsUser": 26}},
        spec=spec,
    )


async def test_the_only_free_volume_has_another_access_mode(stage, awx):
    volume(stage, mode="ReadWriteMany")
    postgres(stage, awx)
    finding = await stage.finding(awx, f"volume-unbound {CLAIM}")
    assert "asks for ReadWriteOnce" in finding.summary
    assert "offers ReadWriteMany" in finding.summary
    assert [ref.kind for ref in finding.chain] == ["AWX", "StatefulSet", "Pod", "PersistentVolumeClaim"]

    operator = stage.lab.get("deployment", "awx-operator-controller-manager", stage.namespace)
    assert (await stage.finding(operator, f"volume-unbound {CLAIM}")).summary == finding.summary


async def test_there_is_no_volume_and_no_default_class(stage, awx):
    postgres(stage, awx, storage_class=False)
    finding = await stage.finding(awx, f"volume-unbound {CLAIM}")
    assert "no default" in finding.summary
    assert "external database" in finding.advice


async def test_the_class_has_no_provisioner_installed(stage, awx):
    stage.create("storage.k8s.io/v1", "StorageClass", stage.namespace, provisioner="ebs.csi.aws.com")
    postgres(stage, awx)
    assert "none seems to be installed" in (await stage.finding(awx, f"volume-unbound {CLAIM}")).summary


async def test_after_an_upgrade_the_new_claim_fits_no_volume(stage, awx):
    volume(stage, size="2Gi")
    postgres(stage, awx)
    finding = await stage.finding(awx, f"volume-unbound {CLAIM}")
    assert "asks for 8Gi" in finding.summary
    assert "holds 2Gi" in finding.summary
    assert "never bound" in finding.advice


async def test_the_deleted_claim_is_still_in_use(stage, awx):
    volume(stage)
    postgres(stage, awx)
    stage.run("demo-postgres")
    stage.lab.kubectl("delete", "-n", stage.namespace, CLAIM, "--wait=false")
    finding = await stage.finding(awx, f"stuck-deletion {CLAIM}")
    assert "Leave the finalizer alone" in finding.advice
    assert f"kubectl -n {stage.namespace} delete pod/demo-postgres-0" in finding.advice


async def test_the_requests_are_above_the_limit_range(stage, awx):
    stage.create("v1", "LimitRange", "small", spec={"limits": [{"type": "Container", "max": {"memory": "1Gi"}}]})
    volume(stage)
    postgres(stage, awx, resources=LARGE)
    finding = await stage.finding(awx, f"quota-exceeded {POSTGRES}")
    assert "memory 2Gi (at most 1Gi)" in finding.summary
    assert f"AWX {stage.namespace}/demo" in finding.advice


async def test_the_host_path_is_missing(stage, awx):
    volume(stage)
    postgres(stage, awx)
    stage.run(
        "demo-postgres", {"ready": False, "restartCount": 0, "state": {"waiting": {"reason": "ContainerCreating"}}}
    )
    message = (
        f'MountVolume.NewMounter initialization failed for volume "{stage.namespace}" : path "/mnt/awx" does not exist'
    )
    stage.warn(stage.pod("demo-postgres"), "FailedMount", message)
    finding = await stage.finding(awx, f"volume-mount-failed PersistentVolume/{stage.namespace}")
    assert "Create /mnt/awx on that node, owned by user 26" in finding.advice


async def test_the_host_path_has_the_wrong_owner(stage, awx):
    volume(stage)
    postgres(stage, awx)
    stage.run(
        "demo-postgres",
        CRASHING,
        "mkdir: cannot create directory '/var/lib/postgresql/data/pgdata': Permission denied\n",
    )
    advice = (await stage.finding(awx, f"file-permission {POSTGRES}")).advice
    assert "host path /mnt/awx" in advice
    assert "owned by user 26" in advice


async def test_the_data_belongs_to_an_older_postgres(stage, awx):
    volume(stage)
    postgres(stage, awx)
    log = (
        "FATAL:  database files are incompatible with server\n"
        "DETAIL:  The data directory was initialized by PostgreSQL version 12, which is not compatible with this version 13.8.\n"
    )
    stage.run("demo-postgres", CRASHING, log)
    assert "12" in (await stage.finding(awx, f"data-incompatible {POSTGRES}")).summary


async def test_nginx_cannot_open_an_ipv6_socket(stage, awx):
    stage.workload("Deployment", "demo-web", owner=awx)
    stage.run(
        "demo-web",
        CRASHING,
        "nginx: [emerg] socket() [::]:8052 failed (97: Address family not supported by protocol)\n",
    )
    advice = (await stage.finding(awx, "bind-failed Deployment/demo-web")).advice
    assert """patch awx.awx.ansible.com/demo --type=merge -p '{"spec": {"ipv6_disabled": true}}'""" in advice


async def test_the_init_container_fails_beside_an_old_awx(stage, awx):
    init = [{"name": "init", "image": "quay.io/ansible/awx-ee:latest"}]
    stage.workload("Deployment", "demo", owner=awx, pod={"initContainers": init})
    stage.run(
        "demo",
        CRASHING,
        "receptor: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by receptor)\n",
        init="init",
    )
    finding = await stage.finding(awx, "exec-failed Deployment/demo")
    assert any("awx-ee:latest" in line.text for line in finding.evidence)
    assert "matching versions" in finding.advice

"""The other reference incidents, and a diagnosis with few rights, on the real control plane."""

import msgspec

from tests.matchers.walk.staging import CRASHING
from tests.support import eventually

CHUNKED = (
    '{"level":"error","logger":"runner","msg":"Traceback (most recent call last):\\n  File \\"/usr/lib/python3.9/site-packages/'
    "urllib3/connectionpool.py\\\", line 496, in _make_request\\nTypeError: request() got an unexpected keyword argument 'chunked'\"}\n"
)


async def test_kiali_names_the_image_and_the_release_and_is_well_again_after_the_rollback(stage):
    release = {"helm.toolkit.fluxcd.io/name": "kiali", "helm.toolkit.fluxcd.io/namespace": "platform"}
    operator = stage.workload("Deployment", "kiali-operator", meta={"labels": release})
    stage.run("kiali-operator")
    stage.lab.kubectl(
        "set", "image", "-n", stage.namespace, "deployment/kiali-operator", "main=registry.test/kiali-operator:2"
    )
    stage.run("kiali-operator", log=CHUNKED * 2, image=":2")

    finding = await stage.finding(operator, "version-mismatch Deployment/kiali-operator")
    assert "image from registry.test/kiali-operator:1 to registry.test/kiali-operator:2" in finding.changed
    assert "HelmRelease platform/kiali" in finding.advice
    (fix,) = finding.fixes
    stage.lab.kubectl(*fix.command.split()[1:])

    async def recovering():
        return (await stage.diagnose(operator)).health in ("progressing", "healthy")

    await eventually(recovering)


async def test_minio_names_the_secrets_and_where_it_may_read_them_the_missing_key(stage):
    spec = {"configuration": {"name": "root-env"}, "users": [{"name": "uploader"}], "pools": [{"servers": 1}]}
    tenant = stage.resource(
        "minio.min.io/v2", "Tenant", "photos", spec=spec, status={"currentState": "Provisioning initial users"}
    )
    stage.create("v1", "Secret", "root-env", stringData={"config.env": "export MINIO_ROOT_USER=never-shown"})
    stage.workload("Deployment", "minio-operator")
    error = "Failed to get storage info: The Access Key Id you provided does not exist in our records."
    stage.run("minio-operator", log=f"'{stage.namespace}/photos' {error}\n" * 2)

    finding = await stage.finding(tenant, "authentication-failed Secret/root-env")
    assert "lacks MINIO_ROOT_PASSWORD in config.env" in finding.summary
    assert b"never-shown" not in msgspec.json.encode(finding)

    readable = [("", ["pods", "pods/log", "events"]), ("apps", ["*"]), ("minio.min.io", ["*"])]
    rules = [{"apiGroups": [group], "resources": resources, "verbs": ["get", "list"]} for group, resources in readable]
    limited = stage.lab.kubeconfig_for(rules, stage.namespace)
    finding = await stage.finding(tenant, "authentication-failed Tenant/photos", limited)
    assert all(words in finding.advice for words in ("root-env", "uploader", "a pool with no name"))
    assert any("root-env: forbidden" in line for line in (await stage.diagnose(tenant, limited)).unchecked)


async def test_openshift_checks_the_run_level_label(stage):
    operator = stage.workload("Deployment", "cluster-version-operator")
    line = f'error running apply for service "{stage.namespace}/metrics" (7 of 90): services "metrics" is forbidden: caches not synchronized\n'
    stage.run("cluster-version-operator", log=line * 2)
    finding = await stage.finding(operator, f"control-plane-unavailable Namespace/{stage.namespace}")
    assert "SCC admission" in finding.advice

    stage.lab.kubectl(*finding.advice.split("`")[1].split()[1:])
    finding = await stage.finding(operator, "control-plane-unavailable Deployment/cluster-version-operator")
    assert "already has" in finding.advice


async def test_etcd_names_the_stateful_set_and_its_helm_release(stage):
    etcd = stage.workload(
        "StatefulSet", "registry-etcd", meta={"annotations": {"meta.helm.sh/release-name": "registry"}}
    )
    stage.run(
        "registry-etcd", log='{"level":"warn","msg":"failed to apply request","error":"auth: user name is empty"}\n' * 3
    )
    assert (
        "Helm release registry" in (await stage.finding(etcd, "authentication-failed StatefulSet/registry-etcd")).advice
    )


async def test_a_denied_verb_is_checked_against_the_bindings_and_the_advice_cures_it(stage):
    stage.create("v1", "ServiceAccount", "sync")
    sync = stage.workload("Deployment", "sync", pod={"serviceAccountName": "sync"})
    user = f"system:serviceaccount:{stage.namespace}:sync"
    line = f'ERROR leases.coordination.k8s.io is forbidden: User "{user}" cannot list resource "leases" in API group "coordination.k8s.io" in the namespace "{stage.namespace}"\n'
    stage.run("sync", log=line * 2)
    for command in (await stage.finding(sync, "rbac-denied ServiceAccount/sync")).advice.split("`")[1::2]:
        stage.lab.kubectl(*command.split()[1:])
    assert stage.lab.kubectl("auth", "can-i", "list", "leases", "-n", stage.namespace, "--as", user).strip() == "yes"
    report = await stage.diagnose(sync)
    assert (report.findings, report.health) == ((), "healthy")
    assert "allows it now" in report.noise[0].summary


async def test_a_dead_webhook_leads_to_its_own_pods(stage):
    stage.workload("Deployment", "guard")
    stage.run("guard", CRASHING | {"lastState": {"terminated": {"exitCode": 137, "reason": "OOMKilled"}}})
    stage.create("v1", "Service", "guard", spec={"selector": {"app": "guard"}, "ports": [{"port": 443}]})
    hook = {
        "name": f"{stage.namespace}.acme.test",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": stage.namespace}},
        "clientConfig": {"service": {"namespace": stage.namespace, "name": "guard"}},
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}],
    }
    stage.create("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", stage.namespace, webhooks=[hook])
    app = stage.workload("Deployment", "app", spec={"replicas": 30})  # some come after the webhook is in force
    finding = await stage.finding(app, "out-of-memory Deployment/guard")
    assert [ref.kind for ref in finding.chain] == [
        "Deployment",
        "ValidatingWebhookConfiguration",
        "Service",
        "Deployment",
    ]
    assert not finding.linked_by_text


async def test_a_stateful_sets_rollout_is_named_but_not_rolled_back(stage):
    db = stage.workload("StatefulSet", "db")
    stage.pod("db")
    stage.lab.kubectl("set", "image", "-n", stage.namespace, "statefulset/db", "main=registry.test/db:2")
    await eventually(lambda: stage.lab.get("statefulset", "db", stage.namespace)["status"]["observedGeneration"] == 2)
    stage.lab.kubectl("delete", "pod", "db-0", "-n", stage.namespace, "--force")
    stage.run("db", {"ready": False, "restartCount": 0, "state": {"waiting": {"reason": "ErrImagePull"}}}, image=":2")
    finding = await stage.finding(db, "image-pull-failed StatefulSet/db")
    assert "image from registry.test/db:1 to registry.test/db:2" in finding.changed
    assert not finding.fixes

"""Claims, nodes, limits and probes, seen from above."""

from tests.matchers.walk.cases import case
from tests.matchers.walk.world import (
    CREATING,
    NO_IMAGE,
    OOM,
    condition,
    crashing,
    ended,
    mounts_claim,
    running,
)

NO_VOLUME = "0/1 nodes are available: 1 node(s) didn't find available persistent volumes to bind."
NO_NODE = "0/2 nodes are available."


def on_node(name):
    return {
        "required": {
            "nodeSelectorTerms": [
                {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [name]}]}
            ]
        }
    }


def database(w, state, **more):
    owner = w.resource("Database", "shop/orders", {"phase": "Creating"})
    w.workload("shop/db", state, kind="StatefulSet", owner=owner, **more)
    return owner


@case("volume-unbound PersistentVolume/disk", "an earlier claim")
def a_volume_is_still_reserved(w):
    w.storage_class()
    w.claim("shop/data")
    w.volume("disk", phase="Released", claimRef={"namespace": "shop", "name": "data", "uid": "earlier"})
    return database(w, NO_VOLUME, spec=mounts_claim("data"))


@case("volume-unbound PersistentVolume/disk", "node-gone")
def a_free_volume_is_on_a_node_that_is_gone(w):
    w.storage_class()
    w.claim("shop/data")
    w.volume("disk", nodeAffinity=on_node("node-gone"))
    return database(w, NO_VOLUME, spec=mounts_claim("data"))


@case("volume-unbound PersistentVolumeClaim/data", "has class slow")
def the_only_volume_is_of_another_class(w):
    w.storage_class()
    w.claim("shop/data")
    w.volume("disk", "slow")
    return database(w, NO_VOLUME, spec=mounts_claim("data"))


@case("out-of-memory Deployment/ebs-csi-controller")
def the_provisioner_crashes(w):
    w.storage_class("gp3", "ebs.csi.aws.com", "Immediate")
    w.claim("shop/data", "gp3")
    w.workload("kube-system/ebs-csi-controller", OOM)
    return database(w, "pod has unbound immediate PersistentVolumeClaims", spec=mounts_claim("data"))


@case("quota-exceeded PersistentVolumeClaim/data")
def the_cloud_has_no_quota_for_a_disk(w):
    w.storage_class("ssd", "pd.csi.storage.gke.io", "Immediate")
    w.event(
        w.claim("shop/data", "ssd"),
        "ProvisioningFailed",
        "failed to provision volume with StorageClass \"ssd\": rpc error: code = Internal desc = googleapi: Error 403: Quota 'SSD_TOTAL_GB' exceeded.  Limit: 500.0 in region europe-west4., quotaExceeded",
    )
    return database(w, "pod has unbound immediate PersistentVolumeClaims", spec=mounts_claim("data"))


@case("missing-object PersistentVolumeClaim/data")
def a_claim_is_missing(w):
    return database(w, '0/1 nodes are available: persistentvolumeclaim "data" not found.', spec=mounts_claim("data"))


@case("unschedulable StatefulSet/db", "64")
def a_claim_that_waits_for_its_pod_is_not_the_cause(w):
    w.storage_class()
    w.claim("shop/data")
    w.volume("disk")
    return database(
        w,
        "0/1 nodes are available: 1 Insufficient cpu.",
        spec=mounts_claim("data"),
        container={"resources": {"requests": {"cpu": "64"}}},
    )


@case("unschedulable Node/node-b", "cordoned")
def the_node_with_the_data_is_cordoned(w):
    w.node("node-b", unschedulable=True)
    w.claim("shop/data", phase="Bound", volume="disk")
    w.volume("disk", phase="Bound", nodeAffinity=on_node("node-b"))
    return database(
        w,
        "0/2 nodes are available: 1 node(s) had volume node affinity conflict, 1 node(s) were unschedulable.",
        spec=mounts_claim("data"),
    )


@case("node-unhealthy Node/node-b")
def the_only_selected_node_is_down(w):
    w.node(
        "node-b",
        up=False,
        labels={"pool": "db"},
        taints=[{"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}],
    )
    return database(w, NO_NODE, spec={"nodeSelector": {"pool": "db"}})


@case("unschedulable StatefulSet/db", "dedicated=gpu:NoSchedule")
def a_taint_is_not_tolerated(w):
    w.node("node-b", labels={"pool": "db"}, taints=[{"key": "dedicated", "value": "gpu", "effect": "NoSchedule"}])
    return database(w, NO_NODE, spec={"nodeSelector": {"pool": "db"}})


@case("node-unhealthy Node/node-b")
def a_pods_node_stopped_answering(w):
    w.node("node-b", up=False)
    owner = database(w, running(), spec={"nodeName": "node-b"})
    w.find("Pod", "db-0")["status"]["conditions"] = [condition("Ready", False)]
    return owner


def refused_by_limit_range(w, rule, resources, message):
    w.add("v1", "LimitRange", "shop/caps", spec={"limits": [{"type": "Container", **rule}]})
    owner = database(w, None, pods=0, container={"resources": resources})
    w.event(w.find("StatefulSet", "db"), "FailedCreate", f"create Pod db-0 in StatefulSet db failed error: {message}")
    return owner


@case("quota-exceeded StatefulSet/db", "LimitRange caps", "memory 2Gi", "default limit of 512Mi")
def a_request_is_above_the_default_limit(w):
    message = 'Pod "db-0" is invalid: spec.containers[0].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit of 512Mi'
    return refused_by_limit_range(w, {"default": {"memory": "512Mi"}}, {"requests": {"memory": "2Gi"}}, message)


@case("invalid-config StatefulSet/db", "limit of 1Gi")
def a_request_is_above_its_own_limit_and_the_limit_range_is_innocent(w):
    message = 'Pod "db-0" is invalid: spec.containers[0].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit of 1Gi'
    resources = {"requests": {"memory": "2Gi"}, "limits": {"memory": "1Gi"}}
    return refused_by_limit_range(w, {"default": {"memory": "512Mi"}}, resources, message)


@case("quota-exceeded StatefulSet/db", "LimitRange caps", "at most 2 times the request")
def a_limit_is_too_far_above_the_request(w):
    message = (
        'pods "db-0" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 10.000000'
    )
    resources = {"requests": {"cpu": "100m"}, "limits": {"cpu": "1"}}
    return refused_by_limit_range(w, {"maxLimitRequestRatio": {"cpu": "2"}}, resources, message)


@case("quota-exceeded ResourceQuota/compute", "2Gi")
def a_quota_is_full_and_the_event_has_expired(w):
    w.add(
        "v1",
        "ResourceQuota",
        "shop/compute",
        spec={"hard": {"requests.memory": "2Gi"}},
        status={"used": {"requests.memory": "1536Mi"}},
    )
    return database(w, None, pods=0, container={"resources": {"requests": {"memory": "1Gi"}}})


@case("probe-failed StatefulSet/db", "port 8081", "declares 8080")
def a_probe_asks_the_wrong_port(w):
    container = {"ports": [{"containerPort": 8080}], "readinessProbe": {"httpGet": {"port": 8081}}}
    owner = database(w, running(is_ready=False), container=container)
    w.event(
        w.find("Pod", "db-0"),
        "Unhealthy",
        'Readiness probe failed: Get "http://10.244.0.5:8081/": dial tcp 10.244.0.5:8081: connect: connection refused',
    )
    return owner


@case("probe-failed StatefulSet/db", "port 8081")
def a_probe_asks_the_wrong_port_and_its_event_has_expired(w):
    return database(
        w,
        running(is_ready=False),
        container={"ports": [{"containerPort": 8080}], "readinessProbe": {"tcpSocket": {"port": 8081}}},
    )


@case("out-of-memory StatefulSet/db", "256Mi")
def a_container_is_up_between_two_oom_kills(w):
    state = running(since=1, restarts=9, last=ended(137, "OOMKilled", after=4))
    return database(w, state, container={"resources": {"limits": {"memory": "256Mi"}}})


@case("disk-full PersistentVolumeClaim/data")
def a_claim_is_full(w):
    w.claim("shop/data", phase="Bound")
    return database(
        w,
        crashing(),
        log='PANIC:  could not write to file "pg_wal/xlogtemp.31": No space left on device',
        spec=mounts_claim("data"),
    )


@case("invalid-config ConfigMap/db-settings")
def a_mounted_file_is_malformed(w):
    w.add("v1", "ConfigMap", "shop/db-settings", data={"db.yaml": "a: b: c"})
    spec = {"volumes": [{"name": "settings", "configMap": {"name": "db-settings"}}]}
    log = "FATAL failed to parse /etc/db/db.yaml: yaml: line 1: mapping values are not allowed in this context"
    return database(
        w, crashing(), log=log, spec=spec, container={"volumeMounts": [{"name": "settings", "mountPath": "/etc/db"}]}
    )


@case("pod-network-failed StatefulSet/db")
def a_pod_gets_no_address(w):
    owner = database(w, CREATING)
    w.event(
        w.find("Pod", "db-0"),
        "FailedCreatePodSandBox",
        'Failed to create pod sandbox: plugin type="bridge" failed (add): no IP addresses available in range set',
    )
    return owner


@case("out-of-memory StatefulSet/db")
def a_crash_without_a_reason_looks_to_the_owners_other_parts(w):
    return w.workload("shop/web", crashing(), log="giving up", owner=database(w, OOM))


@case("image-pull-failed Deployment/web")
def a_cause_of_its_own_keeps_the_walk_from_the_owners_other_parts(w):
    return w.workload("shop/web", NO_IMAGE, owner=database(w, OOM))


@case("authentication-failed CronJob/backup")
def a_cron_jobs_last_run_failed(w):
    cron = w.add("batch/v1", "CronJob", "shop/backup", spec={})
    w.job("shop/backup-1", "Complete", owner=cron, age=90)
    w.job(
        "shop/backup-2",
        "Failed",
        owner=cron,
        age=30,
        log='pg_dump: error: FATAL:  password authentication failed for user "backup"',
    )
    return cron

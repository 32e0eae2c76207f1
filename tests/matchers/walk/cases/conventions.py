"""Operators and plugins that tie things together without an owner reference, or report without a condition."""

from tests.matchers.walk.cases import case
from tests.matchers.walk.world import (
    CREATING,
    NO_IMAGE,
    OOM,
    condition,
    crashing,
    mounts_claim,
    mounts_secret,
    ready,
    unready,
)


@case("out-of-memory Deployment/renderer")
def a_part_in_another_namespace_names_its_owner_in_an_annotation(w):
    notes = {"operator-sdk/primary-resource": "shop/blog", "operator-sdk/primary-resource-type": "Site.acme.test"}
    w.workload("sites/renderer", OOM, meta={"annotations": notes})
    return w.resource("Site", "shop/blog", unready())


@case("out-of-memory Deployment/proxy")
def a_part_in_another_namespace_names_its_owner_in_labels(w):
    for name, space, state in (("another", "depot", NO_IMAGE), ("proxy", "shop", OOM)):
        w.workload(f"edge/{name}", state, labels={"edge.test/gate-name": "main", "edge.test/gate-namespace": space})
    return w.resource("Gate", "shop/main", unready())


@case("missing-object ConfigMap/rules")
def the_status_has_a_list_of_errors(w):
    return w.resource("Pipeline", "shop/main", {"phase": "Error", "errors": ['configmaps "rules" not found']})


@case("authentication-failed Connector/sink")
def the_error_lies_in_the_status_of_one_task(w):
    task = {"state": "FAILED", "trace": 'FATAL: password authentication failed for user "sink"'}
    return w.resource("Connector", "shop/sink", {"details": {"tasks": [{"state": "RUNNING"}, task]}})


@case("other Pool/blue", "stopped")
def a_dependency_is_stopped(w):
    w.resource("Pool", "shop/blue", unready(), {"replicas": 0})
    return w.resource("Worker", "shop/main", unready("waiting for blue"), {"poolRef": {"name": "blue"}})


@case("out-of-memory Deployment/store")
def a_role_makes_the_secret_that_it_names(w):
    w.workload("shop/store", OOM, owner=w.resource("Store", "shop/main", unready()))
    w.resource("StoreRole", "shop/web", {"phase": "Pending"}, {"secretName": "login", "storeRef": {"name": "main"}})
    return w.workload("shop/web", CREATING, spec=mounts_secret("login"))


@case("out-of-memory Deployment/web")
def an_accepted_route_has_a_dead_backend(w):
    w.workload("shop/web", OOM)
    w.service("shop/web")
    return w.resource("HTTPRoute", "shop/www", ready(), {"rules": [{"backendRefs": [{"name": "web"}]}]})


@case("out-of-memory DaemonSet/calico-node")
def the_nodes_network_plugin_is_down(w):
    w.workload("kube-system/calico-node", OOM, kind="DaemonSet")
    web = w.workload("shop/web", CREATING)
    w.event(w.find("Pod", "web-r1-0"), "FailedCreatePodSandBox", "failed to setup network for sandbox")
    return web


@case("pod-network-failed Deployment/web")
def a_network_plugin_on_another_node_is_not_the_cause(w):
    w.workload("kube-system/calico-node", OOM, kind="DaemonSet", spec={"nodeName": "node-b"})
    web = w.workload("shop/web", CREATING)
    w.event(w.find("Pod", "web-r1-0"), "FailedCreatePodSandBox", "failed to setup network for sandbox")
    return web


@case("image-pull-failed DaemonSet/disk-csi-node")
def the_nodes_volume_plugin_is_down(w):
    w.workload("kube-system/disk-csi-node", NO_IMAGE, kind="DaemonSet")
    w.volume("pv-1", phase="Bound", csi={"driver": "disk.csi.acme.test"})
    w.claim("shop/data", phase="Bound", volume="pv-1")
    db = w.workload("shop/db", CREATING, spec=mounts_claim("data"))
    w.event(w.find("Pod", "db-r1-0"), "FailedMount", 'MountVolume.MountDevice failed for volume "pv-1" : no driver')
    return db


@case("out-of-memory Deployment/cache")
def a_job_that_failed_long_ago_is_no_second_cause(w):
    cache = w.resource("Cache", "shop/main", unready())
    w.workload("shop/cache", OOM, owner=cache)
    w.job("shop/stray-backup", "Failed", log='FATAL: password authentication failed for user "dump"', owner=cache)
    return cache


@case("image-pull-failed Rollout/web")
def a_resource_makes_replica_sets_itself(w):
    rollout = w.resource("Rollout", "shop/web", {"phase": "Degraded"})
    w.workload("shop/web-6f7", NO_IMAGE, kind="ReplicaSet", owner=rollout)
    return rollout


@case("out-of-memory Deployment/overseer")
def the_maker_of_a_missing_object_has_no_namespace(w):
    w.operator("infra/overseer", "Bundle", OOM)
    w.resource("Bundle", "roots", spec={"target": {"secret": {"key": "ca.crt"}}})
    return w.workload("shop/web", CREATING, spec=mounts_secret("roots"))


@case("out-of-memory StatefulSet/sso")
def a_dependency_is_picked_by_a_selector(w):
    server = w.resource("Server", "shop/sso", unready(), labels={"tier": "sso"})
    w.workload("shop/sso", OOM, kind="StatefulSet", owner=server)
    return w.resource("Realm", "shop/staff", unready(), {"instanceSelector": {"matchLabels": {"tier": "sso"}}})


@case("out-of-memory StatefulSet/brokers")
def a_dependency_is_named_in_a_label(w):
    w.workload("shop/brokers", OOM, kind="StatefulSet", owner=w.resource("Bus", "shop/main", unready()))
    return w.resource("Topic", "shop/clicks", unready(), labels={"acme.test/cluster": "main"})


@case("out-of-memory StatefulSet/pg")
def a_service_is_an_alias_of_one_in_another_namespace(w):
    w.workload("data/pg", OOM, kind="StatefulSet")
    w.service("data/pg", port=5432)
    w.add("v1", "Service", "shop/db", spec={"type": "ExternalName", "externalName": "pg.data.svc.cluster.local"})
    return w.workload("shop/web", crashing(), log="FATAL dial tcp db:5432: connect: connection refused")


@case("out-of-memory StatefulSet/main-postgres")
def a_parts_instance_label_ends_in_the_resources_name(w):
    labels = {"app.kubernetes.io/instance": "postgres-main", "app.kubernetes.io/managed-by": "grid-operator"}
    w.workload("shop/main-postgres", OOM, kind="StatefulSet", labels=labels)
    return w.resource("Grid", "shop/main", unready())


@case("out-of-memory StatefulSet/etcd")
def a_dependency_is_an_address_in_the_spec(w):
    w.workload("kv/etcd", OOM, kind="StatefulSet")
    w.service("kv/etcd", port=2379)
    return w.resource("Grid", "shop/main", unready(), {"store": {"endpoint": "http://etcd.kv.svc:2379"}})


@case("authentication-failed Grid/main")
def only_a_lasting_warning_contradicts_the_status(w):
    grid = w.resource("Grid", "shop/main", {"conditions": [condition("Ready", True, since=600)]})
    w.event(grid, "SyncFailed", 'FATAL: password authentication failed for user "grid"', count=200)
    return grid


@case("authentication-failed Job/migrate")
def an_old_job_says_more_than_a_part_that_merely_waits(w):
    grid = w.resource("Grid", "shop/main", unready())
    w.workload("shop/web", CREATING, owner=grid)
    w.job("shop/migrate", "Failed", log='FATAL: password authentication failed for user "grid"', owner=grid)
    return grid


@case("authentication-failed Deployment/web")
def a_service_that_was_missed_before_the_fatal_line_is_no_cause(w):
    w.workload("infra/stray-stats", OOM)
    w.service("infra/stray-stats", port=9091)
    log = "WARN dial tcp stray-stats.infra.svc:9091: connect: connection refused\n"
    return w.workload("shop/web", crashing(), log=log + 'FATAL: password authentication failed for user "web"')


@case("object-too-large StatefulSet/db")
def a_generated_label_is_too_long(w):
    db = w.workload("shop/db", kind="StatefulSet", pods=0)
    w.event(db, "FailedCreate", 'Pod "db-0" is invalid: metadata.labels: must be no more than 63 characters')
    return db


@case("missing-object PriorityClass/gold")
def only_the_refusal_names_the_missing_class(w):
    db = w.workload("shop/db", kind="StatefulSet", pods=0)
    w.event(db, "FailedCreate", 'pods "db-0" is forbidden: no PriorityClass with name gold was found')
    return db

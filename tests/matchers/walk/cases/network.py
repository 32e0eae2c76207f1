"""From an address or a webhook in an error to the Service, and to why nothing answers there."""

from matchers.snapshot import LogKey
from tests.matchers.walk.cases import case
from tests.matchers.walk.world import (
    CREATING,
    NO_IMAGE,
    OOM,
    ago,
    condition,
    crashing,
    env,
    mounts_claim,
    mounts_secret,
    running,
    unready,
    waiting,
    webhook_error,
)

REFUSED = "FATAL could not open the database: dial tcp {}: connect: connection refused"
UNBOUND = "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims."


def refuse_pods(w, error):
    app = w.workload("shop/app", pods=0)
    w.event(w.find("ReplicaSet", "app-r1"), "FailedCreate", f"Error creating: {error}")
    return app


@case("volume-unbound PersistentVolumeClaim/data-db-0", "holds 1Gi")
def a_name_leads_to_a_database_whose_claim_is_too_large(w):
    w.storage_class(mode="Immediate")
    w.volume("small", size="1Gi")
    w.claim("data/data-db-0")
    w.service("data/db", port=5432)
    w.workload("data/db", UNBOUND, kind="StatefulSet", spec=mounts_claim("data-db-0"))
    return w.workload("shop/api", crashing(), log=REFUSED.format("db.data.svc.cluster.local:5432"))


@case("out-of-memory StatefulSet/db")
def a_cluster_ip_leads_to_its_service(w):
    w.service("data/db", port=5432, ip="10.96.3.4")
    w.workload("data/db", OOM, kind="StatefulSet")
    return w.workload("shop/api", log=(REFUSED.format("10.96.3.4:5432") + "\n") * 3)


@case("out-of-memory Deployment/cache")
def two_addresses_follow_each_other(w):
    w.service("shop/cache", port=6379)
    w.workload("shop/cache", OOM)
    w.service("shop/api", port=8080, ip="10.96.1.1")
    w.workload("shop/api", crashing(), log="Error 111 connecting to cache:6379. Connection refused.")
    return w.workload(
        "shop/front", crashing(), log='Get "http://api:8080/ping": dial tcp 10.96.1.1:8080: connect: connection refused'
    )


@case("image-pull-failed StatefulSet/orders-db")
def a_client_names_the_host_and_port_apart(w):
    w.service("shop/orders-db", port=5432)
    w.workload("shop/orders-db", NO_IMAGE, kind="StatefulSet")
    log = 'psycopg2.OperationalError: connection to server at "orders-db" (10.96.7.7), port 5432 failed: Connection refused'
    return w.workload("shop/api", crashing(), log=log)


@case("image-pull-failed StatefulSet/db")
def only_the_settings_say_what_a_pod_waits_for(w):
    w.service("data/db", port=5432)
    w.workload("data/db", NO_IMAGE, kind="StatefulSet")
    return w.workload(
        "shop/api", running(is_ready=False), log="waiting for the database\n" * 9, container=env(DB_HOST="db.data")
    )


@case("image-pull-failed StatefulSet/db")
def an_init_container_waits_politely(w):
    w.service("shop/db", port=5432)
    w.workload("shop/db", NO_IMAGE, kind="StatefulSet")
    api = w.workload("shop/api", waiting("PodInitializing"), spec={"initContainers": [{"name": "wait"}]}, age=1)
    w.find("Pod", "api-r1-0")["status"]["initContainerStatuses"] = [{"name": "wait", **running(is_ready=False)}]
    w.logs[LogKey("shop", "api-r1-0", "wait")] = "waiting for db:5432\n" * 4
    return api


@case("connection-failed Service/db", "app=postgres", "app=db")
def a_selector_matches_no_pod(w):
    w.service("shop/db", "postgres", port=5432)
    w.workload("shop/db", kind="StatefulSet")
    return w.workload("shop/api", crashing(), log=REFUSED.format("db:5432"))


@case("connection-failed Service/db", "5433", "5432")
def a_target_port_is_wrong(w):
    w.service("shop/db", port=5432, target=5433)
    w.workload("shop/db", container={"ports": [{"containerPort": 5432}]})
    return w.workload("shop/api", crashing(), log=REFUSED.format("db:5432"))


@case("connection-failed Deployment/db", "scaled to zero")
def a_dependency_is_scaled_to_zero(w):
    w.service("shop/db", port=5432)
    w.workload("shop/db", replicas=0)
    return w.workload("shop/api", crashing(), log=REFUSED.format("db.shop:5432"))


@case("connection-failed NetworkPolicy/closed")
def a_network_policy_shuts_the_caller_out(w):
    w.service("data/db", port=5432)
    w.workload("data/db")
    w.add(
        "networking.k8s.io/v1",
        "NetworkPolicy",
        "data/closed",
        spec={"podSelector": {}, "ingress": [{"from": [{"podSelector": {}}]}]},
    )
    return w.workload("shop/api", crashing(), log="FATAL dial tcp db.data.svc:5432: i/o timeout")


@case("missing-object Service/db")
def a_service_is_missing(w):
    return w.workload(
        "shop/api", crashing(), log="FATAL dial tcp: lookup db.shop.svc.cluster.local on 10.96.0.10:53: no such host"
    )


@case("dns-failure Deployment/api")
def an_outside_name_leads_nowhere_in_the_cluster(w):
    w.service("shop/db")
    w.workload("shop/db", replicas=0)
    return w.workload(
        "shop/api",
        crashing(),
        log="FATAL dial tcp: lookup db.vendor.example on 10.96.0.10:53: no such host",
        container=env(CACHE="db"),
    )


@case("out-of-memory Deployment/coredns")
def the_resolver_itself_is_down(w):
    w.service("kube-system/kube-dns", "coredns", port=53, ip="10.96.0.10")
    w.workload("kube-system/coredns", OOM)
    log = "FATAL dial tcp: lookup db.vendor.example on 10.96.0.10:53: read udp 10.244.0.9:40112->10.96.0.10:53: read: connection refused"
    return w.workload("shop/api", crashing(), log=log)


@case("authentication-failed Deployment/api")
def a_broken_service_in_the_settings_does_not_explain_another_error(w):
    w.service("shop/tracing")
    w.workload("shop/tracing", replicas=0)
    return w.workload(
        "shop/api",
        crashing(),
        log='FATAL: password authentication failed for user "api"',
        container=env(TRACES="tracing:80"),
    )


@case("missing-object Secret/guard-cert")
def a_webhooks_pod_lacks_its_certificate(w):
    w.webhook("guard", "policy/guard")
    w.service("policy/guard", port=443)
    w.workload("policy/guard", CREATING, spec=mounts_secret("guard-cert"))
    return refuse_pods(w, webhook_error("guard", "policy/guard"))


@case("webhook-unreachable Deployment/guard", "scaled to zero")
def a_webhook_is_scaled_to_zero(w):
    w.webhook("guard", "policy/guard")
    w.service("policy/guard", port=443)
    w.workload("policy/guard", replicas=0)
    return refuse_pods(w, webhook_error("guard", "policy/guard"))


@case("webhook-unreachable Service/guard", "does not exist")
def a_webhook_outlived_its_service(w):
    w.webhook("guard", "policy/guard")
    return w.resource(
        "Widget", "shop/main", unready(webhook_error("guard", "policy/guard", 'service "guard" not found'))
    )


@case("webhook-unreachable Deployment/guard")
def a_webhook_blocks_its_own_pods(w):
    w.webhook("guard", "policy/guard")
    w.service("policy/guard", port=443)
    w.workload("policy/guard", pods=0)
    w.event(
        w.find("ReplicaSet", "guard-r1"), "FailedCreate", "Error creating: " + webhook_error("guard", "policy/guard")
    )
    return refuse_pods(w, webhook_error("guard", "policy/guard"))


@case("tls-failure ValidatingWebhookConfiguration/guard", "caBundle is empty")
def a_webhooks_certificate_is_not_trusted(w):
    w.webhook("guard", "policy/guard")
    w.service("policy/guard", port=443)
    w.workload("policy/guard")
    return refuse_pods(
        w,
        webhook_error(
            "guard", "policy/guard", "tls: failed to verify certificate: x509: certificate signed by unknown authority"
        ),
    )


@case("policy-denied Deployment/app", "label team not found")
def a_policy_says_no(w):
    return refuse_pods(w, 'admission webhook "guard.acme.test" denied the request: label team not found')


@case("out-of-memory Deployment/converter")
def a_conversion_webhook_is_down(w):
    w.service("infra/converter", port=443)
    w.workload("infra/converter", OOM)
    error = 'conversion webhook for acme.test/v1beta1, Kind=Widget failed: Post "https://converter.infra.svc:443/convert?timeout=30s": no endpoints available for service "converter"'
    return w.workload("shop/sync", crashing(), log=f"FATAL {error}")


@case("image-pull-failed Deployment/metrics")
def a_namespace_cannot_go_while_an_aggregated_api_is_down(w):
    message = "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1"
    status = {"conditions": [condition("NamespaceDeletionDiscoveryFailure", True, "DiscoveryFailed", message)]}
    spec = {"group": "metrics.k8s.io", "service": {"namespace": "infra", "name": "metrics"}}
    w.add(
        "apiregistration.k8s.io/v1",
        "APIService",
        "v1beta1.metrics.k8s.io",
        spec=spec,
        status={"conditions": [condition("Available", False, "MissingEndpoints")]},
    )
    w.service("infra/metrics", port=443)
    w.workload("infra/metrics", NO_IMAGE)
    return w.add("v1", "Namespace", "shop", meta={"deletionTimestamp": ago(30)}, status=status)


@case("connection-failed Deployment/api", "port 5433")
def the_caller_asks_a_port_that_the_service_does_not_have(w):
    w.service("shop/db", port=5432)
    w.workload("shop/db")
    return w.workload("shop/api", crashing(), log=REFUSED.format("db:5433"))


@case("out-of-memory StatefulSet/db")
def a_ready_backend_fails_because_of_its_own_backend(w):
    w.service("shop/db", port=5432)
    w.workload("shop/db", OOM, kind="StatefulSet")
    w.service("shop/api", ip="10.96.1.1")
    w.workload("shop/api", log=(REFUSED.format("db:5432") + "\n") * 3)
    return w.workload("shop/front", crashing(), log="FATAL GET http://api/orders: 503 Service Unavailable")


@case("other Deployment/api")
def a_crash_of_its_own_is_not_laid_at_a_stopped_services_door(w):
    w.service("shop/tracing")
    w.workload("shop/tracing", replicas=0)
    return w.workload("shop/api", crashing(), log="ERROR the drawer is jammed", container=env(TRACES="tracing:80"))


@case("connection-failed Service/web", "app=wbe")
def a_service_misses_its_own_workload_and_nobody_has_complained_yet(w):
    w.workload("shop/web")
    return w.service("shop/web", "wbe")

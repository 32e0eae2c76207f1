"""From a custom resource: down to its parts, across to what it needs, and over to its operator."""

from tests.matchers.walk.cases import case
from tests.matchers.walk.world import (
    CREATING,
    NO_IMAGE,
    OOM,
    ago,
    condition,
    crashing,
    denied,
    mounts_secret,
    ready,
    reconcile_error,
    unready,
    waiting,
    webhook_error,
)

HELM, KUSTOMIZE, SOURCE = (f"{tool}.toolkit.fluxcd.io" for tool in ("helm", "kustomize", "source"))
DELETED = {"deletionTimestamp": ago(30), "finalizers": ["acme.test/cleanup"]}


@case("out-of-memory StatefulSet/ledger-store")
def a_resource_owns_a_resource_that_owns_the_workload(w):
    top = w.resource("Ledger", "shop/ledger", {"phase": "Degraded"})
    inner = w.resource(
        "Shard", "shop/ledger-a", {"conditions": [condition("Degraded", True)]}, group="other.test", owner=top
    )
    w.workload("shop/ledger-store", OOM, kind="StatefulSet", owner=inner)
    return top


@case("image-pull-failed Deployment/frontdoor")
def parts_are_known_by_the_usual_labels(w):
    w.workload("shop/frontdoor", NO_IMAGE, labels={"app.kubernetes.io/instance": "portal"})
    return w.resource("Portal", "shop/portal", unready())


@case("image-pull-failed Deployment/frontdoor")
def parts_are_known_by_the_operators_own_label(w):
    w.workload("shop/frontdoor", NO_IMAGE, labels={"acme.test/owner": "portal"})
    return w.resource("Portal", "shop/portal", {"state": "Pending"})


@case("out-of-memory Deployment/agent")
def a_resource_without_a_namespace_has_parts_in_one(w):
    mesh = w.resource("Mesh", "default", unready())
    w.workload("shop/agent", OOM, owner=mesh)
    return mesh


@case("out-of-memory Deployment/web")
def a_status_that_still_says_ready_hides_nothing(w):
    site = w.resource("Site", "shop/site", ready())
    w.workload("shop/web", OOM, owner=site)
    return site


@case("out-of-memory Broker/queue")
def a_resource_that_makes_its_pods_itself_is_their_culprit(w):
    broker = w.resource("Broker", "shop/queue", unready())
    w.pod(
        broker | {"spec": {"template": {"metadata": {"labels": {}}, "spec": {"containers": [{"name": "main"}]}}}},
        0,
        OOM,
    )
    return broker


@case("missing-object Secret/bucket-keys", "spec.credentialsSecretRef")
def references_are_followed_through_three_resources(w):
    w.resource(
        "Archive", "shop/cold", unready("cannot open the bucket"), {"credentialsSecretRef": {"name": "bucket-keys"}}
    )
    w.resource("BackupPlan", "shop/nightly", unready("archive is not ready"), {"archiveRef": {"name": "cold"}})
    return w.resource("Restore", "shop/undo", {"phase": "Pending"}, {"backupPlanName": "nightly"})


@case("authentication-failed Upstream/vault")
def a_reference_may_name_a_kind_of_another_group_and_namespace(w):
    w.resource("Upstream", "infra/vault", unready("login failed: 401 Unauthorized", "LoginFailed"), group="far.example")
    spec = {"backend": {"apiVersion": "far.example/v1", "kind": "Upstream", "name": "vault", "namespace": "infra"}}
    return w.resource("Route", "shop/api", unready("backend unavailable"), spec)


@case("image-pull-failed StatefulSet/pg")
def a_plain_field_may_name_a_resource(w):
    w.workload("shop/pg", NO_IMAGE, kind="StatefulSet", owner=w.resource("PostgresCluster", "shop/main", unready()))
    return w.resource("Schema", "shop/orders", unready(), {"cluster": "main"})


@case("out-of-memory StatefulSet/kv")
def a_field_of_any_name_counts_if_it_names_an_unready_relative(w):
    w.workload("shop/kv", OOM, kind="StatefulSet", owner=w.resource("Quiver", "shop/north-7", unready()))
    return w.resource("Arrow", "shop/first", unready("cannot proceed"), {"drawnFrom": "north-7"})


@case("out-of-memory StatefulSet/kv")
def a_list_of_names_may_be_dependencies(w):
    w.workload("shop/kv", OOM, kind="StatefulSet", owner=w.resource("Cache", "shop/sessions", unready()))
    w.resource("Cache", "shop/pages", ready())
    return w.resource("App", "shop/store", unready("dependencies are not ready"), {"dependsOn": ["pages", "sessions"]})


@case("missing-object Gateway/edge")
def a_reference_may_dangle(w):
    w.define("Gateway")
    return w.resource("Route", "shop/api", unready("no parent"), {"gatewayRef": {"name": "edge"}})


@case("other Pool/blue", "the flux capacitor is sad")
def an_unready_dependency_is_the_culprit_even_if_its_words_are_unknown(w):
    w.resource("Pool", "shop/blue", unready("the flux capacitor is sad", "Sad"))
    return w.resource("Worker", "shop/w", unready("pool blue is not ready"), {"poolRef": {"name": "blue"}})


@case("out-of-memory StatefulSet/kv")
def the_status_may_name_what_it_waits_for(w):
    w.workload(
        "data/kv", OOM, kind="StatefulSet", owner=w.resource("Cache", "data/shared", unready(), group="far.example")
    )
    return w.resource("App", "shop/store", unready('waiting for Cache "data/shared" to become ready'))


@case("tls-failure Feed/prices")
def what_the_status_says_outranks_a_broken_part(w):
    feed = w.resource(
        "Feed",
        "shop/prices",
        unready('Get "https://api.prices.example/v1": x509: certificate has expired or is not yet valid'),
    )
    w.workload("shop/prices-exporter", NO_IMAGE, owner=feed)
    return feed


@case("out-of-memory Deployment/b")
def dependencies_may_form_a_loop(w):
    w.workload("shop/b", OOM, owner=w.resource("Link", "shop/two", unready(), {"linkRef": {"name": "one"}}))
    return w.resource("Link", "shop/one", unready(), {"linkRef": {"name": "two"}})


@case("other Deployment/overseer", "scaled to zero")
def the_operator_is_scaled_to_zero(w):
    w.operator("infra/overseer", "Widget", replicas=0)
    return w.resource("Widget", "shop/main")


@case("other Deployment/widget-operator", "scaled to zero")
def the_operator_is_known_by_its_name_and_has_not_seen_the_spec(w):
    w.workload("infra/widget-operator", replicas=0)
    w.workload("infra/gadget-operator", OOM)
    return w.resource("Widget", "shop/main", ready() | {"observedGeneration": 1}, meta={"generation": 2})


@case("other Deployment/overseer", "has not renewed")
def the_operator_runs_but_its_lease_is_stale(w):
    w.operator("infra/overseer", "Widget")
    lease = {"holderIdentity": "overseer-r1-0_4f2a", "leaseDurationSeconds": 15, "renewTime": ago(45)}
    w.add("coordination.k8s.io/v1", "Lease", "infra/8d1f.acme.test", spec=lease)
    return w.resource("Widget", "shop/main", ready() | {"observedGeneration": 1}, meta={"generation": 2})


@case("out-of-memory Deployment/overseer")
def the_operator_crashes(w):
    w.operator("infra/overseer", "Widget", OOM)
    return w.resource("Widget", "shop/main", {"phase": "Pending"})


@case("missing-object Secret/overseer-cert")
def the_operator_cannot_start(w):
    w.operator("infra/overseer", "Widget", CREATING, spec=mounts_secret("overseer-cert"))
    return w.resource("Widget", "shop/main")


@case("rbac-denied ClusterRole/overseer", "may not create statefulsets.apps in shop")
def the_operator_is_denied_a_verb_for_this_resource_and_fails_otherwise_for_others(w):
    log = reconcile_error("Widget", "shop/main", denied("infra/overseer", "create", "statefulsets", "apps"))
    log += reconcile_error("Widget", "lab/main", "x509: certificate signed by unknown authority")
    log += reconcile_error("Widget", "shop/main-2", 'pq: password authentication failed for user "app"')
    w.operator("infra/overseer", "Widget", log=log)
    return w.resource("Widget", "shop/main", {"phase": "Pending"})


@case("rbac-denied ClusterRole/overseer", "list secrets cluster-wide")
def the_operators_cache_never_fills(w):
    line = f"E0314 11:58:00.000000 1 reflector.go:150] Failed to watch *v1.Secret: failed to list *v1.Secret: {denied('infra/overseer', 'list', 'secrets', namespace='')}\n"
    w.operator("infra/overseer", "Widget", log=line * 3)
    return w.resource("Widget", "shop/main")


@case("rbac-denied ClusterRoleBinding/reader", "names ServiceAccount default/overseer")
def a_binding_names_the_account_in_the_wrong_namespace(w):
    w.operator(
        "infra/overseer",
        "Widget",
        log=reconcile_error("Widget", "shop/main", denied("infra/overseer", "get", "secrets")),
    )
    w.grant("reader", "default/overseer", [{"apiGroups": [""], "resources": ["secrets"], "verbs": ["*"]}])
    return w.resource("Widget", "shop/main", unready())


@case("rbac-denied Role/reader", "does not exist")
def a_binding_names_a_role_that_is_missing(w):
    w.grant("shop/reader", "shop/sync", None)
    return w.workload(
        "shop/sync", crashing(), log=denied("shop/sync", "list", "pods"), spec={"serviceAccountName": "sync"}
    )


@case("rbac-denied RoleBinding/reader", "only in infra")
def a_right_holds_only_in_the_operators_own_namespace(w):
    w.operator("infra/overseer", "Widget")
    w.grant("infra/reader", "infra/overseer", [{"apiGroups": [""], "resources": ["secrets"], "verbs": ["get"]}])
    return w.resource("Widget", "shop/main", unready(denied("infra/overseer", "get", "secrets")))


@case("api-missing CustomResourceDefinition/servicemonitors.monitoring.coreos.com")
def the_operator_needs_a_crd(w):
    error = 'no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'
    w.operator("infra/overseer", "Widget", log=reconcile_error("Widget", "shop/main", error))
    return w.resource("Widget", "shop/main", unready())


@case("api-missing Deployment/overseer", "only in policy v1")
def the_operator_uses_a_version_that_is_no_longer_served(w):
    error = 'no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
    w.operator("infra/overseer", "Widget", log=reconcile_error("Widget", "shop/main", error))
    return w.resource("Widget", "shop/main", unready())


@case("image-pull-failed StatefulSet/vault")
def the_operator_cannot_reach_a_service(w):
    w.operator(
        "infra/overseer",
        "Widget",
        log=reconcile_error(
            "Widget",
            "shop/main",
            'Get "http://vault.keys.svc:8200/v1/x": dial tcp 10.96.7.7:8200: connect: connection refused',
        ),
    )
    w.service("keys/vault", port=8200)
    w.workload("keys/vault", NO_IMAGE, kind="StatefulSet")
    return w.resource("Widget", "shop/main", unready())


@case("authentication-failed Widget/main")
def the_operator_is_known_only_by_its_log(w):
    w.workload(
        "infra/zeus-controller",
        log=reconcile_error("Widget", "shop/main", 'pq: password authentication failed for user "app"'),
    )
    return w.resource("Widget", "shop/main", {"phase": "Pending"})


@case("out-of-memory StatefulSet/main-db")
def from_the_operator_to_the_resource_that_it_waits_for(w):
    w.workload("shop/main-db", OOM, kind="StatefulSet", owner=w.resource("Widget", "shop/main", unready()))
    return w.operator("infra/overseer", "Widget", log=reconcile_error("Widget", "shop/main", "database is not ready"))


@case("stuck-deletion Deployment/overseer", "scaled to zero")
def a_namespace_waits_for_a_finalizer_whose_operator_is_stopped(w):
    namespace = w.add("v1", "Namespace", "shop", meta={"deletionTimestamp": ago(30)})
    w.resource("Widget", "shop/main", ready(), meta=DELETED)
    w.operator("infra/overseer", "Widget", replicas=0)
    return namespace


@case("permission-denied Widget/main")
def a_finalizer_waits_for_a_clean_up_that_is_refused(w):
    error = "AccessDenied: User: arn:aws:iam::123456789012:role/ops is not authorized to perform: s3:DeleteBucket"
    w.operator("infra/overseer", "Widget", log=reconcile_error("Widget", "shop/main", error))
    return w.resource("Widget", "shop/main", ready(), meta=DELETED)


@case("stuck-deletion Widget/main")
def a_finalizer_stays_although_its_operator_runs(w):
    w.operator("infra/overseer", "Widget")
    return w.resource("Widget", "shop/main", ready(), meta=DELETED)


@case("missing-object Secret/ca-pair")
def a_secret_is_missing_because_its_certificate_has_no_issuer(w):
    group = "cert-manager.io"
    w.resource(
        "ClusterIssuer",
        "ca",
        unready('Error getting keypair for CA issuer: secret "pki/ca-pair" not found', "ErrGetKeyPair"),
        group=group,
    )
    w.add("v1", "Namespace", "pki")
    spec = {"secretName": "web-tls", "issuerRef": {"kind": "ClusterIssuer", "name": "ca"}}
    w.resource(
        "Certificate",
        "shop/web",
        unready("Issuing certificate as Secret does not exist", "DoesNotExist"),
        spec,
        group=group,
    )
    return w.workload("shop/web", CREATING, spec=mounts_secret("web-tls"))


@case("authentication-failed SecretStore/vault")
def a_secret_is_missing_because_its_store_rejects_the_login(w):
    group = "external-secrets.io"
    w.resource(
        "SecretStore",
        "shop/vault",
        unready("unable to log in: Code: 401. invalid token", "InvalidProviderConfig"),
        group=group,
    )
    spec = {"secretStoreRef": {"name": "vault", "kind": "SecretStore"}, "target": {"name": "db-login"}}
    w.resource(
        "ExternalSecret",
        "shop/db",
        unready("could not get secret data from provider", "SecretSyncedError"),
        spec,
        group=group,
    )
    container = {"envFrom": [{"secretRef": {"name": "db-login"}}]}
    return w.workload(
        "shop/web", waiting("CreateContainerConfigError", 'secret "db-login" not found'), container=container
    )


@case("out-of-memory Deployment/minter")
def a_secret_is_missing_because_its_makers_operator_crashes(w):
    w.resource("Token", "shop/api", spec={"writeSecretTo": "api-token"})
    w.operator("infra/minter", "Token", OOM)
    return w.workload("shop/web", CREATING, spec=mounts_secret("api-token"))


@case("rbac-denied ServiceAccount/default")
def a_secret_is_missing_because_its_job_failed(w):
    w.job(
        "shop/certgen",
        "Failed",
        log=denied("shop/default", "create", "secrets"),
        container={"args": ["--secret-name=hook-cert"]},
        age=30,
    )
    return w.workload("shop/web", CREATING, spec=mounts_secret("hook-cert"))


@case("missing-object Secret/shared-login")
def another_user_of_a_missing_secret_is_not_its_maker(w):
    w.resource("Report", "shop/weekly", unready("out of ink"), {"secretRef": {"name": "shared-login"}})
    return w.workload("shop/web", CREATING, spec=mounts_secret("shared-login"))


@case("rbac-denied ClusterRole/overseer")
def a_secret_is_missing_because_the_owners_operator_may_not_create_it(w):
    w.operator(
        "infra/overseer",
        "Widget",
        log=reconcile_error("Widget", "shop/main", denied("infra/overseer", "create", "secrets")),
    )
    return w.workload(
        "shop/main-web", CREATING, spec=mounts_secret("main-login"), owner=w.resource("Widget", "shop/main", unready())
    )


@case("image-pull-failed Deployment/store-api")
def a_helm_release_times_out_on_what_it_installed_elsewhere(w):
    w.workload("store/store-api", NO_IMAGE, labels={f"{HELM}/name": "store", f"{HELM}/namespace": "shop"})
    status = unready(
        "Helm upgrade failed for release store/store with chart store@2.0.0: context deadline exceeded", "UpgradeFailed"
    )
    return w.resource("HelmRelease", "shop/store", status, {"targetNamespace": "store"}, group=HELM)


@case("dns-failure HelmRepository/charts")
def a_release_depends_on_one_whose_source_does_not_resolve(w):
    error = 'failed to fetch Helm repository index: Get "https://charts.acme.example/index.yaml": dial tcp: lookup charts.acme.example on 10.96.0.10:53: no such host'
    w.resource("HelmRepository", "flux/charts", unready(error, "Failed"), group=SOURCE)
    spec = {
        "chart": {
            "spec": {"chart": "db", "sourceRef": {"kind": "HelmRepository", "name": "charts", "namespace": "flux"}}
        }
    }
    w.resource(
        "HelmRelease", "shop/db", unready("HelmChart 'flux/shop-db' is not ready", "SourceNotReady"), spec, group=HELM
    )
    status = unready("dependency 'shop/db' is not ready", "DependencyNotReady")
    return w.resource("HelmRelease", "shop/store", status, {"dependsOn": [{"name": "db"}]}, group=HELM)


@case("release-stuck Kustomization/base", "suspended")
def a_kustomization_depends_on_a_suspended_one(w):
    w.resource("Kustomization", "shop/base", unready("", "Progressing"), {"suspend": True}, group=KUSTOMIZE)
    status = unready("dependency 'shop/base' is not ready", "DependencyNotReady")
    return w.resource("Kustomization", "shop/apps", status, {"dependsOn": [{"name": "base"}]}, group=KUSTOMIZE)


@case("out-of-memory Deployment/web")
def an_application_lists_what_it_installed(w):
    w.workload("store/web", OOM)
    resources = [{"group": "apps", "version": "v1", "kind": "Deployment", "namespace": "store", "name": "web"}]
    status = {"health": {"status": "Degraded"}, "sync": {"status": "Synced"}, "resources": resources}
    return w.resource("Application", "shop/store", status, group="argoproj.io")


@case("image-pull-failed Deployment/kiln-operator")
def a_subscription_leads_to_its_operator(w):
    group = "operators.coreos.com"
    csv = w.resource(
        "ClusterServiceVersion", "shop/kiln.v2", {"phase": "Failed", "reason": "InstallCheckFailed"}, group=group
    )
    w.workload("shop/kiln-operator", NO_IMAGE, owner=csv)
    return w.resource("Subscription", "shop/kiln", {"state": "AtLatestKnown", "currentCSV": "kiln.v2"}, group=group)


@case("release-stuck InstallPlan/install-x7")
def a_subscription_waits_for_an_approval(w):
    group = "operators.coreos.com"
    w.resource("InstallPlan", "shop/install-x7", {"phase": "RequiresApproval"}, {"approved": False}, group=group)
    reference = {"apiVersion": f"{group}/v1", "kind": "InstallPlan", "name": "install-x7", "namespace": "shop"}
    return w.resource(
        "Subscription", "shop/kiln", {"state": "UpgradePending", "installPlanRef": reference}, group=group
    )


@case("authentication-failed Widget/main")
def the_status_says_ready_while_the_operator_keeps_failing(w):
    w.operator(
        "infra/overseer",
        "Widget",
        log=reconcile_error("Widget", "shop/main", 'pq: password authentication failed for user "app"'),
    )
    return w.resource("Widget", "shop/main", ready())


@case("out-of-memory StatefulSet/main-cache")
def of_two_broken_parts_the_status_points_at_one(w):
    widget = w.resource("Widget", "shop/main", unready("waiting for the cache", "CacheNotReady"))
    w.workload("shop/main-exporter", NO_IMAGE, owner=widget)
    w.job("shop/main-backup", "Failed", log="panic: runtime error: index out of range", owner=widget)
    w.workload("shop/main-cache", OOM, kind="StatefulSet", owner=widget)
    return widget


@case("out-of-memory StatefulSet/kv")
def conditions_may_be_in_words_that_mean_nothing_to_us(w):
    status = {"conditions": [condition("Harmonized", False, "Dissonance", "the choir is out of tune")]}
    w.workload("shop/kv", OOM, kind="StatefulSet", owner=w.resource("Choir", "shop/altos", status))
    return w.resource("Concert", "shop/gala", status, {"choirRef": {"name": "altos"}})


@case("dns-failure Issuer/acme")
def an_expired_certificate_leads_to_what_should_have_renewed_it(w):
    group = "cert-manager.io"
    w.resource("Issuer", "shop/acme", unready("dial tcp: lookup ca.acme.example: no such host"), group=group)
    w.resource(
        "Certificate",
        "shop/web",
        unready("", "Expired"),
        {"secretName": "web-tls", "issuerRef": {"name": "acme"}},
        group=group,
    )
    w.add("v1", "Secret", "shop/web-tls", data={})
    return w.workload(
        "shop/web",
        crashing(),
        log="FATAL x509: certificate has expired or is not yet valid",
        spec=mounts_secret("web-tls"),
    )


@case("missing-object Secret/login", "no key token")
def a_secret_that_a_resource_names_lacks_the_key(w):
    w.add("v1", "Secret", "shop/login", data={"user": "YQ=="})
    return w.resource(
        "Widget",
        "shop/main",
        unready("bad configuration"),
        {"auth": {"secretKeyRef": {"name": "login", "key": "token"}}},
    )


@case("missing-object Secret/store-login")
def a_field_may_be_spelt_with_underscores(w):
    return w.resource(
        "Widget", "shop/main", unready("no Secret called store-login was found"), {"storage_secret": "store-login"}
    )


@case("quota-exceeded ResourceQuota/objects")
def the_operator_runs_into_a_quota(w):
    w.add("v1", "ResourceQuota", "shop/objects", spec={"hard": {"services": "2"}}, status={"used": {"services": "2"}})
    error = 'services "main" is forbidden: exceeded quota: objects, requested: services=1, used: services=2, limited: services=2'
    w.operator("infra/overseer", "Widget", log=reconcile_error("Widget", "shop/main", error))
    return w.resource("Widget", "shop/main", {"phase": "Pending"})


@case("image-pull-failed Deployment/guard")
def the_operator_runs_into_another_operators_webhook(w):
    w.webhook("guard", "policy/guard")
    w.service("policy/guard", port=443)
    w.workload("policy/guard", NO_IMAGE)
    error = webhook_error("guard", "policy/guard").replace('"', '\\"')
    w.operator(
        "infra/overseer",
        "Widget",
        log=f'E0314 11:59:00.000000 1 controller.go:316] "Reconciler error" err="{error}" Widget="shop/main"\n',
    )
    return w.resource("Widget", "shop/main", {"phase": "Pending"})


@case("out-of-memory Deployment/notary")
def a_maker_that_complains_of_its_own_output_still_leads_on(w):
    w.workload("shop/notary", OOM, owner=w.resource("Signer", "shop/house", unready()))
    w.resource(
        "Badge",
        "shop/door",
        unready('secret "door-key" not found'),
        {"secretName": "door-key", "signerRef": {"name": "house"}},
    )
    return w.workload("shop/web", CREATING, spec=mounts_secret("door-key"))


@case("other Pool/blue", "nothing has acted on it")
def a_dependency_has_no_operator(w):
    w.resource("Pool", "shop/blue", group="far.example")
    return w.resource("Worker", "shop/w", unready("waiting for blue"), {"poolRef": {"name": "blue"}})


@case("other Deployment/engine", "scaled to zero")
def a_workload_that_it_refers_to_is_stopped(w):
    w.workload("shop/engine", replicas=0)
    return w.resource("Route", "shop/api", unready(), {"targetRef": {"kind": "Deployment", "name": "engine"}})


@case("out-of-memory StatefulSet/kv")
def a_dependency_still_says_ready(w):
    w.workload("shop/kv", OOM, kind="StatefulSet", owner=w.resource("Cache", "shop/pages", ready()))
    return w.resource("App", "shop/store", unready(), {"cacheRef": {"name": "pages"}})


@case("out-of-memory Deployment/control")
def the_operator_is_known_by_its_image(w):
    w.workload("infra/control", OOM, container={"image": "registry.test/acme/widget-operator:3"})
    return w.resource("Widget", "shop/main")


@case("missing-object Secret/shared-tls")
def resources_that_only_read_a_missing_secret_are_not_its_makers(w):
    w.resource("Listener", "shop/public", unready("lookup lb.acme.example: no such host"), {"secretName": "shared-tls"})
    proxy = w.resource("Proxy", "shop/shared", unready('secret "shared-tls" not found'), {"secretName": "shared-tls"})
    w.workload("shop/proxy", NO_IMAGE, owner=proxy)
    return w.workload("shop/web", CREATING, spec=mounts_secret("shared-tls"))


@case("out-of-memory Deployment/overseer")
def a_kind_without_a_status_has_an_operator_that_is_down(w):
    w.operator("infra/overseer", "Rule", OOM)
    rule = w.resource("Rule", "shop/main")
    del w.find("CustomResourceDefinition", "rules.acme.test")["spec"]["versions"][0]["subresources"]
    return rule

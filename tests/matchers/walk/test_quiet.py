"""Clusters that only look bad."""

import pytest

from tests.matchers.walk.world import (
    CREATING,
    World,
    ago,
    condition,
    crashing,
    denied,
    ended,
    mounts_claim,
    ready,
    reconcile_error,
    running,
    unready,
    webhook_error,
)

REFUSED = "ERROR dial tcp db:5432: connect: connection refused"
QUIET = {}


def quiet(health):
    return lambda build: QUIET.setdefault(build.__name__, (build, health))


@quiet("healthy")
def old_warnings_after_recovery(w):
    web = w.workload("shop/web")
    w.event(
        w.find("Pod", "web-r1-0"),
        "FailedMount",
        'MountVolume.SetUp failed for volume "tls" : secret "tls" not found',
        age=3,
    )
    w.event(
        w.find("ReplicaSet", "web-r1"),
        "FailedCreate",
        "Error creating: " + webhook_error("guard", "policy/guard"),
        age=4,
    )
    return web


@quiet("healthy")
def one_restart(w):
    return w.workload("shop/web", running(since=0.2, restarts=1, last=ended(137, "OOMKilled", at=0.2)))


@quiet("healthy")
def a_crash_loop_that_has_ended(w):
    return w.workload("shop/web", running(since=3, restarts=12, last=ended(at=5)))


@quiet("healthy")
def errors_long_past(w):
    return w.workload("shop/web", log=f"{ago(95)} {REFUSED}\n" * 9)


@quiet("healthy")
def errors_and_then_a_recovery(w):
    return w.workload("shop/web", log=f"{REFUSED}\n" * 9 + "INFO connected to the database\n")


@quiet("healthy")
def errors_about_a_service_that_is_back(w):
    w.service("shop/db", port=5432)
    w.workload("shop/db")
    return w.workload("shop/web", log=f"{REFUSED}\n" * 9)


@quiet("healthy")
def one_error_and_some_unknown_ones(w):
    return w.workload("shop/web", log=f"{REFUSED}\n" + "ERROR the drawer is jammed\n" * 5)


@quiet("healthy")
def a_denial_that_has_been_put_right(w):
    w.grant("shop/reader", "shop/default", [{"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]}])
    return w.workload("shop/web", log=f"ERROR {denied('shop/default', 'list', 'pods')}\n" * 4)


@quiet("healthy")
def a_job_that_finished_at_the_second_try(w):
    job = w.job("shop/migrate", "Complete", age=10)
    w.pod(job, 1, {"ready": False, "state": {"terminated": ended()}}, REFUSED, phase="Failed")
    return job


@quiet("healthy")
def a_failed_run_before_a_good_one(w):
    cron = w.add("batch/v1", "CronJob", "shop/backup", spec={})
    w.job("shop/backup-1", "Failed", owner=cron, age=90)
    w.job("shop/backup-2", "Complete", owner=cron, age=30)
    return cron


@quiet("healthy")
def an_unused_claim_that_waits_for_a_consumer(w):
    w.storage_class()
    return w.claim("shop/spare")


@quiet("healthy")
def a_deliberate_scale_to_zero(w):
    w.service("shop/web")
    return w.workload("shop/web", replicas=0)


@quiet("healthy")
def a_stopped_operator_with_nothing_to_do(w):
    w.operator("shop/overseer", "Widget", replicas=0)
    return w.resource("Widget", "shop/main", ready() | {"observedGeneration": 1})


@quiet("healthy")
def conditions_that_are_false_for_good_reasons(w):
    names = ("Degraded", "Progressing", "Stalled", "Paused", "Upgradeable", "BackupConfigured", "MemoryPressure")
    return w.resource(
        "Widget",
        "shop/main",
        {"conditions": [condition("Available", True), *(condition(name, False) for name in names)]},
    )


@quiet("healthy")
def an_ansible_operators_conditions(w):
    conditions = [
        condition("Failure", False),
        condition("Running", True, "Successful", "Awaiting next reconciliation"),
        condition("Successful", True),
    ]
    return w.resource("Widget", "shop/main", {"conditions": conditions})


@quiet("healthy")
def the_operators_errors_from_before_the_resource_became_ready(w):
    w.operator(
        "shop/overseer",
        "Widget",
        log=reconcile_error("Widget", "shop/main", "x509: certificate has expired", minutes=40),
    )
    return w.resource("Widget", "shop/main", ready())


@quiet("healthy")
def a_suspended_resource(w):
    return w.resource("Widget", "shop/main", unready("stopped"), {"suspend": True})


@quiet("healthy")
def a_resource_that_never_gets_a_status(w):
    w.operator("shop/overseer", "Rule")
    return w.resource("Rule", "shop/main")


@quiet("healthy")
def a_lease_that_an_earlier_release_left_behind(w):
    for name, holder, minutes in (("old", "overseer-r0-0_1", 9000), ("new", "overseer-r1-0_1", 0)):
        w.add(
            "coordination.k8s.io/v1",
            "Lease",
            f"shop/{name}",
            spec={"holderIdentity": holder, "renewTime": ago(minutes)},
        )
    return w.workload("shop/overseer")


@quiet("healthy")
def one_evicted_pod_that_was_replaced(w):
    web = w.workload("shop/web")
    evicted = w.pod(w.find("ReplicaSet", "web-r1"), 1, CREATING, phase="Failed", age=5)
    evicted["status"] |= {"reason": "Evicted", "message": "The node was low on resource: memory."}
    return web


@quiet("healthy")
def an_old_pod_that_crashes_while_it_terminates(w):
    web = w.workload("shop/web")
    w.pod(w.find("ReplicaSet", "web-r1"), 1, crashing(), meta={"deletionTimestamp": ago(5)})
    return web


@quiet("progressing")
def a_start_that_fails_its_first_probes(w):
    web = w.workload("shop/web", running(is_ready=False, since=0.2), age=0.3, log=REFUSED)
    w.event(w.find("Pod", "web-r1-0"), "Unhealthy", "Readiness probe failed: connection refused", count=3)
    return web


@quiet("progressing")
def a_whole_stack_that_is_starting(w):
    owner = w.resource(
        "Widget", "shop/main", unready("0 of 1 replicas are ready", "DeploymentNotReady", since=0.3), age=0.3
    )
    w.service("shop/db", port=5432)
    w.workload("shop/db", CREATING, age=0.3, owner=owner)
    w.workload("shop/web", running(is_ready=False, since=0.2), age=0.3, log=f"{REFUSED}\n" * 3, owner=owner)
    return owner


@quiet("progressing")
def a_rollout_away_from_a_crashing_revision(w):
    web = w.workload("shop/web", crashing())
    w.pod(w.revision(web, 2, age=0.1, image="registry.test/web:2"), 0, CREATING, age=0.1)
    return web


@quiet("progressing")
def a_spec_that_the_controller_has_not_seen_yet(w):
    return w.workload("shop/web", crashing(), meta={"generation": 2})


@quiet("progressing")
def a_claim_that_is_being_provisioned(w):
    w.storage_class("gp3", "ebs.csi.aws.com", "Immediate")
    w.claim("shop/data", "gp3", age=0.1)
    w.workload("kube-system/ebs-csi-controller")
    return w.workload("shop/db", "pod has unbound immediate PersistentVolumeClaims", spec=mounts_claim("data"), age=0.1)


@quiet("progressing")
def a_pod_for_which_a_node_is_being_added(w):
    web = w.workload("shop/web", "0/1 nodes are available: 1 Insufficient cpu.", age=3)
    w.find("Deployment", "web")["status"]["conditions"] = [condition("Available", False, since=3)]
    w.event(w.find("Pod", "web-r1-0"), "TriggeredScaleUp", "pod triggered scale-up", kind="Normal", age=3)
    return web


@quiet("progressing")
def a_resource_that_has_just_been_deleted(w):
    w.operator("infra/overseer", "Widget")
    return w.resource(
        "Widget", "shop/main", ready(), meta={"deletionTimestamp": ago(0.2), "finalizers": ["acme.test/cleanup"]}
    )


@quiet("healthy")
def a_resource_that_is_stopped_on_purpose(w):
    w.resource("Cache", "shop/spare", unready("no replicas were requested"), {"replicas": 0})
    return w.resource("Machine", "shop/dev", unready("instance does not exist"), {"running": False})


@quiet("healthy")
def a_backup_that_failed_days_ago(w):
    w.resource("Backup", "shop/monday", {"phase": "Failed", "completionTimestamp": ago(3000)}, age=3010)
    return w.resource("Backup", "shop/today", {"phase": "Completed", "completionTimestamp": ago(60)})


@quiet("healthy")
def a_failed_request_that_a_later_one_made_good(w):
    badge = w.resource("Badge", "shop/door", ready())
    w.resource("BadgeRequest", "shop/door-1", unready("refused", "Failed"), owner=badge, age=90)
    w.resource("BadgeRequest", "shop/door-2", ready(), owner=badge, age=30)
    return badge


@pytest.mark.parametrize("name", QUIET)
async def test_silence(name):
    world, (build, health) = World(), QUIET[name]
    for scope in (build(world), "shop", None):
        report = await world.diagnose(scope)
        assert (report.findings, report.troubled, report.health) == ((), False, health)

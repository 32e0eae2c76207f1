"""The main job, with nothing standing in but Slack: a real kubelet, API server, Alertmanager and Redis."""

from bot.sandbox.workspace import COLLEAGUE
from tests.bot.harness import WEBHOOK_TOKEN
from tests.bot.slack_double import words
from tests.bot.workloads import deployment
from tests.support import eventually

PROGRAM = """
case "$SYNC_PERIOD" in [0-9]*) ;; *)
  echo "invalid value \\"$SYNC_PERIOD\\" for flag -sync-period: parse error" >&2; exit 2
esac
touch /ready; echo "level=info msg=started"; trap exit TERM; sleep 2147483647 & wait
"""


async def test_a_bad_revision_is_diagnosed_and_rolled_back(start_bot, slack, real_lab, alertmanager, redis_url):
    namespace = real_lab.create_namespace()

    def sync_period():
        return real_lab.get("deployment", "operator", namespace)["spec"]["template"]["spec"]["containers"][0]["env"][0][
            "value"
        ]

    operator = deployment("operator", image="localhost/busybox:1", env={"SYNC_PERIOD": "30s"})
    probe = {"exec": {"command": ["cat", "/ready"]}, "periodSeconds": 1}
    operator["spec"]["template"]["spec"]["containers"][0] |= {"command": ["sh", "-c", PROGRAM], "readinessProbe": probe}
    real_lab.apply(operator, namespace=namespace)
    real_lab.kubectl("-n", namespace, "rollout", "status", "deployment/operator", "--timeout=60s")
    allow = [{"actions": ["rollback"], "namespaces": [namespace]}]
    bot = await start_bot(
        kubeconfig=real_lab.kubeconfig, store=redis_url, watch={"settle": "1h"}, fixes={"allow": allow}
    )
    manager = alertmanager(f"{bot.url}/alertmanager", WEBHOOK_TOKEN)

    real_lab.kubectl("-n", namespace, "set", "env", "deployment/operator", "SYNC_PERIOD=often")
    [pod] = await eventually(
        lambda: [
            pod
            for pod in real_lab.list("pods", namespace)
            if any(s["restartCount"] for s in pod["status"].get("containerStatuses", ()))
        ],
        timeout=60,
    )
    labels = {
        "alertname": "KubePodCrashLooping",
        "namespace": namespace,
        "pod": pod["metadata"]["name"],
        "severity": "critical",
    }
    manager.fire(labels)

    card = await slack.card("The configuration is invalid")
    assert "sync-period" in card["text"]
    assert f"Deployment {namespace}/operator · KubePodCrashLooping" in words(card)
    await slack.press(card, "fix_propose")
    proposal = await slack.reply(card, "value: often")

    await slack.press(proposal, "fix_approve", COLLEAGUE)
    await slack.told(COLLEAGUE, "You may not approve")
    assert sync_period() == "often"

    await slack.press(proposal, "fix_approve")
    await slack.reply(card, "Fixed.", timeout=60)
    assert sync_period() == "30s"

    manager.resolve(labels)
    assert "Fixed by: Roll back" in words(await slack.card("Resolved"))
    assert slack.cards() == [card]
    assert [record.event for record in await bot.audit()] == [
        "proposed",
        "denied",
        "approved",
        "running",
        "applied",
        "fixed",
    ]
    real_lab.delete_namespace(namespace)

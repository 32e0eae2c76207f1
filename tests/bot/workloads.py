"""Workloads on the stub node, where the test plays the kubelet."""

from datetime import UTC, datetime

from tests.support import eventually

READ_ALL = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]}]


def deployment(name, *, image="till:1", replicas=1, env=None, **pod_spec):
    container = {"name": "main", "image": image, "env": [{"name": k, "value": v} for k, v in (env or {}).items()]}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name},
        "spec": {
            "replicas": replicas,
            "selector": {"matchLabels": {"app": name}},
            "template": {
                "metadata": {"labels": {"app": name}},
                "spec": {"containers": [container], "terminationGracePeriodSeconds": 0, **pod_spec},
            },
        },
    }


def _status(image, ready, **container):
    now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
    container = {"state": {"running": {"startedAt": now}}, "restartCount": 0} | container
    return {
        "phase": "Running" if ready else "Pending",
        "conditions": [{"type": "Ready", "status": str(ready), "lastTransitionTime": now}],
        "containerStatuses": [{"name": "main", "image": image, "imageID": "", "ready": ready, **container}],
    }


async def pod_of(lab, namespace, name, image="till:1"):
    def find():
        pods = lab.list("pods", namespace, f"app={name}")
        return [
            pod
            for pod in pods
            if pod["spec"]["containers"][0]["image"] == image and not pod["status"].get("containerStatuses")
        ]

    return (await eventually(find))[0]["metadata"]["name"]


async def run_pod(lab, namespace, name, image="till:1"):
    """Start the Deployment's next waiting pod, and return its name."""
    pod = await pod_of(lab, namespace, name, image)
    lab.write_log(namespace, pod, "main", "level=info msg=started\n")
    lab.set_pod_status(namespace, pod, _status(image, ready=True))
    return pod


async def fail_pull(lab, namespace, name, image="till:1"):
    pod = await pod_of(lab, namespace, name, image)
    waiting = {"reason": "ImagePullBackOff", "message": f'Back-off pulling image "{image}"'}
    lab.set_pod_status(namespace, pod, _status(image, ready=False, state={"waiting": waiting}))
    return pod


async def bad_rollout(lab, namespace, name="till", **env):
    """Revision 1 serves, and revision 2's image does not exist."""
    lab.apply(deployment(name, env=env), namespace=namespace)
    await run_pod(lab, namespace, name)
    lab.kubectl("-n", namespace, "rollout", "status", f"deployment/{name}")
    lab.kubectl("-n", namespace, "set", "image", f"deployment/{name}", "main=till:2")
    await fail_pull(lab, namespace, name, "till:2")


def image_of(lab, namespace, name="till"):
    return lab.get("deployment", name, namespace)["spec"]["template"]["spec"]["containers"][0]["image"]

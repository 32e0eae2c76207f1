"""Saves what a lab holds as a snapshot folder."""

import contextlib
import urllib.error

from tests.lab.system import write

CLUSTER_KINDS = "nodes,pv,storageclasses,validatingwebhookconfigurations,mutatingwebhookconfigurations"


def snapshot(lab, namespace, out):
    """Everything in one namespace, and the cluster-wide objects that may bear on it."""
    kinds = lab.kubectl("api-resources", "--namespaced", "--verbs=list", "-o", "name").split()
    kinds = [kind for kind in kinds if kind not in ("events", "events.events.k8s.io")]
    files = {"objects": ",".join(kinds), "events": "events", "cluster": CLUSTER_KINDS, "namespace": f"ns/{namespace}"}
    for name, what in files.items():
        write(out / f"{name}.yaml", lab.kubectl("get", "-n", namespace, what, "-o", "yaml"))
    save_logs(lab, namespace, out)


def save_logs(lab, namespace, out):
    for pod in lab.list("pods", namespace):
        name = pod["metadata"]["name"]
        for container in pod["spec"].get("initContainers", []) + pod["spec"]["containers"]:
            url = f"/api/v1/namespaces/{namespace}/pods/{name}/log?container={container['name']}"
            for query, suffix in (("", "log"), ("&previous=true", "previous.log")):
                with contextlib.suppress(urllib.error.HTTPError):  # it has not run, or not twice
                    if text := lab.home.api(url + query).decode(errors="replace"):
                        write(out / "logs" / namespace / name / f"{container['name']}.{suffix}", text)

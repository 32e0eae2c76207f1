import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.lab.install import BIN
from tests.lab.system import LabError
from tests.support import eventually

POD = """
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, image: "example.com/web:1"}]
"""


@pytest.fixture
def logs(lab, namespace):
    lab.apply(POD, namespace=namespace)
    return lambda *flags: lab.kubectl("logs", "-n", namespace, "web", *flags)


def test_stub_logs_honour_the_kubelets_options(lab, namespace, logs):
    hour_ago = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
    stamp = hour_ago.strftime("%Y-%m-%dT%H:%M:%S")
    lab.write_log(namespace, "web", "app", "old\n", at=hour_ago)
    lab.append_log(namespace, "web", "app", "one\ntwo")
    lab.write_log(namespace, "web", "app", "crashed\n", previous=True)

    assert logs() == logs(f"--since-time={stamp}Z") == "old\none\ntwo\n"
    assert logs("--since=10m") == logs("--tail=2") == "one\ntwo\n"
    assert logs("--limit-bytes=5") == "old\no"
    assert logs("--timestamps").startswith(f"{stamp}.000000000Z old\n")
    assert logs("--previous") == "crashed\n"


def test_a_follower_gets_appended_lines_until_the_log_is_replaced(lab, namespace, logs):
    lab.write_log(namespace, "web", "app", "first")
    command = [BIN / "kubectl", "--kubeconfig", lab.kubeconfig, "--request-timeout=30s", "-n", namespace]
    with subprocess.Popen([*command, "logs", "--follow", "web"], stdout=subprocess.PIPE) as follower:
        assert follower.stdout.readline() == b"first\n"
        lab.append_log(namespace, "web", "app", b"second \xff")
        assert follower.stdout.readline() == b"second \xff\n"
        lab.write_log(namespace, "web", "app", "restarted")
        assert follower.stdout.read() == b""
    assert follower.returncode == 0
    assert logs() == "restarted\n"


def test_a_pods_status_can_be_set(lab, namespace):
    lab.apply(POD, namespace=namespace)
    lab.set_pod_status(namespace, "web", {"phase": "Running"})
    assert lab.get("pod", "web", namespace)["status"]["phase"] == "Running"


def test_an_account_has_only_the_rights_given(lab, namespace):
    limited = lab.kubeconfig_for([{"apiGroups": [""], "resources": ["serviceaccounts"], "verbs": ["list"]}], namespace)
    assert "default" in lab.kubectl("--kubeconfig", limited, "get", "serviceaccounts", "-n", namespace)
    with pytest.raises(LabError, match="forbidden"):
        lab.kubectl("--kubeconfig", limited, "get", "serviceaccounts", "-n", "default")


def test_compaction_expires_a_watch(lab, namespace):
    events = f"/api/v1/namespaces/{namespace}/events"
    version = json.loads(lab.home.api(events))["metadata"]["resourceVersion"]
    lab.compact_etcd()
    answer = json.loads(lab.home.api(f"{events}?watch=true&timeoutSeconds=5&resourceVersion={version}"))
    assert answer["object"]["code"] == 410


def test_objects_outlive_an_outage_of_the_api_server(lab, namespace):
    with lab.api_server_down(), pytest.raises(OSError, match=r"refused|reset"):
        lab.home.api("/version")
    assert lab.get("namespace", namespace)["status"]["phase"] == "Active"


async def test_the_real_node_runs_an_added_image(real_lab):
    namespace = real_lab.create_namespace()
    real_lab.add_image("example.com/web:1", files={"/motd": "hello\n"}, entrypoint=["tail", "-f", "/motd"])
    real_lab.apply(POD, namespace=namespace)
    real_lab.kubectl("wait", "-n", namespace, "pod/web", "--for=condition=Ready", "--timeout=60s")
    assert await eventually(lambda: real_lab.kubectl("logs", "-n", namespace, "web")) == "hello\n"
    real_lab.delete_namespace(namespace)

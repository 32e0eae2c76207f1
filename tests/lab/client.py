"""What a test does with a running lab."""

import contextlib
import json
import secrets

import yaml

from tests.lab import real_node
from tests.lab.control_plane import etcd_urls
from tests.lab.images import busybox_image
from tests.lab.install import BIN
from tests.lab.stub_logs import log_file, stamped
from tests.lab.system import run, wait_for

RBAC = "rbac.authorization.k8s.io"


class Lab:
    def __init__(self, home):
        self.home = home
        self.kubeconfig = home.kubeconfig

    def kubectl(self, *args, stdin=None):
        """Its output. A failure raises LabError with kubectl's message."""
        own = ["--kubeconfig", self.kubeconfig, "--cache-dir", self.home.dir / "kubectl-cache"]
        return run(BIN / "kubectl", *own, *args, input=stdin)

    def apply(self, *manifests, namespace=None):
        """Each manifest is YAML text, an object, or a list of objects."""
        objects = []
        for manifest in manifests:
            if isinstance(manifest, str):
                objects += filter(None, yaml.safe_load_all(manifest))
            else:
                objects += [manifest] if isinstance(manifest, dict) else manifest
        self.kubectl("apply", *_within(namespace), "-f", "-", stdin=yaml.safe_dump_all(objects))

    def get(self, kind, name, namespace=None):
        return json.loads(self.kubectl("get", kind, name, *_within(namespace), "-o", "json"))

    def list(self, kind, namespace=None, selector=""):
        return json.loads(self.kubectl("get", kind, *_within(namespace), "-l", selector, "-o", "json"))["items"]

    def create_namespace(self, name=None):
        """Returns its name once pods can be created in it."""
        name = name or f"test-{secrets.token_hex(4)}"
        self.home.api("/api/v1/namespaces", "POST", {"metadata": {"name": name}})
        account = f"/api/v1/namespaces/{name}/serviceaccounts/default"
        wait_for(account, lambda: self.home.api(account))
        return name

    def delete_namespace(self, name):
        """Does not wait. Pods are removed by force, since the stub node completes no graceful deletion."""
        for path in (f"/api/v1/namespaces/{name}", f"/api/v1/namespaces/{name}/pods?gracePeriodSeconds=0"):
            with contextlib.suppress(OSError):  # the test may have deleted it already
                self.home.api(path, "DELETE")

    def kubeconfig_for(self, rules, namespace=None):
        """The kubeconfig of a new ServiceAccount with these RBAC rules, in one namespace or else in all."""
        name = f"account-{secrets.token_hex(4)}"
        account = {"name": name, "namespace": namespace or "default"}
        role = "Role" if namespace else "ClusterRole"
        common = {"apiVersion": f"{RBAC}/v1", "metadata": account if namespace else {"name": name}}
        binding = {
            "roleRef": {"apiGroup": RBAC, "kind": role, "name": name},
            "subjects": [{"kind": "ServiceAccount", **account}],
        }
        self.apply(
            {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": account},
            {**common, "kind": role, "rules": rules},
            {**common, "kind": f"{role}Binding", **binding},
        )
        token = self.kubectl("create", "token", name, *_within(account["namespace"]), "--duration=24h").strip()
        return self.home.write_kubeconfig(self.home.dir / "pki" / f"{name}.kubeconfig", token, namespace)

    @contextlib.contextmanager
    def api_server_down(self):
        """Kills the API server for the length of a `with` block. It comes back at the same address."""
        self.home.outage.touch()
        try:
            wait_for("the API server to end", self._api_server_gone)
            yield
        finally:
            self.home.outage.unlink()
            wait_for("the API server", lambda: self.home.api("/readyz"))

    def restart_api_server(self):
        with self.api_server_down():
            pass

    def _api_server_gone(self):
        try:
            self.home.api("/version")
        except OSError:
            return True
        return False


class StubLab(Lab):
    """The test plays the kubelet: pods stay Pending and silent until it says otherwise."""

    def set_pod_status(self, namespace, pod, status):
        """Merges `status` into the pod's own. Lists are replaced whole."""
        self._wait_until_scheduled(namespace, pod)
        self.home.api(f"/api/v1/namespaces/{namespace}/pods/{pod}/status", "PATCH", {"status": status})

    def write_log(self, namespace, pod, container, text, *, previous=False, at=None):
        """Replaces the log with text or bytes, printed now or `at` a datetime. Streams of the old log end."""
        self._wait_until_scheduled(namespace, pod)
        path = log_file(self.home, namespace, pod, container, previous)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_bytes(stamped(text, at))
        draft.replace(path)

    def append_log(self, namespace, pod, container, text, *, at=None):
        """Adds lines to the current log. Whoever follows it receives them."""
        path = log_file(self.home, namespace, pod, container)
        if not path.exists():
            self.write_log(namespace, pod, container, "")
        with path.open("ab") as file:
            file.write(stamped(text, at))

    def compact_etcd(self):
        """Forgets history, so that a watch of events from an earlier version gets 410.

        Other kinds are served from the API server's cache, which `restart_api_server` empties.
        """
        etcdctl = [BIN / "etcdctl", "--endpoints", etcd_urls(self.home)[0], "--write-out=json"]
        for _ in range(2):  # a watch from version N needs only N + 1, so leave that behind too
            written = json.loads(run(*etcdctl, "put", "/lab/compaction", "now", env={}))
        run(*etcdctl, "compact", "--physical", written["header"]["revision"], env={})

    def _wait_until_scheduled(self, namespace, pod):
        """Until then the API server has no node to ask for logs."""
        path = f"/api/v1/namespaces/{namespace}/pods/{pod}"
        wait_for(f"{path} to have a node", lambda: json.loads(self.home.api(path))["spec"].get("nodeName"), 30)


class RealLab(Lab):
    def add_image(self, *tags, files=None, entrypoint=None):
        """Makes busybox available under these names, with `files` (path to text) and an entrypoint of its own."""
        real_node.load_image(self.home, busybox_image(tags, files, entrypoint))

    def node_path(self, path):
        """Where a path under the node's /mnt is on this machine."""
        return self.home.dir / "private" / path.lstrip("/")


def _within(namespace):
    return ["--namespace", namespace] if namespace else []

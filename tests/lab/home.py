"""The folder in which one lab lives, shared by its supervisor and its users."""

import json
import ssl
import subprocess
import urllib.request
from pathlib import Path

from tests.lab.install import BIN
from tests.lab.system import write

NODE = "lab-node"


class Home:
    def __init__(self, folder):
        self.dir = Path(folder).resolve()
        self.state_file = self.dir / "state.json"
        self.state = json.loads(self.state_file.read_text()) if self.state_file.exists() else {}
        self.kubeconfig = self.dir / "kubeconfig"
        self.cert, self.key, self.sa_key = (self.dir / "pki" / name for name in ("tls.crt", "tls.key", "sa.key"))
        self.outage = self.dir / "pki/outage"  # the API server stays down for as long as this file exists

    @property
    def real(self):
        return self.state["node"] == "real"

    @property
    def url(self):
        return f"https://127.0.0.1:{self.state['port']}"

    def save(self, **changes):
        self.state |= changes
        write(self.state_file.with_suffix(".new"), self.state).replace(self.state_file)

    def api(self, path, method="GET", body=None):
        """One request as the administrator. An HTTP error is an OSError."""
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.state['token']}", "Content-Type": kind}
        request = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), headers, method=method)
        tls = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=self.cert))
        with urllib.request.build_opener(urllib.request.ProxyHandler({}), tls).open(request, timeout=30) as response:
            return response.read()

    def write_kubeconfig(self, path, token, namespace=None):
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "lab",
            "clusters": [{"name": "lab", "cluster": {"server": self.url, "certificate-authority": str(self.cert)}}],
            "users": [{"name": "lab", "user": {"token": token}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab", "namespace": namespace}}],
        }
        return write(path, config)

    def start(self, program, **flags):
        args = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
        env = {"PATH": f"{BIN}:/usr/sbin:/usr/bin:/sbin:/bin"}
        with (self.dir / f"log/{program}.log").open("a") as log:
            return subprocess.Popen(
                [BIN / program, *args], stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=self.dir, env=env
            )

"""A Node that takes pods and serves their logs, but runs nothing. It needs no privileges."""

import contextlib
import http.server
import ssl
import time

from tests.lab.home import NODE
from tests.lab.stub_logs import LogHandler
from tests.lab.system import background

SIZE = {"cpu": "4", "memory": "16Gi", "ephemeral-storage": "100Gi", "pods": "1000"}


class Kubelet(http.server.ThreadingHTTPServer):
    request_queue_size = 256  # logs are read many at a time

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), LogHandler)
        self.home = home
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(home.cert, home.key)
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)


def start(home):
    kubelet = Kubelet(home)
    background(kubelet.serve_forever)
    node = {
        "metadata": {"name": NODE, "labels": {"kubernetes.io/hostname": NODE, "kubernetes.io/os": "linux"}},
        "status": {
            "capacity": SIZE,
            "allocatable": SIZE,
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": kubelet.server_port}},
        },
    }
    home.api("/api/v1/nodes", "POST", node)
    background(_heartbeat, home)


def _heartbeat(home):
    while True:
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        ready = {"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": now}
        with contextlib.suppress(OSError):
            home.api(f"/api/v1/nodes/{NODE}/status", "PATCH", {"status": {"conditions": [ready]}})
        time.sleep(10)

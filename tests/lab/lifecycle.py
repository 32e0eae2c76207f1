"""Starting and stopping a lab."""

import contextlib
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

from tests.lab import cgroups, control_plane, install, real_node
from tests.lab.client import RealLab, StubLab
from tests.lab.home import NODE, Home
from tests.lab.isolation import UNSHARE
from tests.lab.system import LabError, free_ports, wait_for

PROJECT = Path(__file__).resolve().parents[2]
SCRATCH = ["etcd", "pki", "containerd", "kubelet", "cni", "private", "pod-logs", "kubectl-cache"]


@contextlib.contextmanager
def running(folder, node):
    """A lab for the length of a `with` block. It also ends if this process is killed."""
    home = Home(folder)
    with up(home, node, tied=True):
        try:
            yield RealLab(home) if home.real else StubLab(home)
        finally:
            down(home)


def up(home, node, tied=False):
    """Start a lab with a "real" or a "stub" node, and return its supervisor once pods can be scheduled."""
    if _alive(home.state):
        raise LabError(f"a lab already runs in {home.dir}")
    if not home.state and home.dir.exists() and any(path.name != "log" for path in home.dir.iterdir()):
        raise LabError(f"{home.dir} is not empty")
    if node == "real":
        real_node.prepare(home)
    install.conda_programs()
    down(home)
    (home.dir / "log").mkdir(parents=True, exist_ok=True)
    home.dir.chmod(0o700)
    port, *etcd_ports = free_ports(3)
    home.save(node=node, tied=tied, token=secrets.token_hex(16), port=port, etcd_ports=etcd_ports, cgroups={})
    try:
        supervisor = _launch_isolated(home) if home.real else _launch(home)
        wait_for(f"a schedulable node; see {home.dir / 'log'}", lambda: _ready(home, supervisor))
    except BaseException:
        down(home)
        raise
    return supervisor


def down(home):
    """Stop the lab and delete its data. The components' logs stay."""
    if not home.state:
        return
    if _alive(home.state):
        # Killing unshare kills pid 1 of the namespace, and with it every container and mount.
        os.kill(home.state["pid"], signal.SIGKILL if home.real else signal.SIGTERM)
        wait_for("the lab to end", lambda: not _alive(home.state), 30)
    for root in home.state["cgroups"].values():
        wait_for(f"{root} to empty", lambda root=root: cgroups.remove(root), 30)
    for name in SCRATCH:
        shutil.rmtree(home.dir / name, ignore_errors=True)
    home.kubeconfig.unlink(missing_ok=True)
    home.state_file.unlink()
    home.state = {}


def _launch_isolated(home):
    own = cgroups.below_own(f"opdiag-lab-{secrets.token_hex(4)}")
    with socket.create_server(("127.0.0.1", home.state["port"])) as listener:
        home.save(cgroups=own, listener=listener.fileno())
        return _launch(home, UNSHARE, pass_fds=[listener.fileno()], preexec_fn=lambda: cgroups.enter(own))


def _launch(home, wrapper=(), **options):
    control_plane.write_credentials(home)
    command = [*wrapper, sys.executable, "-m", "tests.lab.supervisor", home.dir]
    stdin = subprocess.PIPE if home.state["tied"] else subprocess.DEVNULL
    with (home.dir / "log/lab.log").open("w") as log:
        supervisor = subprocess.Popen(
            command, cwd=PROJECT, stdin=stdin, stdout=log, stderr=log, start_new_session=True, **options
        )
    home.save(pid=supervisor.pid, started=_start_time(supervisor.pid))
    return supervisor


def _ready(home, supervisor):
    if supervisor.poll() is not None:
        raise LabError(f"the lab ended early; see {home.dir / 'log'}")
    home.api("/api/v1/namespaces/default/serviceaccounts/default")
    return not json.loads(home.api(f"/api/v1/nodes/{NODE}"))["spec"].get("taints")


def _start_time(pid):
    """None for a process that has ended."""
    try:
        stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if stat[0] == "Z" else stat[19]


def _alive(state):
    """True while the recorded pid is still the very process that `up` started."""
    return bool(state.get("started")) and _start_time(state["pid"]) == state["started"]

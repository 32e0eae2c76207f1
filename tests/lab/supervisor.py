"""The parent of every component of one lab. If one of them ends, all end."""

import select
import signal
import sys

from tests.lab import control_plane, real_node, stub_node
from tests.lab.home import Home
from tests.lab.isolation import isolate
from tests.lab.system import wait_for


def supervise(home):
    children = []
    try:
        if home.real:
            isolate(home)
        children.append(control_plane.start_etcd(home))
        children.append(api_server := control_plane.start_api_server(home))
        wait_for("the API server", lambda: home.api("/readyz"))
        children += control_plane.start_controllers(home)
        if home.real:
            children += real_node.start(home)
        else:
            stub_node.start(home)
        while _pause(home) and all(child.poll() is None for child in children):
            if home.outage.exists():
                _kill(api_server)
                children.remove(api_server)
                while home.outage.exists() and _pause(home):
                    pass
                children.append(api_server := control_plane.start_api_server(home))
        print("ended:", *(child.args[0] for child in children if child.poll() is not None))
    finally:
        for child in children:
            _kill(child)


def _pause(home):
    """Wait a moment. False once the process to which the lab is tied has gone, which closes our input."""
    closed, _, _ = select.select([sys.stdin] if home.state["tied"] else [], [], [], 0.1)
    return not closed


def _kill(child):
    child.kill()
    child.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    supervise(Home(sys.argv[1]))

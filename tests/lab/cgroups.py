"""The real node's own branch of each cgroup v1 hierarchy."""

import os
from pathlib import Path

ROOT = Path("/sys/fs/cgroup")
CONTROLLERS = ["cpu", "cpuacct", "cpuset", "memory", "devices", "freezer", "blkio", "pids", "systemd"]


def available():
    return all((ROOT / controller / "tasks").exists() for controller in CONTROLLERS)


def below_own(name):
    """A new child of the caller's cgroup in each hierarchy, so the caller's limits still hold."""
    rows = (line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines())
    return {
        controller: str(ROOT / controller / path.lstrip("/") / name)
        for _, names, path in rows
        for controller in names.removeprefix("name=").split(",")
        if controller in CONTROLLERS
    }


def enter(cgroups):
    for controller, folder in cgroups.items():
        path = Path(folder)
        path.mkdir(exist_ok=True)
        for setting in ("cpuset.cpus", "cpuset.mems") if controller == "cpuset" else ():
            (path / setting).write_text((path.parent / setting).read_text())
        (path / "cgroup.procs").write_text("0")


def remove(root):
    """Raises OSError while a process is left in it."""
    for folder, _, _ in os.walk(root, topdown=False):
        Path(folder).rmdir()
    return True

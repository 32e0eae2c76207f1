"""Fetches the lab's programs, once, into a cache that every checkout shares."""

import asyncio
import contextlib
import fcntl
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.lab.system import Unavailable, run, write

CONDA = ["kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd", "redis-server", "openssl"]
DEBS = ["containerd", "runc", "containernetworking-plugins", "busybox-static", "prometheus-alertmanager"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "opdiag-lab"
BIN = CACHE / "env/bin"
# Debian's build reads its templates from a fixed path. This shows them there to that process alone.
ALERTMANAGER = """#!/bin/sh
exec unshare --map-root-user --mount sh -ec '
  mount --bind "$0/usr/share" /usr/share
  exec "$0/usr/bin/prometheus-alertmanager" "$@"' "$(dirname "$0")/../../deb" "$@"
"""


def conda_programs():
    """Kubernetes, etcd and Redis, from conda-forge."""
    if sys.platform != "linux":
        raise Unavailable("the lab's Kubernetes and Redis need Linux")
    _once(".install_conda", CONDA, _with_micromamba if shutil.which("micromamba") else _with_rattler)


def debian_programs():
    """The container runtime and Alertmanager, from Debian."""
    if not shutil.which("apt-get"):
        raise Unavailable(f"apt-get is needed to fetch {', '.join(DEBS)}")
    conda_programs()
    _once(".install_debs", DEBS, _unpack_debs)


def system_program(package, *names):
    """The first of these programs on PATH. Only root on Debian gets a missing one installed."""
    with _lock():
        if not any(map(shutil.which, names)) and os.geteuid() == 0 and Path("/etc/debian_version").exists():
            print("installing", package, file=sys.stderr)
            run("apt-get", "update")
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            run("apt-get", "install", "--yes", "--no-install-recommends", package, env=quiet)
    for name in names:
        if path := shutil.which(name):
            return path
    raise Unavailable(f"install {package}: {' or '.join(names)} must be on PATH")


@contextlib.contextmanager
def _lock():
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _once(stamp_name, packages, install):
    stamp = BIN.parent / stamp_name
    with _lock():
        if not stamp.exists() or stamp.read_text() != str(packages):
            print("installing", *packages, file=sys.stderr)
            install()
            stamp.write_text(str(packages))


def _with_micromamba():
    channel = ["--override-channels", "-c", "conda-forge"]
    run("micromamba", "create", "-y", "-r", CACHE / "mamba", "-p", BIN.parent, *channel, *CONDA)


def _with_rattler():
    import rattler  # a large library that only a first run needs

    async def solve_and_install():
        gateway = rattler.Gateway(cache_dir=CACHE / "rattler/index")
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], CONDA, gateway=gateway, virtual_packages=machine)
        await rattler.install(records, BIN.parent, cache_dir=CACHE / "rattler/pkgs", show_progress=False)

    with ThreadPoolExecutor() as pool:  # the caller may be inside an event loop already
        pool.submit(asyncio.run, solve_and_install()).result()


def _unpack_debs():
    """Unpack, never install: no service starts and the system's packages stay as they are."""
    apt = CACHE / "apt"
    (apt / "lists/partial").mkdir(parents=True, exist_ok=True)
    options = ["-o", f"Dir::State::Lists={apt}/lists", "-o", f"Dir::Cache={apt}"]
    run("apt-get", *options, "update")
    run("apt-get", *options, "download", *DEBS, cwd=apt)
    for deb in apt.glob("*.deb"):
        run("dpkg", "-x", deb, CACHE / "deb")
    shutil.rmtree(apt)
    for program in (CACHE / "deb").glob("**/*bin/*"):
        if not (BIN / program.name).exists():
            (BIN / program.name).symlink_to(program)
    write(BIN / "alertmanager", ALERTMANAGER).chmod(0o755)

"""A file system that a test can fill. It lives in namespaces of its own, and so needs no privileges."""

import contextlib
import shutil
import subprocess
from pathlib import Path

from tests.lab.system import Unavailable


class SmallDisk:
    """Only a command that follows `enter` finds it at `path`."""

    def __init__(self, path):
        self.path = path

    def __enter__(self):
        script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted && exec cat'
        command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, self.path]
        try:
            self._holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except FileNotFoundError:
            raise Unavailable("a small disk needs util-linux's unshare") from None
        if not self._holder.stdout.readline():
            self.__exit__()
            raise Unavailable("a small disk needs user namespaces")
        self.enter = ["nsenter", f"--target={self._holder.pid}", "--user", "--mount", "--preserve-credentials"]
        self._from_outside = Path(f"/proc/{self._holder.pid}/root{self.path}")
        return self

    def __exit__(self, *_):
        self._holder.communicate()

    def fill(self):
        with contextlib.suppress(OSError), (self._from_outside / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))

    def free(self):
        (self._from_outside / "filler").unlink()

    def copy_to(self, folder):
        return shutil.copytree(self._from_outside, folder)

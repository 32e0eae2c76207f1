"""Time `opdiag diagnose`, whole process, on a short paste and on long logs, with ripgrep for scale.

Usage: python benchmarks/diagnose.py (it needs 1.2 GB of temporary space)
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

RUNS = 5
OPDIAG = [str(Path(sys.executable).with_name("opdiag")), "diagnose", "--format", "json"]
FAILURE = "dial tcp: lookup ledger.example.com on 10.96.0.10:53: no such host"
CONFLICT = "Operation cannot be fulfilled on tills: the object has been modified; please apply your changes to the latest version"  # noqa: E501
GREP = (
    r"x509:|no such host|failed calling webhook|denied the request|cannot \w+ resource|exceeded quota|is immutable"
    r"|no matches for kind|FailedMount|ImagePullBackOff|OOMKilled|no space left|panic:|Traceback|probe failed"
    r"|(?i:permission denied|unauthorized|is invalid|unknown field|connection refused|i/o timeout)"
)


def entry(rng: random.Random, second: float, name: str, error: str = "") -> str:
    message = "Reconciler error" if error else rng.choice(["Reconciling", "Status written", "Nothing to change"])
    fields = {"level": "error" if error else "info", "ts": second, "msg": message, "controller": "till", "name": name}
    fields["reconcileID"] = str(uuid.UUID(int=rng.getrandbits(128)))
    return json.dumps(fields | ({"error": error} if error else {}), separators=(",", ":")) + "\n"


def counter(rng: random.Random) -> str:
    return str(rng.randrange(900))


def pod_suffix(rng: random.Random) -> str:
    return "".join(rng.choices("bcdfghjklmnpqrstvwxz2456789", k=5))


def word(rng: random.Random) -> str:
    return "".join(rng.choices("ghijklmnopqrstuvwxyz", k=9))


def log(size: int, suffix: Callable[[random.Random], str]) -> Iterator[str]:
    """Nearly every line is unique, one in twenty is a retried conflict, and the middle one is a real failure."""
    rng = random.Random(1)
    second = 1_767_600_000.0
    for half in range(2):
        written = 0
        while written < size / 2:
            second = round(second + rng.random() / 20, 6)
            line = entry(rng, second, f"till-{suffix(rng)}", CONFLICT if rng.random() < 0.05 else "")
            written += len(line)
            yield line
        if half == 0:
            yield entry(rng, second, "till-1", FAILURE)


def run(command: list[str]) -> tuple[float, float, float, bytes]:
    """Wall seconds, CPU seconds, peak MiB and the output."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output


def measure(title: str, command: list[str], expected: bytes, runs: int = RUNS) -> None:
    walls, cpus, peaks, outputs = zip(*(run(command) for _ in range(runs)), strict=True)
    if expected not in outputs[0]:
        sys.exit(f"{title}: the failure was not found")
    print(f"{title:44} {statistics.median(walls):6.2f} s {statistics.median(cpus):6.2f} s CPU {max(peaks):5.0f} MiB")


def main() -> None:
    ripgrep = shutil.which("rg")
    with tempfile.TemporaryDirectory() as folder:
        paste, busy, tenfold, varied, unique = (Path(folder, f"{number}.log") for number in range(5))
        logs = [(paste, 1000, counter), (busy, 10**8, counter), (varied, 10**8, pod_suffix), (unique, 10**6, word)]
        for path, size, suffix in logs:
            with path.open("w") as file:
                file.writelines(log(size, suffix))
        with tenfold.open("wb") as copies:
            for _ in range(10):
                with busy.open("rb") as original:
                    shutil.copyfileobj(original, copies)

        measure("a paste of 1 kB", [*OPDIAG, str(paste)], b"dns-failure")
        measure("100 MB", [*OPDIAG, str(busy)], b"dns-failure")
        if ripgrep:
            measure("100 MB, ripgrep", [ripgrep, "--count", GREP, str(busy)], b"1")
        measure("1 GB: that log ten times", [*OPDIAG, str(tenfold)], b"dns-failure", runs=1)
        measure("100 MB, a random pod name on every line", [*OPDIAG, str(varied)], b"dns-failure", runs=1)
        measure("1 MB, a random word on every line", [*OPDIAG, str(unique)], b"dns-failure", runs=1)


if __name__ == "__main__":
    main()

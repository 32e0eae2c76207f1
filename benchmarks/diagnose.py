"""Time `opdiag diagnose`, whole process, on a short paste and on long logs, with ripgrep for scale.

Usage: python benchmarks/diagnose.py [MEGABYTES]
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
from collections.abc import Iterator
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


def log(size: int, *, random_names: bool) -> Iterator[str]:
    """Nearly every line is unique, one in twenty is a retried conflict, and the middle one is a real failure."""
    rng = random.Random(1)
    second = 1_767_600_000.0
    for half in range(2):
        written = 0
        while written < size / 2:
            second = round(second + rng.random() / 20, 6)
            suffix = "".join(rng.choices("bcdfghjklmnpqrstvwxz2456789", k=5)) if random_names else rng.randrange(900)
            line = entry(rng, second, f"till-{suffix}", CONFLICT if rng.random() < 0.05 else "")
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
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "operator.log")
        for title, size, random_names, runs in (
            ("a paste of 1 kB", 1000, False, RUNS),
            (f"{megabytes} MB", megabytes * 10**6, False, RUNS),
            (f"{megabytes} MB, a random pod name on every line", megabytes * 10**6, True, 1),
        ):
            with path.open("w") as file:
                file.writelines(log(size, random_names=random_names))
            measure(title, [*OPDIAG, str(path)], b"dns-failure", runs)
            if size > 1000 and (ripgrep := shutil.which("rg")):
                measure("  ripgrep", [ripgrep, "--count", GREP, str(path)], b"1")


if __name__ == "__main__":
    main()

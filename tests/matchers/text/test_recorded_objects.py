"""What the lab recorded, read as the plain text that `kubectl get -o yaml` prints."""

import json
from pathlib import Path

import pytest
import yaml

from matchers.library import load_library
from matchers.text import diagnose_text

RECORDED = Path(__file__).parent.parent / "walk" / "recorded"
LIBRARY = load_library()
CAUSES = {
    "healthy": None,
    "image-pull": "image-pull-failed",
    "insufficient-cpu": "unschedulable",
    "liveness-probe": "probe-failed",
    "local-path-missing": "volume-mount-failed",
    "missing-entrypoint": "exec-failed",
    "missing-secret-key": "missing-object",
    "missing-secret-volume": "missing-object",
    "oom-killed": "out-of-memory",
    "pod-security": "pod-security-denied",
    "pvc-terminating": "stuck-deletion",
    "quota-exceeded": "quota-exceeded",
    "read-only-root": None,  # only its log shows it
    "rwo-claim-rwx-volume": "volume-unbound",
    "webhook-no-endpoints": "webhook-unreachable",
}


@pytest.mark.parametrize("name", CAUSES)
def test_objects_and_events_as_yaml_give_the_cause(name):
    text = yaml.safe_dump(json.loads((RECORDED / name / "objects.json").read_text()))
    causes = [finding.cause for finding in diagnose_text(LIBRARY, [(name, text)]).findings]
    assert next(iter(causes), None) == CAUSES[name]

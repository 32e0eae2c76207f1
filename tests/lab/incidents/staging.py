"""Turns a scenario's files into objects and images. No operator runs, so the files also hold what one would write."""

from datetime import UTC, datetime
from pathlib import Path

import yaml

FILES = Path(__file__).parent


def now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def fill(file, **words):
    """A file's text, with each of `words` in the place of its @WORD@."""
    text = (FILES / file).read_text()
    for word, value in words.items():
        text = text.replace(f"@{word}@", value)
    return text


def read(file, **words):
    return list(yaml.safe_load_all(fill(file, TIME=now(), **words)))


def add_image(lab, tag, script, **words):
    """An image that prints a script (see player.sh), whatever its arguments."""
    files = {"/entrypoint": fill("player.sh"), "/script": fill(script, **words)}
    lab.add_image(tag, files=files, entrypoint=["/entrypoint"])


def create(lab, file):
    """Creates a file's objects in order, so that one may refer to an earlier one without knowing its uid."""
    for obj in read(file):
        metadata = obj["metadata"]
        references = metadata.get("ownerReferences", []) + ([obj["involvedObject"]] if obj["kind"] == "Event" else [])
        for reference in references:
            reference["uid"] = lab.get(reference["kind"], reference["name"], metadata["namespace"])["metadata"]["uid"]
        lab.kubectl("create", "-f", "-", stdin=yaml.safe_dump(obj))
        if obj["kind"] == "CustomResourceDefinition":
            lab.kubectl("wait", "--for=condition=Established", f"crd/{metadata['name']}")
        if obj["kind"] == "PersistentVolume":
            lab.node_path(obj["spec"]["local"]["path"]).mkdir(parents=True)


def patch(lab, file, **words):
    """Merges each of a file's documents into the object that it names."""
    for change in read(file, **words):
        namespace, name = change["metadata"]["namespace"], change["metadata"]["name"]
        kind = "strategic" if change["apiVersion"] == "apps/v1" else "merge"
        lab.kubectl("patch", "-n", namespace, change["kind"], name, "--type", kind, "-p", yaml.safe_dump(change))


def wait_for_rollout(lab, namespace, workload):
    lab.kubectl("rollout", "status", "-n", namespace, workload, "--timeout=120s")

"""The chart, through real Helm."""

import json
import os
import tempfile

import yaml

from tests.lab import install
from tests.lab.fixtures import skip_if_unavailable
from tests.lab.lifecycle import PROJECT
from tests.lab.system import run

DEPLOY = PROJECT / "deploy"
CHART = DEPLOY / "chart"


def helm(*arguments, values=None, kubeconfig=os.devnull):
    with skip_if_unavailable():
        program = install.helm()
    values = {"image": {"repository": "localhost/opdiag"}} | (values or {})
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "KUBECONFIG": str(kubeconfig)}
        return run(program, *arguments, CHART, "--values", "-", input=json.dumps(values), env=environment)


def render(**values):
    text = helm("template", "opdiag", "--namespace", "opdiag", values=values)
    return [obj for obj in yaml.safe_load_all(text) if obj]


def only(objects, kind, name="opdiag"):
    [found] = [obj for obj in objects if (obj["kind"], obj["metadata"]["name"]) == (kind, name)]
    return found


def install_chart(lab, namespace, *flags, **values):
    return helm(
        "upgrade", "--install", "--namespace", namespace, *flags, "opdiag", values=values, kubeconfig=lab.kubeconfig
    )


def account_of(lab, namespace):
    """A kubeconfig with the rights of the chart's pod."""
    token = lab.kubectl("-n", namespace, "create", "token", "opdiag").strip()
    return lab.home.write_kubeconfig(lab.home.dir / "pki" / f"{namespace}.kubeconfig", token, namespace)


def granted(objects):
    """All that the bindings give, as (namespace or "*", group, resource, name, verb)."""
    roles = {
        (obj["kind"], obj["metadata"].get("namespace"), obj["metadata"]["name"]): obj["rules"]
        for obj in objects
        if "rules" in obj
    }
    found = set()
    for binding in (obj for obj in objects if "roleRef" in obj):
        namespace, role = binding["metadata"].get("namespace"), binding["roleRef"]
        for rule in roles[role["kind"], namespace if role["kind"] == "Role" else None, role["name"]]:
            found |= {
                (namespace or "*", group, resource, name, verb)
                for group in rule["apiGroups"]
                for resource in rule["resources"]
                for name in rule.get("resourceNames", [""])
                for verb in rule["verbs"]
            }
    return found

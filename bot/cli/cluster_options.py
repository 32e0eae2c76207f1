"""The options that choose a cluster and a namespace, spelt as kubectl spells them."""

from collections.abc import Callable
from pathlib import Path

import click

_OPTIONS = (
    click.option("-n", "--namespace", metavar="NAMESPACE", help="The namespace to read."),
    click.option("-A", "--all-namespaces", is_flag=True, help="Read every namespace."),
    click.option("--kubeconfig", type=click.Path(path_type=Path), metavar="FILE", help="The kubeconfig to use."),
    click.option("--context", metavar="NAME", help="The kubeconfig's context to use."),
)


def cluster_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command

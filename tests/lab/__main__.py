import shutil
import sys
from pathlib import Path

import click

from tests.lab import install, lifecycle, real_node
from tests.lab.client import Lab
from tests.lab.home import Home
from tests.lab.snapshot import snapshot
from tests.lab.system import LabError


@click.group()
def main():
    """A throwaway Kubernetes cluster: a real etcd, API server, controller manager and scheduler, and one node."""


@main.command()
@click.argument("folder")
@click.option("--node", type=click.Choice(["real", "stub"]), default="real", help="The stub runs no containers.")
def up(folder, node):
    """Start a lab and print the path of its kubeconfig."""
    home = Home(folder)
    lifecycle.up(home, node)
    click.echo(home.kubeconfig)


@main.command()
@click.argument("folder")
def down(folder):
    """Stop a lab and delete its data. FOLDER/log stays."""
    lifecycle.down(Home(folder))


@main.command("snapshot")
@click.argument("folder")
@click.argument("namespace")
@click.argument("out", type=Path)
def save(folder, namespace, out):
    """Save a namespace's objects, events and logs."""
    snapshot(Lab(_running(folder)), namespace, out)


@main.command()
@click.argument("folder")
@click.argument("archive", type=click.File("rb"))
def load(folder, archive):
    """Import an image archive into the real node."""
    real_node.load_image(_running(folder), archive.read())


@main.command("bin")
def programs():
    """Print the folder with kubectl, redis-server and alertmanager."""
    install.conda_programs()
    if shutil.which("apt-get"):
        install.debian_programs()
    click.echo(install.BIN)


def _running(folder):
    home = Home(folder)
    if not home.state:
        raise LabError(f"no lab runs in {home.dir}")
    return home


if __name__ == "__main__":
    try:
        main()
    except LabError as error:
        sys.exit(f"lab: {error}")

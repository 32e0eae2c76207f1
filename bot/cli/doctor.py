"""`opdiag doctor`."""

import os
import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.options import config_option, format_option, print_json, read_config
from bot.cli.running import run
from bot.cli.terminal import printable

if TYPE_CHECKING:
    from bot.doctor import Check

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}
_INDENT = " " * 9


@click.command()
@config_option
@format_option
def doctor(config_path: Path | None, output_format: str) -> None:
    """Check Slack, the cluster's rights, the store and Alertmanager, and say how to mend each.

    Run it where the bot runs, with its config and environment. It exits 1 if a check failed.
    """
    from bot.doctor import examine

    checks = run(examine(read_config(config_path), os.environ))
    counts = Counter(check.status for check in checks)
    if output_format == "json":
        print_json(checks)
    else:
        for check in checks:
            _print_check(check)
        click.echo("\n" + ", ".join(f"{status}: {counts[status]}" for status in ("ok", "warning", "failed")))
    raise SystemExit(1 if counts["failed"] else 0)


def _print_check(check: "Check") -> None:
    status = click.style(check.status.ljust(len(_INDENT)), fg=_COLOURS[check.status])
    click.echo(f"{status}{click.style(printable(check.name), bold=True)}: {printable(check.detail)}")
    for line in check.mend.splitlines():
        click.echo(textwrap.indent(printable(line), _INDENT))

"""`opdiag audit`: the audit log, also while the bot runs."""

from pathlib import Path

import click

from bot.cli.options import config_option, format_option, print_json
from bot.cli.records import print_table, read_records


@click.command()
@config_option
@format_option
def audit(config_path: Path | None, output_format: str) -> None:
    """List every proposal, decision and outcome of a fix, oldest first."""
    from bot.fixes.audit import read_audit

    found = read_records(config_path, read_audit)
    if output_format == "json":
        print_json(found)
        return
    rows = (
        (
            f"{one.at:%Y-%m-%d %H:%M:%S}",
            one.event,
            one.actor.id if one.actor else "",
            f"{one.action} {one.target}",
            one.detail,
        )
        for one in found
    )
    print_table(("TIME (UTC)", "EVENT", "BY", "FIX", "DETAIL"), rows)

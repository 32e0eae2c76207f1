"""`opdiag diagnose`."""

import sys
from pathlib import Path

import click

from bot.cli.inputs import diagnose_files
from bot.cli.options import config_option, format_option, open_library, print_json, signatures_option
from bot.cli.terminal import print_report


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH... | -")
@format_option
@signatures_option
@config_option
def diagnose(
    paths: tuple[str, ...], output_format: str, signature_folders: tuple[Path, ...], config_path: Path | None
) -> None:
    """Name the cause of the failure in logs, events or pasted output.

    Exits 1 if it finds trouble, 0 if it finds none, and 2 if it cannot do its job.
    """
    report = diagnose_files(open_library(config_path, signature_folders), paths)
    if output_format == "json":
        print_json(report)
    else:
        print_report(report)
    sys.exit(1 if report.troubled else 0)

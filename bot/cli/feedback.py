"""`opdiag feedback`."""

from collections import Counter
from pathlib import Path

import click

from bot.cli.options import config_option, format_option, print_json
from bot.cli.records import print_table, read_records


@click.command()
@config_option
@format_option
def feedback(config_path: Path | None, output_format: str) -> None:
    """List the diagnoses that people have called wrong, by signature."""
    from bot.incidents.triage import DOUBTS

    doubts = read_records(config_path, lambda store: DOUBTS.each(store, "all"))
    if output_format == "json":
        print_json([{name: getattr(one, name) for name in ("at", "by", "incident", "finding")} for one in doubts])
        return
    latest = {doubt.finding.signature: doubt.finding.summary for doubt in doubts}
    counts = Counter(doubt.finding.signature for doubt in doubts).most_common()
    print_table(("SIGNATURE", "TIMES", "LAST SAID"), ((name, str(count), latest[name]) for name, count in counts))

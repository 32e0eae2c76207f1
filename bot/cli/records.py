"""`opdiag incidents` and `opdiag audit`: what the store holds, also while the bot runs."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bot.cli.options import config_option, format_option, print_json, read_config
from bot.cli.running import run
from bot.cli.terminal import printable

if TYPE_CHECKING:
    from bot.incidents.model import Incident
    from bot.store import Store

T = TypeVar("T")


@click.command()
@config_option
@format_option
def incidents(config_path: Path | None, output_format: str) -> None:
    """List every incident in the store, oldest first."""
    from bot.incidents.model import INCIDENTS

    found = _read(config_path, lambda store: INCIDENTS.each(store, "all"))
    if output_format == "json":
        print_json([_published(incident) for incident in found])
        return
    rows = (
        (
            one.id,
            f"{one.state} ({one.quiet})" if one.quiet else one.state,
            f"{one.opened_at or one.created_at:%Y-%m-%d %H:%M}",
            str(one.subject or next(iter(one.alerts.values())).name),
            one.finding.summary if one.finding else "",
        )
        for one in found
    )
    _print_table(("ID", "STATE", "SINCE (UTC)", "SUBJECT", "CAUSE"), rows)


@click.command()
@config_option
@format_option
def audit(config_path: Path | None, output_format: str) -> None:
    """List every proposal, decision and outcome of a fix, oldest first."""
    from bot.fixes.audit import read_audit

    found = _read(config_path, read_audit)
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
    _print_table(("TIME (UTC)", "EVENT", "BY", "FIX", "DETAIL"), rows)


def _published(incident: "Incident") -> dict[str, Any]:
    """These fields are a promise to scripts. The stored record's are not."""
    from matchers.report import Report

    fields = ("id", "state", "cluster", "subject", "severity", "health", "opened_at", "closed_at", "card", "quiet")
    return {name: getattr(incident, name) for name in fields} | {
        "alerts": list(incident.alerts),
        "report": incident.report or Report(subject=incident.subject),
    }


def _read(config_path: Path | None, records: Callable[["Store"], AsyncIterator[T]]) -> list[T]:
    from bot.store import open_store

    async def read_all() -> list[T]:
        async with open_store(read_config(config_path).store) as store:
            return [record async for record in records(store)]

    return run(read_all())


def _print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = [titles, *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())

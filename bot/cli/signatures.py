"""`opdiag signatures`."""

import sys
from fnmatch import fnmatchcase
from pathlib import Path

import click

from bot.cli.options import Failure, config_option, format_option, open_library, print_json, signatures_option
from matchers.library import Library, Signature


@click.group()
def signatures() -> None:
    """List, read, test and draft failure signatures."""


@signatures.command()
@click.argument("globs", nargs=-1, metavar="[ID]...")
@format_option
@signatures_option
@config_option
def test(
    globs: tuple[str, ...], output_format: str, signature_folders: tuple[Path, ...], config_path: Path | None
) -> None:
    """Run examples against the whole library. An ID may be a glob, such as 'tls/*'. Exits 1 if any fails."""
    from matchers.library.validate import faults
    from matchers.text.examples import failures

    library = open_library(config_path, signature_folders)
    chosen = _chosen(library, globs)
    failed = {s.id: found for s in library.values() if (found := faults(s))}  # one bad pattern spoils every run
    failed = failed or {s.id: found for s in chosen if (found := failures(library, s))}
    if output_format == "json":
        print_json({"tested": len(chosen), "failures": failed})
    else:
        for name, problems in failed.items():
            click.echo(f"{click.style(name, fg='red', bold=True)}  {library.files[name]}")
            click.echo("\n".join(f"  {problem}" for problem in problems))
        click.echo(f"{len(chosen)} tested, {len(failed)} failed")
    sys.exit(1 if failed else 0)


def _chosen(library: Library, globs: tuple[str, ...]) -> list[Signature]:
    for glob in globs:
        if not any(fnmatchcase(name, glob) for name in library):
            raise Failure(f"no signature is called `{glob}`")
    return [library[name] for name in sorted(library) if not globs or any(fnmatchcase(name, g) for g in globs)]

"""Open the files that a command was given."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from bot.cli.options import Failure
from matchers.library import Library
from matchers.report import Report
from matchers.text import NotText, diagnose_text


def diagnose_files(library: Library, paths: Iterable[str]) -> Report:
    """`-` is standard input."""
    try:
        return diagnose_text(library, _opened(paths))
    except NotText as error:
        raise Failure(str(error)) from None
    except OSError as error:
        raise Failure(f"cannot read {error.filename or 'the input'}: {error.strerror}") from None


def _opened(paths: Iterable[str]) -> Iterator[tuple[str, BinaryIO]]:
    for path in paths:
        if path == "-":
            if sys.stdin is None:
                raise Failure("standard input is closed")
            yield "stdin", sys.stdin.buffer
        else:
            with Path(path).open("rb") as file:
                yield path.encode(errors="replace").decode(), file

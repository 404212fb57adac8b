"""Where an audit's rows and its progress bar go."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import typer

from rummy_solver.cli.connection import BAD_INPUT, fail, printable

# What a shell reports for a program that a closed pipe ends. Typer would exit with 1, which means a disagreement.
_PIPE_CLOSED = 141


def write(rows: Iterable[str]) -> None:
    """Send rows to standard output in UTF-8, whatever the locale is."""
    if sys.stdout.isatty():
        rows = ("\t".join(map(printable, row.split("\t"))) for row in rows)
    try:
        sys.stdout.buffer.write("".join(f"{row}\n" for row in rows).encode())
        sys.stdout.buffer.flush()
    except OSError as error:
        # Otherwise Python tries the same write again as it exits, and prints that it failed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(_PIPE_CLOSED) from None
        raise fail(f"cannot write the rows: {error.strerror}", BAD_INPUT) from None


@contextmanager
def progress_bar(file: BinaryIO) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of rows done."""
    # Rows that go to the terminal would be mixed with the bar, and they show the progress themselves.
    if sys.stdout.isatty() or not sys.stderr.isatty():
        yield lambda _: None
        return

    from rich.console import Console
    from rich.progress import Progress

    size = os.fstat(file.fileno()).st_size if file.seekable() else None
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("Reading", total=size)
        yield lambda rows: progress.update(task, completed=size and file.tell(), description=f"{rows:,} rows")

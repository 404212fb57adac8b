"""What every command prints besides its drawing, and in which language: JSON for scripts, and refusals."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from google.protobuf.message import Message

from rummy_solver.cli.connection import BAD_INPUT, fail, printable
from rummy_solver.errors import InvalidRequest


def _make_room_for(language: str) -> str:
    """Write UTF-8 if the output's own encoding lacks the language's letters, as a pipe's does on Windows."""
    if language != "en":
        from rummy_solver.cli.drawing.screen import can_print
        from rummy_solver.solver import Solver

        # Only the core knows which language a tag names.
        sample = Solver().check_groups(layout=["1S"], wild="none", language=printable(language))
        if not can_print(sample.arrangement.groups[0].faults[0].message):
            for stream in (sys.stdout, sys.stderr):
                if isinstance(stream, io.TextIOWrapper):
                    stream.reconfigure(encoding="utf-8", errors=stream.errors)
    return language


AsJson = Annotated[bool, typer.Option("--json", help="Print the service's reply as JSON.")]
Details = Annotated[bool, typer.Option("--details", help="Also show the reasons and the figures.")]
Language = Annotated[
    str,
    typer.Option(
        help="The language of hints, reviews, faults and score items: `hi` is Hindi. An unknown one gives English.",
        metavar="TAG",
        callback=_make_room_for,
    ),
]


def print_json(reply: Message) -> None:
    """Print a reply under the protos' field names, with `false` and `0` written out."""
    from google.protobuf.json_format import MessageToJson

    text = MessageToJson(reply, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
    print(json.dumps(json.loads(text, object_hook=_with_sorted_values), indent=2))


def _with_sorted_values(fields: dict[str, Any]) -> dict[str, Any]:
    """Protobuf gives a map's keys in another order on each run."""
    return fields | {"values": dict(sorted(fields["values"].items()))} if "values" in fields else fields


@contextmanager
def refusing_bad_input(as_json: bool) -> Iterator[None]:
    """End the command on an `InvalidRequest`, with its message, and for a script its reason too."""
    try:
        yield
    except InvalidRequest as error:
        if as_json:
            refusal = {"reason": error.reason, "field": error.field, "message": error.message}
            print(json.dumps({"error": refusal}, indent=2))
        raise fail(error.message, BAD_INPUT) from None

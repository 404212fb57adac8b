"""The file that holds one player's record of a round. Every later release must still read each version of it."""

import json
import reprlib
from os import PathLike
from pathlib import Path
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from rummy_solver._methods import MAX_REQUEST_BYTES
from rummy_solver._requests import fill
from rummy_solver.errors import InvalidRequest
from rummy_solver.solver import Solver
from rummy_solver.v1.solver_pb2 import ReviewRoundRequest

FORMAT = "rummy-solver-record"
# Version 2 added skips, forfeits, totals and rule fields. The presets give those the meaning that version 1 had.
VERSION = 2

# The longest round needs about 2,000. A parsed value takes far more time and memory than its text does.
_MAX_VALUES = 10_000

# All are required, since a default in place of one would review a different round.
_FIELDS = ("rules", "wild", "players", "seat", "dealer", "tiles", "open_tile", "moves")
# Only a round of a pool or a deals match has totals.
_ALL_FIELDS = (*_FIELDS[:-1], "totals", "moves")


def load_record(path: str | PathLike[str]) -> dict[str, Any]:
    """Read a file that `Round.save` wrote, as the keywords of `review_round`.

    A file that is not a record raises `InvalidRequest`, and one that cannot be read raises `OSError`. The moves are
    checked later, by `review_round`.
    """
    with Path(path).open("rb") as file:
        data = file.read(MAX_REQUEST_BYTES + 1)
    if len(data) > MAX_REQUEST_BYTES:
        raise InvalidRequest("TOO_LARGE", "", f"the file is too large for a record: over {MAX_REQUEST_BYTES:,} bytes")
    # Every long list or object has commas, and they can be counted without parsing, in any Unicode encoding.
    if data.count(b",") > _MAX_VALUES:
        raise InvalidRequest("TOO_LARGE", "", f"the file is too large for a record: over {_MAX_VALUES:,} values")
    fields = _without_header(_parsed(data))
    if unknown := [name for name in fields if name not in _ALL_FIELDS]:
        raise _malformed(
            "", f"the record has an unknown field {reprlib.repr(unknown[0])}: use only {', '.join(_ALL_FIELDS)}"
        )
    if missing := [name for name in _FIELDS if fields.get(name) is None]:
        raise _malformed(missing[0], f"the record is missing {', '.join(missing)}")
    record = ReviewRoundRequest()
    fill(record, fields)
    return as_keywords(record)


def as_keywords(record: ReviewRoundRequest) -> dict[str, Any]:
    fields = {name: getattr(record, name) for name in _names(record)}
    return fields | {name: list(fields[name]) for name in ("tiles", "totals", "moves") if name in fields}


def as_json(record: ReviewRoundRequest) -> str:
    """The text of the file, with one rule or move on each line."""
    fields = _plain(record)
    # Every rule is written out, so that the file means the same even if its preset changes.
    fields["rules"] = _plain(Solver().get_rules(rules=record.rules).rules)
    document = {"format": FORMAT, "version": VERSION} | {name: fields[name] for name in _names(record)}
    texts = {name: json.dumps(value) for name, value in document.items()}
    texts["rules"] = _block("{}", [f'"{name}": {json.dumps(value)}' for name, value in fields["rules"].items()], 2)
    texts["moves"] = _block("[]", [json.dumps(move) for move in fields["moves"]], 2)
    return _block("{}", [f'"{name}": {text}' for name, text in texts.items()], 1) + "\n"


def _names(record: ReviewRoundRequest) -> tuple[str, ...]:
    return _ALL_FIELDS if record.totals else _FIELDS


def _plain(message: Message) -> dict[str, Any]:
    fields = MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
    # In the protos' order, whichever of them hold their defaults.
    ordered = {name: fields[name] for name in message.DESCRIPTOR.fields_by_name if name in fields}
    if isinstance(message, ReviewRoundRequest):
        ordered["moves"] = [_plain(move) for move in message.moves]
    return ordered


def _block(brackets: str, lines: list[str], depth: int) -> str:
    items = ",".join(f"\n{'  ' * depth}{line}" for line in lines)
    return f"{brackets[0]}{items}\n{'  ' * (depth - 1)}{brackets[1]}"


def _parsed(data: bytes) -> object:
    try:
        # Given bytes, `json` tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte-order mark.
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
    except InvalidRequest:
        raise
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise _malformed("", "the file is empty") from None
        line = error.doc[error.pos - error.colno + 1 :].partition("\n")[0].strip()
        raise _malformed("", f"the record is not JSON: {error}, in {reprlib.repr(line)}") from None
    except UnicodeDecodeError as error:
        raise _malformed("", f"the record is not Unicode text, at byte {error.start}: save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise _malformed("", "the record is nested too deeply, or holds a number that is too long") from None


def _number(text: str) -> float:
    """Some programs write every number with a decimal point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise _malformed("", f"the record gives {reprlib.repr(name)} twice in one object: keep one")
        fields[name] = value
    return fields


def _without_header(document: object) -> dict[str, Any]:
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise _malformed("format", f'the file is not a record of a round: it does not have "format": "{FORMAT}"')
    version = document.pop("version", None)
    if type(version) is not int or version < 1:
        raise _malformed(
            "version", f"the record's version is {reprlib.repr(version)}, but must be a whole number, 1 or more"
        )
    if version > VERSION:
        message = f"the record is of version {reprlib.repr(version)}, but this release reads up to version {VERSION}"
        raise InvalidRequest("BAD_OPTION", "version", f"{message}: upgrade rummy-solver")
    return document


def _malformed(field: str, message: str) -> InvalidRequest:
    return InvalidRequest("MALFORMED_REQUEST", field, message)

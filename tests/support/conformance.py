"""The cases in `tests/cases`, and those in the folders or files of `RUMMY_SOLVER_CASES`.

A case is a line of JSON: a `name`, an `rpc`, its `request`, and either an `error` reason or an `expect` that maps
dotted paths in the response to values. A `*` in a path collects over a list.
"""

import json
import os
from pathlib import Path

from google.protobuf.json_format import MessageToDict, ParseDict

from rummy_solver.v1 import solver_pb2

FOLDERS = [Path(__file__).parents[1] / "cases"]
if "RUMMY_SOLVER_CASES" in os.environ:
    FOLDERS += map(Path, os.environ["RUMMY_SOLVER_CASES"].split(os.pathsep))


def cases_in(folder):
    for file in sorted(folder.glob("*.jsonl")) if folder.is_dir() else [folder]:
        for line in file.read_bytes().splitlines():
            if line.strip():
                case = json.loads(line)
                yield case | {"name": f"{file.stem}: {case['name']}"}


CASES = [case for folder in FOLDERS for case in cases_in(folder)]


def request_of(case):
    return ParseDict(case["request"], getattr(solver_pb2, f"{case['rpc']}Request")())


def at(message, path):
    """An absent field reads as its default."""
    name, *rest = path
    value, field = getattr(message, name), message.DESCRIPTOR.fields_by_name[name]

    def inside(item, rest):
        if rest:
            return at(item, rest)
        if field.message_type:
            return MessageToDict(item, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
        return field.enum_type.values_by_number[item].name if field.enum_type else item

    if not field.is_repeated:
        return inside(value, rest)
    step, *rest = rest or ["*"]
    return [inside(item, rest) for item in value] if step == "*" else inside(value[int(step)], rest)


def observed(case, response):
    """The response's values at the paths of the case's `expect`."""
    return {path: at(response, path.split(".")) for path in case["expect"]}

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


def at(value, path):
    if not path:
        return value
    step, *rest = path
    if step == "*":
        return [at(item, rest) for item in value]
    return at(value[int(step) if isinstance(value, list) else step], rest)


def observed(case, response):
    """The response's values at the paths of the case's `expect`."""
    reply = MessageToDict(response, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
    return {path: at(reply, path.split(".")) for path in case["expect"]}

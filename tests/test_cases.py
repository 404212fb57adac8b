"""Runs the cases in `tests/cases`, and those in the folders or files of `RUMMY_SOLVER_CASES`, against a real server.

A case is a line of JSON: a `name`, an `rpc`, its `request`, and either an `error` reason or an `expect` that maps
dotted paths in the response to values. A `*` in a path collects over a list.
"""

import json
import os
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict, ParseDict
from google.rpc import error_details_pb2, status_pb2
from grpc import RpcError, StatusCode, insecure_channel

from rummy_solver.v1 import solver_pb2, solver_pb2_grpc

FOLDERS = [Path(__file__).parent / "cases"]
if "RUMMY_SOLVER_CASES" in os.environ:
    FOLDERS += map(Path, os.environ["RUMMY_SOLVER_CASES"].split(os.pathsep))


def cases_in(folder):
    for file in sorted(folder.glob("*.jsonl")) if folder.is_dir() else [folder]:
        for line in file.read_bytes().splitlines():
            if line.strip():
                case = json.loads(line)
                yield pytest.param(case, id=f"{file.stem}: {case['name']}")


def at(value, path):
    if not path:
        return value
    step, *rest = path
    if step == "*":
        return [at(item, rest) for item in value]
    return at(value[int(step) if isinstance(value, list) else step], rest)


def reason_of(error):
    status = status_pb2.Status.FromString(dict(error.trailing_metadata())["grpc-status-details-bin"])
    info = error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    return info.reason


@pytest.fixture(scope="module")
def stub(server_address):
    with insecure_channel(server_address) as channel:
        yield solver_pb2_grpc.SolverServiceStub(channel)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_folder_has_cases(folder):
    assert any(cases_in(folder)), f"no *.jsonl file in {folder} holds a case"


@pytest.mark.parametrize("case", [case for folder in FOLDERS for case in cases_in(folder)])
def test_case(stub, case):
    call = getattr(stub, case["rpc"])
    request = ParseDict(case["request"], getattr(solver_pb2, f"{case['rpc']}Request")())
    if "error" in case:
        with pytest.raises(RpcError) as raised:
            call(request)
        assert raised.value.code() == StatusCode.INVALID_ARGUMENT
        assert reason_of(raised.value) == case["error"]
    else:
        reply = MessageToDict(
            call(request), always_print_fields_with_no_presence=True, preserving_proto_field_name=True
        )
        assert {path: at(reply, path.split(".")) for path in case["expect"]} == case["expect"]

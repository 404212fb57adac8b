"""Runs the conformance cases against a real server."""

import pytest
from google.rpc import error_details_pb2, status_pb2
from grpc import RpcError, StatusCode, insecure_channel

from rummy_solver.v1 import solver_pb2_grpc
from tests.support.conformance import CASES, FOLDERS, cases_in, observed, request_of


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


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(stub, case):
    call, request = getattr(stub, case["rpc"]), request_of(case)
    if "error" in case:
        with pytest.raises(RpcError) as raised:
            call(request)
        assert raised.value.code() == StatusCode.INVALID_ARGUMENT
        assert reason_of(raised.value) == case["error"]
    else:
        assert observed(case, call(request)) == case["expect"]

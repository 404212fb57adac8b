"""`InvalidRequest` on the wire: a `google.rpc.Status` that holds an `ErrorInfo`."""

from google.rpc import code_pb2, error_details_pb2, status_pb2

from rummy_solver.errors import InvalidRequest

STATUS_KEY = "grpc-status-details-bin"
DOMAIN = "rummy-solver"


def error_info(error: InvalidRequest) -> error_details_pb2.ErrorInfo:
    return error_details_pb2.ErrorInfo(reason=error.reason, domain=DOMAIN, metadata={"field": error.field})


def encode(error: InvalidRequest) -> bytes:
    status = status_pb2.Status(code=code_pb2.INVALID_ARGUMENT, message=error.message)
    status.details.add().Pack(error_info(error))
    return status.SerializeToString()


def decode(data: bytes) -> InvalidRequest | None:
    status, info = status_pb2.Status.FromString(data), error_details_pb2.ErrorInfo()
    if any(detail.Unpack(info) and info.domain == DOMAIN for detail in status.details):
        return InvalidRequest(info.reason, info.metadata["field"], status.message)
    return None

"""A gRPC method that takes one request, without waiting for it for ever."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

import grpc

from rummy_solver import _status
from rummy_solver.server.arrival import in_time
from rummy_solver.server.failure import Failure, forget_frames

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"
Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"


def handler(answer: Callable[[Context], Awaitable[bytes | None]], *, streams_replies: bool = False) -> Handler:
    """grpcio would wait for a unary request without limit, and before any token is checked.

    So every method is registered as taking a stream, which is the same on the wire, and calls `receive` itself.
    """

    async def serve(_: object, context: Context) -> bytes | None:
        try:
            return await answer(context)
        except Failure as failure:
            forget_frames(failure)
            trailers = ((_status.STATUS_KEY, _status.encode(failure.refusal)),) if failure.refusal else ()
            await context.abort(grpc.StatusCode[failure.code], failure.message, trailers)

    register: Any = grpc.stream_stream_rpc_method_handler if streams_replies else grpc.stream_unary_rpc_method_handler
    registered: Handler = register(serve)
    return registered


async def receive(context: Context, seconds: float) -> bytes | None:
    """The call's request, or None if the caller finished without sending one."""
    request = await in_time(context.read(), seconds)
    return request if isinstance(request, bytes) else None

"""The yardstick: a plain grpcio server with one empty handler. It prints its port and serves until its input ends."""

import sys
from concurrent.futures import ThreadPoolExecutor

import grpc

PATH = "/bare.Bare/Call"


def main() -> None:
    handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.unary_unary_rpc_method_handler(lambda request, context: b"")
    server = grpc.server(ThreadPoolExecutor(10), [grpc.method_handlers_generic_handler("bare.Bare", {"Call": handler})])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    print(port, flush=True)
    sys.stdin.read()
    server.stop(None).wait()


if __name__ == "__main__":
    main()

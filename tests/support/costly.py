"""Oversized, over-nested and over-compressed requests, for the tests and the benchmarks."""

import gzip
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property

import grpc

from rummy_solver._methods import MAX_REQUEST_BYTES, METHODS
from tests.support.serving import Server
from tests.support.traffic import plain_channel
from tests.web.calling import connection, reply_on

BATCH = METHODS["BatchArrangeHands"]
NEARLY_FULL = MAX_REQUEST_BYTES - 1000
GZIP = {"content-encoding": "gzip"}


@dataclass
class GrpcBody:
    make: Callable[[], bytes]
    refusal: str
    compression: grpc.Compression | None = None

    @cached_property
    def data(self):
        return self.make()

    def send(self, server: Server) -> str:
        """The words of the refusal."""
        with plain_channel(server.address) as channel:
            return channel.unary_unary(BATCH.path).future(self.data, compression=self.compression).details()


@dataclass
class WebBody:
    make: Callable[[], bytes]
    refusal: str
    headers: dict[str, str]

    @cached_property
    def data(self):
        return self.make()

    def send(self, server: Server) -> str:
        with closing(connection(server.web_port)) as opened:
            with suppress(ConnectionError):  # The server need not read all of it.
                opened.request("POST", BATCH.path, self.data, {"content-type": "application/json"} | self.headers)
            try:
                return reply_on(opened).body.decode()
            except ConnectionError:
                return "Invalid HTTP request, and the connection was closed"


def repeated(piece):
    return piece * (NEARLY_FULL // len(piece))


def empty_deflate_blocks():
    member = gzip.compress(b"")
    return member[:10] + repeated(b"\0\0\0\xff\xff") + member[10:]


def batch_of(request, count):
    return lambda: BATCH.request(requests=[request] * count).SerializeToString()


BODIES: dict[str, GrpcBody | WebBody] = {
    "gRPC: 5 MB": GrpcBody(lambda: bytes(5_000_000), "larger than max"),
    "gRPC: 20 MB in gzip": GrpcBody(lambda: bytes(20_000_000), "larger than max", grpc.Compression.Gzip),
    "gRPC: two million empty requests": GrpcBody(lambda: repeated(b"\x0a\0"), "1000"),
    "gRPC: 1,001 long requests": GrpcBody(batch_of({"wild": "9" * 4000}, 1001), "1000"),
    "gRPC: nested groups": GrpcBody(lambda: repeated(b"\x7b"), "recursion limit"),
    "Web: 5 MB": WebBody(lambda: b" " * 5_000_000, "larger than", {}),
    "Web: 1 GB in gzip": WebBody(lambda: gzip.compress(bytes(10**8)) * 10, "larger than", GZIP),
    "Web: empty gzip members": WebBody(lambda: repeated(gzip.compress(b"")), "members", GZIP),
    "Web: empty deflate blocks": WebBody(empty_deflate_blocks, "in braces", GZIP),
    "Web: nested arrays in gzip": WebBody(
        lambda: gzip.compress(b'{"requests": [' + (b"[" * 100 + b"]" * 100 + b",") * 20_000 + b"[]]}"), "values", GZIP
    ),
    "Web: 1,001 long requests": WebBody(
        batch_of({"wild": "9" * 4000}, 1001), "1000", {"content-type": "application/proto"}
    ),
    "Web: chunks of one byte": WebBody(
        lambda: repeated(b"1\r\n \r\n") + b"0\r\n\r\n", "Invalid HTTP request", {"transfer-encoding": "chunked"}
    ),
}

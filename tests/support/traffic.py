"""Requests and ways to send them, for the tests of the service."""

import socket
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import cycle

import grpc
from prometheus_client.parser import text_string_to_metric_families

from rummy_solver import Round
from rummy_solver.v1 import solver_pb2
from tests.support.rounds import idle_turn
from tests.support.serving import PATIENCE, wait_until

WINNING = {"tiles": ["3H 4H 5H 6H 7S 8S JK 11C 11D 11H 2C 2D 2S 2H"], "wild": "9D"}
DRAWN = {"tiles": ["3H 4H 6H 7S 8S JK 11C 11D 1H 2C 2D 6D 13S 12C 5C"], "wild": "9D"}

CHECK = solver_pb2.CheckDeclarationRequest(**WINNING)
CLUB_HINT = solver_pb2.SuggestDiscardRequest(**DRAWN, options={"level": "LEVEL_CLUB"})
# Spades and hearts are alike here, so the best discards are level, and are always searched.
SEARCH = solver_pb2.SuggestDiscardRequest(wild="none", tiles=["1S 4S 7S 10S 13S 1H 4H 7H 10H 13H 2D 5D 2C 5C JK"])


@cache
def long_review(level="LEVEL_UNSPECIFIED"):
    """The longest round that there is, with each player discarding what they drew. At MASTER it takes seconds."""
    round = Round()
    while round.turn is not None:
        idle_turn(round)
    return solver_pb2.ReviewRoundRequest(**round.record(0), options={"level": level})


def short_review():
    """The first tenth of that round, at the default level."""
    review = solver_pb2.ReviewRoundRequest()
    review.CopyFrom(long_review())
    del review.moves[len(review.moves) // 10 :]
    return review


def growing_deadlines():
    """Seconds. On any machine, one of them is enough for a move of `long_review`, and too few for all its moves."""
    return cycle(0.05 * 2**doubled for doubled in range(9))


def meanwhile(crowd, act):
    """What `act()` gives while a whole crowd of slow calls is in the server.

    `crowd()` is a context that sends the calls, and gives a function that says whether all are still waiting.
    If one ends first, the attempt proves nothing and is made again. If `act` waits for the crowd, every one fails.
    """

    def attempt():
        with crowd() as is_waiting:
            if not is_waiting():
                return None
            result = act()
            return is_waiting() and [result]

    return wait_until(attempt)[0]


def plain_channel(address):
    """A connection of its own that never retries."""
    return grpc.insecure_channel(address, [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_retries", 0)])


@contextmanager
def stalled_calls(server, count, path="/grpc.health.v1.Health/Check"):
    """Calls that never send their message. gRPC's own client would need a thread for each."""

    def frame(kind, flags, stream, payload=b""):
        return len(payload).to_bytes(3, "big") + bytes([kind, flags]) + stream.to_bytes(4, "big") + payload

    fields = {":method": "POST", ":scheme": "http", ":path": path, ":authority": "solver"}
    fields |= {"content-type": "application/grpc", "te": "trailers"}
    block = "".join(f"\0{len(name):c}{name}{len(value):c}{value}" for name, value in fields.items()).encode()
    headers, settings, ping, end_headers = 1, 4, 6, 4
    calls = b"".join(frame(headers, end_headers, 2 * number + 1, block) for number in range(count))
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        opening = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(settings, 0, 0) + frame(settings, 1, 0)
        connection.sendall(opening + calls + frame(ping, 0, 0, b"received"))
        replies = b""
        while b"received" not in replies:
            replies += (more := connection.recv(4096))
            assert more, "the server closed the connection"
        yield


def status_of(call, *arguments, **keywords):
    """The name of the status with which a call ends."""
    try:
        call(*arguments, **keywords)
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


def in_flight(server, count):
    """Wait until the server has exactly this many slow calls."""
    wait_until(lambda: metric(server, "rummy_solver_in_flight") == count)


def metric(server, name, **labels):
    """The sum of a metric's samples that have these labels, from a server started with `--metrics-port`."""
    url = f"http://127.0.0.1:{server.metrics_port}/metrics"
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE) as page:
        families = text_string_to_metric_families(page.read().decode())
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


class Load:
    """Keeps each client checking a show, on a thread of its own. A lost call fails the test."""

    def __init__(self, clients):
        self._clients = clients
        self._answered = [0] * len(clients)
        self._done = threading.Event()
        self._threads = ThreadPoolExecutor(len(clients))

    def __enter__(self):
        self._loops = [self._threads.submit(self._loop, index) for index in range(len(self._clients))]
        return self

    def run_on(self, calls=30):
        """Wait until every client has had this many more answers."""
        goals = [answered + calls for answered in self._answered]
        wait_until(
            lambda: (
                any(loop.done() for loop in self._loops)
                or all(answered >= goal for answered, goal in zip(self._answered, goals, strict=True))
            )
        )

    def __exit__(self, *_):
        self._done.set()
        self._threads.shutdown()
        for client in self._clients:
            client.close()
        for loop in self._loops:
            loop.result()

    def _loop(self, index):
        while not self._done.is_set():
            assert self._clients[index].check_declaration(**WINNING).valid
            self._answered[index] += 1

"""`make load`: what a check costs beside the bare call, and how much others can slow a call. All on loopback."""

import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from statistics import median

import psutil

from benches import bare
from benches.h2load import Call, send
from benches.harness import bare_server, print_table, processor_seconds
from rummy_solver._methods import METHODS
from rummy_solver._resources import usable_cores
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support import traffic
from tests.support.costly import BODIES
from tests.support.serving import Server, with_timeouts
from tests.support.traffic import in_flight, long_review, metric, plain_channel, stalled_calls

ROUNDS = 5
REVIEWS = 8
STALLED = 2000
REFUSALS = 10

CHECK = Call(METHODS["CheckDeclaration"].path, traffic.CHECK.SerializeToString())
HINT = Call(METHODS["SuggestDiscard"].path, traffic.SEARCH.SerializeToString())
CLUB_HINT = Call(HINT.path, traffic.CLUB_HINT.SerializeToString())

Disturbance = Callable[[Server], AbstractContextManager[object]]


@contextmanager
def busy_neighbours(_: Server) -> Iterator[None]:
    with ExitStack() as stack:
        for _core in range(usable_cores()):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill)
        yield


@contextmanager
def long_reviews(server: Server) -> Iterator[None]:
    done, review = threading.Event(), long_review("LEVEL_MASTER")

    def keep_reviewing() -> None:
        while not done.is_set():
            SolverServiceStub(channel).ReviewRound(review)

    with ThreadPoolExecutor(REVIEWS) as threads, plain_channel(server.address) as channel:
        loops = [threads.submit(keep_reviewing) for _ in range(REVIEWS)]
        try:
            in_flight(server, REVIEWS)
            yield
            assert not any(loop.done() for loop in loops)
        finally:
            done.set()
    in_flight(server, 0)


def costs(server: Server) -> None:
    def measure(address: str, process: psutil.Process, call: Call, at_once: int) -> tuple[float, float]:
        count, before = 4000, processor_seconds(process)
        timing = send(address, call, count, at_once)
        return (processor_seconds(process) - before) / count * 1e6, timing.calls_a_second

    rows, (worker,) = [], server.workers()
    with bare_server() as yardstick:
        for at_once, goal in ((32, "1.15"), (1, "1.5")):
            # Alternating, so that a change in the machine's speed touches both alike.
            runs = [
                measure(server.address, worker, CHECK, at_once) + measure(*yardstick, Call(bare.PATH, b""), at_once)
                for _ in range(ROUNDS)
            ]
            ours, rate, theirs, _ = map(median, zip(*runs, strict=True))
            rows.append([str(at_once), f"{rate:,.0f}", f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}", goal])
    print_table(["Checks in flight", "Calls a second", "A check, µs", "The bare call, µs", "Ratio", "Goal"], rows)


def delays(server: Server) -> None:
    behind = f"{REVIEWS} long MASTER reviews"
    trials: list[tuple[str, Disturbance, str, Call, int, str, int]] = [
        ("A busy program on each core", busy_neighbours, "EXPERT hint", HINT, 100, "p50", 3),
        (behind, long_reviews, "CLUB hint", CLUB_HINT, 1000, "p99", 10),
        (behind, long_reviews, "Check", CHECK, 2000, "p99", 4),
        (f"{STALLED:,} stalled calls", lambda server: stalled_calls(server, STALLED), "Check", CHECK, 2000, "p99", 4),
    ]
    rows = []
    for cause, disturbance, name, call, count, percentile, goal in trials:
        runs = []
        for _ in range(ROUNDS):
            alone = send(server.address, call, count)
            with disturbance(server):
                runs.append((alone, send(server.address, call, count)))
        idle, busy = (median(getattr(run, f"{percentile}_ms") for run in side) for side in zip(*runs, strict=True))
        rows.append([cause, f"{name}, {percentile}", f"{idle:.2f}", f"{busy:.2f}", f"{busy / idle:.1f}", str(goal)])
    print_table(["Beside", "Call", "Idle, ms", "Beside it, ms", "Ratio", "Goal"], rows)


def refusals(server: Server) -> None:
    rows, (worker,) = [], server.workers()
    for name, body in BODIES.items():
        before = processor_seconds(worker)
        for _ in range(REFUSALS):
            assert body.refusal in body.send(server)
        rows.append([name, f"{(processor_seconds(worker) - before) / REFUSALS * 1000:.0f}"])
    print_table(["Refused request", "Processor time, ms (goal: 100)"], rows)


def main() -> None:
    if not shutil.which("h2load"):
        sys.exit("h2load is missing: install it (nghttp2-client on Debian), then run make again.")
    # Stalled calls must last for a whole trial, and h2load does not reconnect.
    command = with_timeouts(to_send=3600, connection_age=3600)
    with Server("--metrics-port", 0, "--web-port", 0, command=command) as server:
        costs(server)
        delays(server)
        # h2load cannot see a gRPC status, so ask the server whether every call was answered.
        for method in ("CheckDeclaration", "SuggestDiscard"):
            calls, answered = (
                metric(server, "rummy_solver_calls_total", method=method, **labels) for labels in ({}, {"code": "OK"})
            )
            assert 0 < answered == calls
        refusals(server)


if __name__ == "__main__":
    main()

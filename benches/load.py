"""`make load`: throughput and latency of CheckDeclaration under h2load, on loopback, beside the bare call."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from benches import bare
from benches.harness import bare_server, print_table
from rummy_solver._methods import METHODS
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.serving import Server, wait_until
from tests.traffic import CHECK, long_review, metric, plain_channel

CALLS = 20_000
CALLS_ALONE = 5_000
CONNECTIONS = 16
SEARCHES = 32
CHECK_PATH = METHODS["CheckDeclaration"].path


def h2load(address: str, path: str, request: bytes, calls: int, connections: int) -> tuple[float, float, float]:
    """Calls a second, and the p50 and p99 in milliseconds, with one call at a time on each connection."""
    with tempfile.TemporaryDirectory() as folder:
        body, log = Path(folder, "body"), Path(folder, "log")
        body.write_bytes(b"\0" + len(request).to_bytes(4, "big") + request)
        flags = [f"--requests={calls}", f"--clients={connections}", f"--data={body}", f"--log-file={log}"]
        headers = ["--header=content-type: application/grpc", "--header=te: trailers"]
        subprocess.run(
            ["h2load", *flags, *headers, f"http://{address}{path}"], check=True, capture_output=True, timeout=120
        )
        # Each line is a call's start, HTTP status and duration, in microseconds.
        records = [[int(word) for word in line.split()[:3]] for line in log.read_text().splitlines()]
    assert [status for _, status, _ in records] == [200] * calls
    span = max(start + duration for start, _, duration in records) - min(start for start, _, _ in records)
    percentiles = statistics.quantiles([duration / 1000 for _, _, duration in records], n=100)
    return calls / span * 1e6, percentiles[49], percentiles[98]


@contextmanager
def searches_in_flight(server: Server) -> Iterator[None]:
    done, review = threading.Event(), long_review()

    def search() -> None:
        with plain_channel(server.address) as channel:
            while not done.is_set():
                SolverServiceStub(channel).ReviewRound(review)

    with ThreadPoolExecutor(SEARCHES) as threads:
        loops = [threads.submit(search) for _ in range(SEARCHES)]
        try:
            wait_until(lambda: metric(server, "rummy_solver_in_flight") >= SEARCHES - 2)
            yield
        finally:
            done.set()
    for loop in loops:
        loop.result()


def main() -> None:
    if not shutil.which("h2load"):
        sys.exit("h2load is missing: install it (nghttp2-client on Debian), then run make again.")
    rows, verdicts = [], []

    def measure(name: str, address: str, path: str, request: bytes, connections: int) -> float:
        rate, p50, p99 = h2load(address, path, request, CALLS if connections > 1 else CALLS_ALONE, connections)
        rows.append([name, str(connections), f"{rate:,.0f}", f"{p50:.2f}", f"{p99:.2f}"])
        return p99

    with bare_server() as (address, _):
        for connections in (CONNECTIONS, 1):
            measure("The bare call", address, bare.PATH, b"", connections)
    for workers, name in ((1, "One worker"), (2, "Two workers")):
        with Server("--workers", workers, "--metrics-port", 0) as server:
            check = server.address, CHECK_PATH, CHECK.SerializeToString()
            measure(name, *check, CONNECTIONS)
            idle = measure(name, *check, 1)
            with searches_in_flight(server):
                busy = measure(f"{name}, {SEARCHES} long reviews in flight", *check, 1)
            verdicts.append(f"{name}: the searches make a check's p99 {busy / idle:.1f} times its idle p99 (goal: 4)")
            # h2load cannot see a gRPC status, so ask the server whether every check was answered.
            labels = {"method": "CheckDeclaration", "code": "OK"}
            wait_until(
                lambda labels=labels: metric(server, "rummy_solver_calls_total", **labels) == CALLS + 2 * CALLS_ALONE
            )

    print_table(["Server", "Connections", "Calls a second", "p50, ms", "p99, ms"], rows)
    print(*verdicts, sep="\n")


if __name__ == "__main__":
    main()

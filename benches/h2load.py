"""Sends one gRPC call many times with h2load, which uses far less processor time than a Python client."""

import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Call:
    path: str
    request: bytes


@dataclass(frozen=True)
class Timing:
    calls_a_second: float
    p50_ms: float
    p99_ms: float


def send(address: str, call: Call, count: int, in_flight: int = 1) -> Timing:
    """Each connection has one call in flight."""
    with tempfile.TemporaryDirectory() as folder:
        body, log = Path(folder, "body"), Path(folder, "log")
        body.write_bytes(b"\0" + len(call.request).to_bytes(4, "big") + call.request)
        flags = [f"--requests={count}", f"--clients={in_flight}", f"--data={body}", f"--log-file={log}"]
        headers = ["--header=content-type: application/grpc", "--header=te: trailers"]
        command = ["h2load", *flags, *headers, f"http://{address}{call.path}"]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        # Each line is a call's start, HTTP status and duration, in microseconds.
        records = [[int(word) for word in line.split()[:3]] for line in log.read_text().splitlines()]
    assert [status for _, status, _ in records] == [200] * count
    span = max(start + duration for start, _, duration in records) - min(start for start, _, _ in records)
    percentiles = statistics.quantiles([duration / 1000 for _, _, duration in records], n=100)
    return Timing(count / span * 1e6, percentiles[49], percentiles[98])

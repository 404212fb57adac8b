"""`make bench-service`: the server's processor time for each kind of call, against the bare call in the same run."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from typing import Any

import grpc
import psutil
from google.protobuf.json_format import MessageToJson

from benches import bare
from benches.harness import SHAPES, bare_server, hands, megabytes, played, print_table, processor_seconds
from rummy_solver import Client, Round, Solver
from rummy_solver._methods import METHODS
from rummy_solver.v1.solver_pb2 import ArrangeHandRequest
from tests.support.serving import Server

ROUNDS = 5
# Processor time is counted in hundredths of a second, so each sample must be much longer.
SAMPLE_SECONDS = 0.6
BATCH = 1000

Sample = Callable[[], float]


@dataclass
class Workload:
    name: str
    path: str
    requests: list[bytes]
    goal: str = ""
    hands_a_call: int = 1


def _workload(name: str, rpc: str, requests: list[dict[str, Any]], goal: str = "", hands_a_call: int = 1) -> Workload:
    method = METHODS[rpc]
    data = [method.request(**fields).SerializeToString() for fields in requests]
    return Workload(name, method.path, data, goal, hands_a_call)


def positions() -> list[dict[str, Any]]:
    views = [view for seed in range(40) for _, view in played(Round(seed=seed), "club")]
    random.Random(0).shuffle(views)
    return views


def discard_hints(views: list[dict[str, Any]], level: str) -> list[dict[str, Any]]:
    return [view | {"options": {"level": f"LEVEL_{level}"}} for view in views if len(view["tiles"]) == 15]


def workloads() -> Iterator[Workload]:
    shows = []
    for hand in hands("nearly won", 200):
        arrangement = Solver().arrange_hand(**hand).arrangement
        groups = [{"tiles": group.tiles} for group in arrangement.groups]
        shows.append(hand | {"layout": {"groups": groups, "ungrouped": arrangement.ungrouped}})
    yield _workload("CheckDeclaration", "CheckDeclaration", shows, "1.5")

    for shape in SHAPES:
        batches: list[dict[str, Any]] = [{"requests": hands(shape, BATCH, seed=seed)} for seed in range(5)]
        assert not any(result.HasField("error") for result in Solver().batch_arrange_hands(**batches[0]).results)
        goal = "0.025" if shape == "random" else "0.25"
        yield _workload(f"A hand in BatchArrangeHands: {shape}", "BatchArrangeHands", batches, goal, BATCH)

    views = positions()
    for level, goal in (("CLUB", "2.5"), ("EXPERT", "50"), ("MASTER", "1,000")):
        yield _workload(f"SuggestDiscard: {level}", "SuggestDiscard", discard_hints(views, level), goal)
    yield _workload("SuggestDraw: EXPERT", "SuggestDraw", [view for view in views if len(view["tiles"]) == 14])


def sampler(
    call: Callable[[bytes], object], bodies: list[bytes], server: psutil.Process, hands_a_call: int = 1
) -> Sample:
    """A function that sends calls one after another, and returns the server's processor seconds for each hand."""
    requests = cycle(bodies)
    call(next(requests))

    def sample() -> float:
        calls, before, end = 0, processor_seconds(server), time.monotonic() + SAMPLE_SECONDS
        while time.monotonic() < end:
            call(next(requests))
            calls += 1
        return (processor_seconds(server) - before) / calls / hands_a_call

    return sample


def grpc_sampler(address: str, server: psutil.Process, workload: Workload) -> Sample:
    call: grpc.UnaryUnaryMultiCallable[bytes, bytes] = grpc.insecure_channel(address).unary_unary(workload.path)
    return sampler(call, workload.requests, server, workload.hands_a_call)


def connect_hint_costs() -> tuple[float, float, float]:
    """The server's processor seconds for a CLUB hint in binary and in JSON, and the second over the first."""
    method = METHODS["SuggestDiscard"]
    hints = [method.request(**fields) for fields in discard_hints(positions(), "CLUB")]
    with Server("--web-port", 0) as server, closing(HTTPConnection("127.0.0.1", server.web_port, timeout=30)) as web:

        def post(codec: str, body: bytes) -> None:
            web.request("POST", method.path, body, {"content-type": f"application/{codec}"})
            response = web.getresponse()
            reply = response.read()
            assert response.status == 200, reply

        (worker,) = server.workers()
        binary = sampler(partial(post, "proto"), [hint.SerializeToString() for hint in hints], worker)
        textual = sampler(partial(post, "json"), [MessageToJson(hint, indent=None).encode() for hint in hints], worker)
        # The difference is small, so it takes more rounds to see it.
        pairs = [(binary(), textual()) for _ in range(3 * ROUNDS)]
    in_binary, in_json = map(statistics.median, zip(*pairs, strict=True))
    return in_binary, in_json, statistics.median(second / first for first, second in pairs)


def seconds_to_first_answer() -> float:
    start = time.monotonic()
    with Server() as server, Client(server.address) as client:
        client.arrange_hand(**hands("random", 1)[0])
        return time.monotonic() - start


def main() -> None:
    rows = []
    with Server() as server, bare_server() as (bare_address, bare_process):
        (worker,) = server.workers()
        sample_bare = grpc_sampler(bare_address, bare_process, Workload("bare", bare.PATH, [b""]))
        for workload in workloads():
            sample = grpc_sampler(server.address, worker, workload)
            # Alternating, so that a change in the machine's speed touches both alike.
            pairs = [(sample(), sample_bare()) for _ in range(ROUNDS)]
            ours, yardstick = (statistics.median(seconds) * 1e6 for seconds in zip(*pairs, strict=True))
            rows.append([workload.name, f"{ours:,.1f}", f"{yardstick:,.1f}", f"{ours / yardstick:.3g}", workload.goal])

        with Client(server.address) as client:
            batch = [ArrangeHandRequest(**hand) for hand in hands("random", BATCH)]
            for _ in range(1000):
                client.batch_arrange_hands(requests=batch)
        memory = megabytes(worker)

    print_table(["Server processor time", "µs", "Bare call, µs", "Ratio", "Goal"], rows)
    binary, textual, ratio = connect_hint_costs()
    print(
        f"A CLUB hint over Connect: {binary * 1e6:,.0f} µs in binary, and {textual * 1e6:,.0f} µs in JSON,",
        f"which is {ratio:.2f} times as much (goal: 1.3)",
    )
    start_up = statistics.median(seconds_to_first_answer() for _ in range(ROUNDS))
    print(f"From launch to the first answer: {start_up:.2f} s (goal: 1 s)")
    print(f"A worker's memory after these calls and a million more hands: {memory:.0f} MB (goal: 150 MB)")


if __name__ == "__main__":
    main()

"""Times the calls that replay a round, from bytes to bytes. They take turns, and each keeps its median."""

import random
import statistics
import time

from benches.harness import print_table
from rummy_solver import Solver, _native
from rummy_solver.v1.solver_pb2 import PlayRoundRequest, RefereeRoundRequest

SEATS, MOVES, ROUNDS, TURNS = 6, 60, 200, 9


def idle_round(seed: int, secret: bytes) -> bytes:
    """Each player draws a closed tile and throws it. With no secret, the request is `PlayRound`'s."""
    solver = Solver()
    round = PlayRoundRequest(rules={"preset": "cards13"}, players=SEATS, dealer=SEATS - 1, seed=0 if secret else seed)
    for seat in (turn % SEATS for turn in range(MOVES // 2)):
        round.moves.add(seat=seat, kind="MOVE_KIND_DRAW_CLOSED")
        if secret:
            seen = solver.referee_round(round=round, secret=secret).seats[seat]
        else:
            seen = solver.play_round(rules=round.rules, players=SEATS, dealer=SEATS - 1, seed=seed, moves=round.moves)
        round.moves.add(seat=seat, kind="MOVE_KIND_DISCARD", tile=seen.record.moves[-1].tile)
    return (RefereeRoundRequest(round=round, secret=secret) if secret else round).SerializeToString()


def microseconds(method: str, requests: list[bytes]) -> float:
    start = time.process_time()
    for request in requests:
        _native.call(method, request)
    return (time.process_time() - start) / len(requests) * 1e6


def main() -> None:
    practice = [idle_round(seed, b"") for seed in range(ROUNDS)]
    refereed = [idle_round(0, random.Random(seed).randbytes(32)) for seed in range(ROUNDS)]
    turns = [(microseconds("PlayRound", practice), microseconds("RefereeRound", refereed)) for _ in range(TURNS)]
    one, every = map(statistics.median, zip(*turns, strict=True))
    rows = [
        ["PlayRound, one seat", f"{one:.1f}", "1"],
        ["RefereeRound, every seat", f"{every:.1f}", f"{every / one:.1f}"],
    ]
    print_table([f"{SEATS} seats, {MOVES} moves", "µs", "Ratio"], rows)


if __name__ == "__main__":
    main()

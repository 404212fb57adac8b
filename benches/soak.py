"""`make soak`: a million calls and batched hands under varied rules must leave a worker's memory flat.

A tenth of them are single gRPC calls of every kind, refused and cancelled ones too. To change that share, pass it as
the argument: `python -m benches.soak 1` sends a million single calls.
"""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

import grpc

from benches.harness import SHAPES, WILD, megabytes, print_table
from rummy_solver import Client, InvalidRequest, Round
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.support.rounds import idle_turn
from tests.support.serving import Server
from tests.support.traffic import SEARCH, plain_channel

TOTAL = 1_000_000
STAGES = 10
CLIENTS = 4
BATCH = 500
# The distance tables fill as hands are met, so growth is counted from the end of this stage.
WARM_STAGE = 2
MOST_GROWTH_MB = 5

SWITCHES = ["letter_ranks", "ace_high", "wild_keeps_pure", "long_sets", "loose_jokers", "discard_just_picked"]


def position(rng: random.Random, extra: int = 0) -> dict[str, Any]:
    rules: dict[str, Any] = {name: rng.random() < 0.5 for name in SWITCHES}
    rules |= {"hand_size": rng.choice([13, 14]), "exemption": rng.randint(1, 3), "tile_values": rng.randint(1, 2)}
    rules |= {"joker_points": rng.randint(0, 1000), "max_points": rng.randint(0, 1000)}
    tiles = rng.choice(list(SHAPES.values()))(rng, rules["hand_size"] + extra)
    return {"rules": rules, "tiles": tiles, "wild": rng.choice([str(WILD), str(rng.randint(1, 13)), "none"])}


def single_call(client: Client, rng: random.Random) -> None:
    hand, roll = position(rng), rng.random()
    if roll < 0.3:
        client.check_declaration(**hand)
    elif roll < 0.5:
        client.arrange_hand(**hand, goal=rng.choice(["fewest_points", "nearest_win"]))
    elif roll < 0.7:
        tiles = hand.pop("tiles")
        client.check_groups(**hand, layout=[tiles[:3], tiles[3:7], tiles[7:]])
    elif roll < 0.75:
        client.get_rules(rules=hand["rules"])
    elif roll < 0.8:
        client.score_round(seats=[{"outcome": "won"}, {"outcome": "lost", "tiles": hand.pop("tiles")}], **hand)
    elif roll < 0.9:
        with suppress(InvalidRequest):
            client.arrange_hand(tiles=hand["tiles"], wild=f"no such tile {roll}")
    elif roll < 0.95:
        client.suggest_discard(**position(rng, extra=1), options={"level": "club"})
    elif roll < 0.99:
        client.suggest_draw(**hand, options={"level": "club"})
    elif roll < 0.995:
        round = Round(rules=hand["rules"], seed=rng.getrandbits(32))
        idle_turn(round)
        client.review_round(**round.record(1 - round.dealer), options={"level": "club"})
    else:
        with suppress(grpc.RpcError):
            client.suggest_discard(**position(rng, extra=1), timeout=rng.random() / 100)


def send(address: str, count: int, single_share: float, seed: int) -> None:
    rng = random.Random(seed)
    singles = round(count * single_share)
    with Client(address) as client:
        for _ in range(singles):
            single_call(client, rng)
        requests = [position(rng) for _ in range(BATCH)]
        for _ in range((count - singles) // BATCH):
            if rng.random() < 0.5:
                client.batch_arrange_hands(requests=requests)
            else:
                client.batch_check_declarations(requests=requests)


def start_search_threads(address: str) -> None:
    """A crowd of searches starts every thread of the lane, which would otherwise happen at random."""
    with plain_channel(address) as channel:
        search = SolverServiceStub(channel).SuggestDiscard
        for call in [search.future(SEARCH, timeout=0.5) for _ in range(64)]:
            call.exception()


def main(single_share: float = 0.1) -> None:
    sizes = []
    with Server("--metrics-port", 0) as server, ThreadPoolExecutor(CLIENTS) as threads:
        (worker,) = server.workers()
        start_search_threads(server.address)
        for stage in range(STAGES):
            seeds = range(stage * CLIENTS, (stage + 1) * CLIENTS)
            list(threads.map(partial(send, server.address, TOTAL // STAGES // CLIENTS, single_share), seeds))
            sizes.append(megabytes(worker))
    rows = [[f"{TOTAL // STAGES * stage:,}", f"{size:.1f}"] for stage, size in enumerate(sizes, 1)]
    print_table(["Calls and batched hands", "Worker, MB"], rows)
    growth = sizes[-1] - sizes[WARM_STAGE - 1]
    print(f"Growth once warm: {growth:.1f} MB (at most {MOST_GROWTH_MB} MB)")
    sys.exit(growth > MOST_GROWTH_MB)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

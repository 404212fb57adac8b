"""A pool for people and bots. It keeps only secrets, moves and clocks. Run: python game_server.py [HOST:PORT]"""

import secrets
import sys
import time
from collections.abc import Callable
from queue import Empty, Queue
from typing import Any, NamedTuple

from rummy_solver import Client, InvalidRequest
from rummy_solver.v1.round_pb2 import Play, RoundResult
from rummy_solver.v1.solver_pb2 import PlayRoundRequest, PlayRoundResponse

POOL: dict[str, Any] = {"rules": "cards13", "players": 6, "pool_limit": 101, "rejoin_limit": 79}


class Person(NamedTuple):
    send: Callable[[PlayRoundResponse | str], object]  # To the player's device.
    moves: Queue[Play]  # From the player's device.


def next_move(solver: Client, seen: PlayRoundResponse, person: Person | None, deadline: float) -> Play:
    if person and (seconds := deadline - time.monotonic()) > 0:
        try:
            return person.moves.get(timeout=seconds)
        except Empty:
            person.send("Your time ran out, so a bot moved for you.")
    if not seen.HasField("turn"):
        return Play(kind="MOVE_KIND_LAY_DOWN")
    return solver.suggest_move(seen, options={"level": "casual"}).play


def play_round(solver: Client, round: PlayRoundRequest, people: dict[int, Person], seconds: float) -> RoundResult:
    secret = secrets.token_bytes(32)
    state = solver.referee_round(round=round, secret=secret)
    while True:
        for seat, person in people.items():  # Store `secret` and `round` before you send these.
            person.send(state.seats[seat])
        if not state.waiting_for:
            return state.result
        seat, deadline, moves_made = state.waiting_for[0], time.monotonic() + seconds, len(round.moves)
        while len(round.moves) == moves_made:
            round.moves.append(next_move(solver, state.seats[seat], people.get(seat), deadline))
            round.moves[-1].seat = seat  # Never trust the seat that a device names.
            try:
                state = solver.referee_round(round=round, secret=secret)
            except InvalidRequest as refusal:
                round.moves.pop()
                people[seat].send(refusal.message)


def play_pool(solver: Client, people: dict[int, Person], seconds: float = 30) -> int:
    rounds: list[RoundResult] = []
    may_rejoin = set(people)  # Once each.
    while not (match := solver.score_match(**POOL, rounds=rounds)).winners:
        if offered := {seat for seat in may_rejoin if match.standings[seat].HasField("rejoin_total")}:
            rounds[-1].rejoins.extend(offered)
            may_rejoin -= offered
        else:
            rounds.append(play_round(solver, match.next_round, people, seconds))
            print(f"Round {len(rounds)}: the seats pay {rounds[-1].points}.")
    return match.winners[0]


if __name__ == "__main__":
    with Client(*sys.argv[1:]) as client:
        absent = {seat: Person(lambda _: None, Queue()) for seat in (0, 1)}  # Their time always runs out.
        print(f"Seat {play_pool(client, absent, seconds=0.01)} wins the pool.")

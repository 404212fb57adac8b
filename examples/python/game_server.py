"""A game server that plays one round between bots. It keeps the tiles and the turns; the solver knows the rules.

Run: python game_server.py [HOST:PORT] [SEED]
"""

import random
import sys
from dataclasses import dataclass
from itertools import cycle, islice

from rummy_solver import Client
from rummy_solver.v1.advice_pb2 import ACTION_DRAW_OPEN, Options
from rummy_solver.v1.round_pb2 import History

MOST_TURNS = 300


@dataclass
class Seat:
    level: str
    hand: list[str]


class Round:
    def __init__(self, solver: Client, levels: list[str], seed: int) -> None:
        self.solver = solver
        self.random = random.Random(seed)
        faces = [f"{number}{suit}" for number in range(1, 14) for suit in "SHDC"] + ["JK"]
        # Replies keep a tile's tag, so these strings serve as the game's own ids.
        self.closed = [f"{face}#{copy}" for face in faces for copy in "ab"]
        self.random.shuffle(self.closed)
        self.seats = [Seat(level, [self.closed.pop() for _ in range(14)]) for level in levels]
        self.open = [self.closed.pop()]
        self.wild = self.closed.pop()
        # The list of moves is all that the solver needs to know about the table. The last seat deals.
        self.history = History(open_tile=self.open[0], players=len(levels), dealer=len(levels) - 1)

    def play(self) -> Seat | None:
        """Play to the end, and return the winner unless the round is void."""
        for number, seat in islice(cycle(enumerate(self.seats)), MOST_TURNS):
            self.history.seat = number
            self.draw(seat)
            if self.discard(seat):
                return seat
        return None

    def draw(self, seat: Seat) -> None:
        advice = self.solver.suggest_draw(
            tiles=seat.hand, wild=self.wild, history=self.history, options=Options(level=seat.level)
        )
        if advice.action == ACTION_DRAW_OPEN:
            seat.hand.append(self.open.pop())
            self.log("MOVE_KIND_DRAW_OPEN", seat.hand[-1])
            return
        if not self.closed:
            self.closed, self.open = self.open[:-1], self.open[-1:]
            self.random.shuffle(self.closed)
        seat.hand.append(self.closed.pop())
        self.log("MOVE_KIND_DRAW_CLOSED")

    def discard(self, seat: Seat) -> bool:
        """Discard a tile or declare, and say whether the round is won."""
        advice = self.solver.suggest_discard(
            tiles=seat.hand, wild=self.wild, history=self.history, options=Options(level=seat.level)
        )
        print(f"{seat.level} takes {self.history.moves[-1].tile or 'a closed tile'} and discards {advice.discard}")
        seat.hand.remove(advice.discard)
        if advice.declare:
            # A person's show is judged in the same way: their groups, against the hand that the server knows.
            show = [group.tiles for group in advice.arrangement.groups]
            if self.solver.check_declaration(tiles=seat.hand, layout=show, wild=self.wild).valid:
                return True
        self.open.append(advice.discard)
        self.log("MOVE_KIND_DISCARD", advice.discard)
        return False

    def log(self, kind: str, tile: str = "") -> None:
        self.history.moves.add(seat=self.history.seat, kind=kind, tile=tile)


def main(target: str = "127.0.0.1:50051", seed: str = "1") -> None:
    with Client(target) as solver:
        game = Round(solver, ["LEVEL_CASUAL", "LEVEL_CLUB", "LEVEL_EXPERT"], int(seed))
        winner = game.play()
        if winner is None:
            print("The round is void.")
            return
        print(f"{winner.level} wins.")
        seats = [{"outcome": "won" if seat is winner else "lost", "tiles": seat.hand} for seat in game.seats]
        for seat, score in zip(game.seats, solver.score_round(seats=seats, wild=game.wild).seats, strict=True):
            print(f"{seat.level} scores {score.points}")


if __name__ == "__main__":
    main(*sys.argv[1:])

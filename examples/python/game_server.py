"""A game server that plays one round between bots. It keeps the tiles and the turns; the solver knows the rules.

Run: python game_server.py [HOST:PORT] [SEED]
"""

import random
import sys
from dataclasses import dataclass, field
from itertools import cycle, islice

from rummy_solver import Client
from rummy_solver.v1.advice_pb2 import ACTION_DRAW_OPEN, Opponent, Options, Table

MOST_TURNS = 300


@dataclass
class Seat:
    level: str
    hand: list[str]
    shown: Opponent = field(default_factory=Opponent)  # What the others have seen this player do.
    turns: int = 0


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

    def play(self) -> Seat | None:
        """Play to the end, and return the winner unless the round is void."""
        for seat in islice(cycle(self.seats), MOST_TURNS):
            if self.discard(seat, self.draw(seat)):
                return seat
        return None

    def draw(self, seat: Seat) -> str:
        """Draw a tile, and return it if it came from the open pile."""
        advice = self.solver.suggest_draw(
            tiles=seat.hand, wild=self.wild, table=self.view(seat), options=Options(level=seat.level)
        )
        if advice.action == ACTION_DRAW_OPEN:
            seat.hand.append(self.open.pop())
            seat.shown.holding.append(seat.hand[-1])
            return seat.hand[-1]
        seat.shown.passed.append(self.open[-1])
        if not self.closed:
            self.closed, self.open = self.open[:-1], self.open[-1:]
            self.random.shuffle(self.closed)
        seat.hand.append(self.closed.pop())
        return ""

    def discard(self, seat: Seat, picked: str) -> bool:
        """Throw a tile or declare, and say whether the round is won."""
        advice = self.solver.suggest_discard(
            tiles=seat.hand,
            wild=self.wild,
            table=self.view(seat),
            just_picked=picked,
            options=Options(level=seat.level),
        )
        print(f"{seat.level} takes {picked or 'a closed tile'} and throws {advice.discard}")
        seat.hand.remove(advice.discard)
        if advice.declare:
            # A person's show is judged in the same way: their groups, against the hand that the server knows.
            show = [group.tiles for group in advice.arrangement.groups]
            if self.solver.check_declaration(tiles=seat.hand, layout=show, wild=self.wild).valid:
                return True
        self.open.append(advice.discard)
        seat.shown.discarded.append(advice.discard)
        if advice.discard in seat.shown.holding:
            seat.shown.holding.remove(advice.discard)
        seat.turns += 1
        return False

    def view(self, seat: Seat) -> Table:
        """What this player can see, and nothing more."""
        at = self.seats.index(seat)
        others = [other.shown for other in self.seats[at + 1 :] + self.seats[:at]]
        return Table(open_pile=self.open, opponents=others, turns_taken=seat.turns, closed_count=len(self.closed))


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

import random
import secrets
from queue import Empty

from examples.python.game_server import Person, play_pool
from rummy_solver import Client
from rummy_solver.v1.round_pb2 import Play


class Device:
    """It answers at once or never, so that no test waits for a clock."""

    def __init__(self, next_move):
        self.next_move, self.texts, self.totals = next_move, [], []

    def get(self, timeout):
        return self.next_move()

    def send(self, message):
        if isinstance(message, str):
            self.texts.append(message)
        elif not message.record.moves:
            self.totals.append(list(message.record.totals))


def never():
    raise Empty


def test_the_example_plays_a_pool_with_a_mistake_time_outs_and_a_rejoin(server_address, monkeypatch):
    # With these deals nobody who is still in has passed the limit for a rejoin after two rounds.
    monkeypatch.setattr(secrets, "token_bytes", random.Random(3).randbytes)
    # After one illegal move it leaves every round, and names another seat each time.
    leaver = Device(lambda: Play(kind="MOVE_KIND_FORFEIT" if leaver.texts else "MOVE_KIND_LAY_DOWN", seat=3))
    absent = Device(never)
    with Client(server_address) as client:
        winner = play_pool(client, {0: Person(leaver.send, leaver), 1: Person(absent.send, absent)})
    assert winner in range(1, 6)
    assert "only a loser" in leaver.texts[0]
    assert set(absent.texts) == {"Your time ran out, so a bot moved for you."}
    dealt, paid_once, rejoined = leaver.totals[:3]
    assert (dealt[0], paid_once[0]) == (0, 80)
    assert rejoined[0] == max(total for total in rejoined[1:] if total < 101) + 1

"""DescribeTiles."""

from rummy_solver.v1.hand_pb2 import Suit
from tests.support.hands import SOLVER, refused


def described(tiles, **fields):
    reply = SOLVER.describe_tiles(tiles=tiles, **fields)
    return [(t.tile, t.face, t.number, Suit.Name(t.suit)[5:], t.is_joker, t.points) for t in reply.tiles]


def test_each_tile_is_described_in_order_however_it_is_spelled():
    assert described("[Queen of Spades, h9#a, PJ, 🃑]", wild="9D", rules="cards13") == [
        ("Queen of Spades", "QS", 12, "SPADES", False, 10),
        ("h9#a", "9H", 9, "HEARTS", True, 0),
        ("PJ", "JK", 0, "UNSPECIFIED", True, 0),
        ("🃑", "AC", 1, "CLUBS", False, 10),
    ]


def test_it_takes_any_number_of_copies_or_none():
    assert described(["KD"] * 20, wild="none") == [("KD", "13D", 13, "DIAMONDS", False, 13)] * 20
    assert described([], wild="none") == []


def test_the_wild_number():
    assert [SOLVER.describe_tiles(wild=wild).wild_number for wild in ("none", "JK", "Q", "7♦")] == [0, 1, 12, 7]


def test_a_string_that_is_not_a_tile_is_named():
    with refused("UNKNOWN_TILE", "tiles", quoting=["14H"]):
        described("3H 14H", wild="none")

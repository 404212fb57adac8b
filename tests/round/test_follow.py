"""`FollowRound`, from the middle of a round. test_referee.py follows whole rounds from the deal."""

import pytest

from tests.support.hands import SOLVER, refused

HAND = "AS 4S 9S 2H 6H QH 3D 8D KD 4C 10C JC KC"
TABLE = {"rules": "cards13", "wild": "7D", "tiles": HAND, "players": 4}


def follow(*moves, open_pile="2S 9D", turn=0, turns_taken=0, **fields):
    midway = {"open_pile": open_pile, "turn": turn, "turns_taken": turns_taken} | fields.pop("midway", {})
    return SOLVER.follow_round(**TABLE | fields, midway=midway, moves=moves)


@pytest.mark.parametrize(("turns_taken", "price"), [(0, 20), (1, 40)])
def test_a_drop_is_priced_by_whether_the_player_has_had_a_turn(turns_taken, price):
    assert follow(turns_taken=turns_taken).round.drop_points == price
    seen = follow({"kind": "drop"}, turn=2, turns_taken=turns_taken).round
    assert [player.penalty for player in seen.before_draw.table.left] == [price]


def test_a_joker_that_could_not_be_taken_is_not_passed():
    draw = {"kind": "draw_closed"}
    for top, passed in (("JK", []), ("9D", ["9D"])):
        assert follow(draw, open_pile=f"2S {top}", turn=1).round.before_draw.table.opponents[0].passed == passed


def test_a_forfeit_out_of_turn_leaves_the_turn():
    assert follow({"seat": 2, "kind": "forfeit"}).round.turn == 0


def test_a_player_may_join_after_drawing():
    rules = {"preset": "cards13", "discard_just_picked": False}
    seen = follow(tiles=f"{HAND} 5H", rules=rules, midway={"just_picked": "5H"}).round
    assert (seen.has_drawn, sorted(seen.legal_discards)) == (True, sorted(HAND.split()))
    assert not seen.HasField("record")


def test_the_first_move_that_does_not_fit_is_refused_or_named():
    moves = [{"kind": "draw_open"}, {"kind": "discard", "tile": "5H"}, {"kind": "skip"}]
    with refused("ILLEGAL_MOVE", "moves[1]", quoting=["5H"]):
        follow(*moves)
    reply = follow(*moves, stop_at_misfit=True, language="hi")
    assert ([made.tile for made in reply.moves], reply.misfit.field) == (["9D"], "moves[1]")
    assert "5H" in reply.misfit.message
    assert not reply.misfit.message.isascii()


def test_a_copy_that_cannot_exist_is_refused():
    with refused("TOO_MANY_COPIES", "moves[0]"):
        follow({"kind": "draw_closed", "tile": "KD"}, open_pile="KD 2S")


@pytest.mark.parametrize(("rules", "king"), [("cards13", "K"), ("tiles", "13")])
def test_an_error_spells_a_tile_as_the_rules_do(rules, king):
    seed = next(
        seed
        for seed in range(999)
        if SOLVER.play_round(rules=rules, players=2, seed=seed).record.open_tile == f"{king}D"
    )
    with refused("ILLEGAL_MOVE", "moves[0]", quoting=[f" {king}D"]):
        SOLVER.play_round(rules=rules, players=2, seed=seed, moves=[{"kind": "draw_open", "tile": "2S"}])

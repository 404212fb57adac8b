"""`RefereeRound`. tests/cases/rounds.jsonl has its rules, one at a time."""

import hashlib
import random
import re
import traceback
from itertools import count

import pytest

from rummy_solver import InvalidRequest
from rummy_solver.v1.solver_pb2 import RefereeRoundRequest
from tests.support.hands import SOLVER, refused
from tests.support.rounds import kind_of

FULL_SET = [f"{number}{suit}" for number in range(1, 14) for suit in "SHDC" for _ in range(2)] + ["JK", "JK"]
SECRET = bytes(range(32))
TURN_RULES = ["skip_ends_first_drop", "drop_out_of_turn", "starter_joker_stays", "finish_just_picked", "discard_twin"]
TURN_RULES += ["discard_just_picked", "pick_discarded_joker", "wrong_show_ends_round"]
KINDS = ["draw_open", "draw_closed", "discard", "declare", "drop", "skip", "forfeit", "lay_down"]


def tagged_deck(rng):
    return rng.sample([f"{face}#id{index}x" for index, face in enumerate(FULL_SET)], len(FULL_SET))


def ids(text):
    return set(re.findall(r"id\d+x", str(text)))


def steps(seed):
    """Each request of a round and its answer. Bots make most moves, and the rest are tried at random."""
    rng = random.Random(seed)
    rules = {"preset": "cards13"} | {name: rng.random() < 0.5 for name in TURN_RULES}
    round = {"rules": rules, "players": 5, "empty_seats": [seed % 5], "moves": []}
    request = {"round": round, "secret": rng.randbytes(16), "deck": tagged_deck(rng)}
    state = SOLVER.referee_round(**request)
    yield request, state
    while state.waiting_for:
        seat = rng.choice(state.waiting_for)
        if rng.random() < 0.25:
            kind = rng.choices(KINDS, [9, 9, 9, 1, 1, 3, 1, 3])[0]
            tile = rng.choice(["", rng.choice(FULL_SET)])
            move = {"seat": rng.choice([seat, rng.randrange(5)]), "kind": kind, "tile": tile}
        elif state.seats[seat].HasField("turn"):
            play = SOLVER.suggest_move(state.seats[seat], options={"level": "club", "drop_margin": 99}).play
            move = {"seat": seat, "kind": play.kind, "tile": play.tile}
        else:
            move = {"seat": seat, "kind": "lay_down"}
        tried = request | {"round": request["round"] | {"moves": [*request["round"]["moves"], move]}}
        try:
            request, state = tried, SOLVER.referee_round(**tried)
        except InvalidRequest as refusal:
            assert move.get("tile", "").count("#") == 0, "a bot's move is legal"
            yield tried, refusal
        else:
            yield request, state


@pytest.mark.parametrize("seed", range(20))
def test_no_reply_or_refusal_holds_a_hidden_tile(seed):
    for step, (request, answer) in enumerate(steps(seed)):
        if step == 0:
            occupied, deck = [seat for seat in range(5) if seat != seed % 5], request["deck"]
            known = {seat: ids(deck[52:54]) for seat in range(5)}
            for place, seat in enumerate(occupied):
                known[seat] |= ids(deck[13 * place : 13 * place + 13])
        move = request["round"]["moves"][-1] if step else None
        if isinstance(answer, InvalidRequest):
            assert ids(answer) <= known[move["seat"]]
        elif answer.waiting_for:
            for made in answer.seats[move["seat"]].record.moves[-1:] if move else []:
                is_private = kind_of(made) == "DRAW_CLOSED"
                for seat in [made.seat] if is_private else known:
                    known[seat] |= ids(made.tile) if made.seat == move["seat"] else set()
            assert all(ids(seen) <= known[seat] for seat, seen in enumerate(answer.seats))
            assert not any(seen.scores or seen.HasField("result") for seen in answer.seats)
    assert answer.HasField("result")


@pytest.mark.parametrize("seed", range(6))
def test_a_seat_gets_the_same_answer_whatever_the_others_hold(seed):
    def first_answers(deck):
        for kind in KINDS:
            for tile in ["", *FULL_SET[::2]]:
                round = {"players": 2, "dealer": 1, "moves": [{"seat": 0, "kind": kind, "tile": tile}]}
                try:
                    state = SOLVER.referee_round(round=round, secret=SECRET, deck=deck)
                    yield state.seats[0] if kind not in ("draw_closed", "forfeit") else "accepted"
                except InvalidRequest as refusal:
                    yield refusal.reason, refusal.message

    deck = tagged_deck(rng := random.Random(seed))
    hidden = rng.sample(deck[14:28] + deck[30:], len(deck) - 16)
    assert list(first_answers(deck)) == list(first_answers(deck[:14] + hidden[:14] + deck[28:30] + hidden[14:]))


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_that_follows_its_own_record_sees_what_the_referee_shows_it(seed):
    seat = (seed + 1) % 5
    for _, state in steps(seed):
        if isinstance(state, InvalidRequest) or not state.seats[seat].HasField("turn"):
            continue
        record = state.seats[seat].record
        names = ["rules", "wild", "tiles", "players", "seat", "dealer", "open_tile", "empty_seats"]
        moves = [{"seat": made.seat, "kind": made.kind, "tile": made.tile} for made in record.moves]
        followed = SOLVER.follow_round(**{name: getattr(record, name) for name in names}, moves=moves)
        assert followed.round == state.seats[seat]


def numbers(purpose, secret):
    stream = hashlib.shake_256(f"{purpose}:".encode() + secret).digest(8 * 200)
    return (int.from_bytes(stream[start : start + 8], "big") for start in count(0, 8))


def shuffled(tiles, purpose, secret):
    tiles, stream = list(tiles), numbers(purpose, secret)
    for place in reversed(range(1, len(tiles))):
        other = next(stream) % (place + 1)
        tiles[place], tiles[other] = tiles[other], tiles[place]
    return tiles


def test_a_player_can_check_the_deal_and_the_reshuffles_by_the_manuals_steps():
    deck, round = shuffled(FULL_SET, "deal", SECRET), {"players": 4, "empty_seats": [1], "moves": []}
    state = SOLVER.referee_round(round=round, secret=SECRET)
    assert state.seats[0].record.dealer == [0, 2, 3][next(numbers("dealer", SECRET)) % 3]
    assert [sorted(seen.record.tiles) for seen in state.seats] == [
        sorted(deck[:14]),
        [],
        sorted(deck[14:28]),
        sorted(deck[28:42]),
    ]
    open_pile, closed = deck[42:43], deck[44:]
    for reshuffle in (1, 2, 3):
        for tile in closed:
            seat = state.waiting_for[0]
            round["moves"] += [{"seat": seat, "kind": "draw_closed"}, {"seat": seat, "kind": "discard", "tile": tile}]
            state = SOLVER.referee_round(round=round, secret=SECRET)
            assert state.seats[seat].record.moves[-2].tile == tile
        *buried, top = open_pile + closed
        open_pile, closed = [top], shuffled(buried, f"reshuffle {reshuffle}", SECRET)


@pytest.mark.parametrize(
    "fields",
    [
        {"secret": "hunter2" * 3},
        {"secret": b"hunter2"},
        {"secret": [b"hunter2" * 3]},
        {"round": b"hunter2" * 3},
        {"round": RefereeRoundRequest(secret=b"hunter2" * 3)},
        {"round": {"players": 2, "secret": "hunter2" * 3}},
    ],
)
def test_no_error_quotes_the_secret(fields):
    with pytest.raises(InvalidRequest) as raised:
        SOLVER.referee_round(**{"round": {"players": 2}} | fields)
    assert "hunter" not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(
    ("round", "reason", "field"),
    [
        ({"seat": 0}, "BAD_OPTION", "round.seat"),
        ({"dealer": 1, "empty_seats": [1]}, "BAD_OPTION", "round.dealer"),
        ({"empty_seats": [0, 1]}, "BAD_OPTION", "round.empty_seats"),
        ({"totals": [101, 0, 0], "pool_limit": 101}, "BAD_OPTION", "round.totals"),
        ({"rules": {"decks": 9}}, "BAD_RULE", "round.rules.decks"),
    ],
)
def test_a_refusal_names_the_field(round, reason, field):
    with refused(reason, field):
        SOLVER.referee_round(round={"players": 3} | round, secret=SECRET)

"""Hypothesis strategies: hard hands under random rules."""

from dataclasses import dataclass, replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.support.hands import SOLVER

SUITS = "SHDC"


def examples(count):
    """The same examples on every run, however slow the machine."""
    return settings(
        max_examples=count, derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
    )


RULES = st.fixed_dictionaries(
    {"preset": st.sampled_from(["tiles", "cards13"])},
    optional={
        "hand_size": st.integers(13, 14),
        "decks": st.integers(1, 3),
        "printed_jokers": st.integers(0, 6),
        "ace_high": st.booleans(),
        "wild_keeps_pure": st.booleans(),
        "long_sets": st.booleans(),
        "loose_jokers": st.booleans(),
        "tile_values": st.sampled_from(["face", "tens", "ace_one"]),
        "joker_points": st.sampled_from([0, 5, 25, 1000]),
        "exemption": st.sampled_from(["any_meld", "pure_first", "two_sequences"]),
        "no_pure_points": st.sampled_from([0, 10, 80]),
        "max_points": st.sampled_from([0, 30, 80]),
        "joker_melds": st.booleans(),
        "max_meld_jokers": st.integers(0, 3),
        "long_sequence": st.integers(3, 4),
        "triples": st.booleans(),
        "wrong_show_ends_round": st.booleans(),
        "forfeit_points": st.sampled_from([0, 80, 1000]),
    },
).map(lambda rules: rules | {"letter_ranks": False})


@dataclass
class Deal:
    tiles: list
    wild: str
    rules: dict

    def __post_init__(self):
        self.in_force = SOLVER.get_rules(rules=self.rules).rules

    def without_wild(self):
        return replace(self, wild="none")

    def ask(self, call, **fields):
        return getattr(SOLVER, call)(wild=self.wild, rules=self.rules, **fields)


def face(tile):
    return tile.partition("#")[0]


def full_set(rules):
    plain = [f"{number}{suit}" for number in range(1, 14) for suit in SUITS]
    return plain * rules.decks + ["JK"] * rules.printed_jokers


@st.composite
def deals(draw, drawn=(False, True)):
    """A hand, each tile with its own tag, dealt from few suits and numbers so that its melds overlap."""
    rules, wild = draw(RULES), draw(st.sampled_from(["none", *map(str, range(1, 14))]))
    in_force = SOLVER.get_rules(rules=rules).rules
    shuffler = draw(st.randoms(use_true_random=True))
    suits = shuffler.sample(SUITS, draw(st.integers(1, 4)))
    lowest = shuffler.randrange(13)
    numbers = {str((lowest + step) % 13 + 1) for step in range(draw(st.integers(3, 13)))} | {wild}

    pile = full_set(in_force)
    shuffler.shuffle(pile)
    pile.sort(key=lambda tile: tile != "JK" and not (tile[-1] in suits and tile[:-1] in numbers))
    hand = pile[: in_force.hand_size + draw(st.sampled_from(drawn))]
    return Deal([f"{tile}#{index}" for index, tile in enumerate(hand)], wild, rules)

"""How tiles and the wild are written, in requests and in replies."""

import pytest

from tests.support.hands import (
    SOLVER,
    WINNING_HAND,
    WINNING_SHOW,
    arranged,
    group,
    grouped,
    kind,
    layout,
    refused,
    tiles_of,
)

SUITS = {
    "S": ["S", "♠", "♤", "♠\ufe0f", "Black-B", "Spade", "Spades"],
    "H": ["H", "♥", "♡", "♥\ufe0f", "Red-A", "Heart", "Hearts"],
    "D": ["D", "♦", "♢", "♦\ufe0f", "Red-B", "Diamond", "Diamonds"],
    "C": ["C", "♣", "♧", "♣\ufe0f", "Black-A", "Club", "Clubs"],
}
NUMBERS = {**{str(number): number for number in range(1, 14)}, "A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}
WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"


def read_as(tile):
    (described,) = SOLVER.describe_tiles(tiles=tile, wild="none").tiles
    assert described.tile == tile
    return described.face


@pytest.mark.parametrize(("suit", "written"), [(suit, written) for suit in SUITS for written in SUITS[suit]])
def test_every_number_with_a_suit_in_either_order_and_any_case(suit, written):
    for name, number in NUMBERS.items():
        for between in ("", "-", "_"):
            for tile in (f"{name}{between}{written}", f"{written}{between}{name}"):
                assert {read_as(tile), read_as(tile.lower()), read_as(tile.upper())} == {f"{number}{suit}"}, tile


@pytest.mark.parametrize("suit", ["Spades", "Heart", "diamonds", "CLUB"])
@pytest.mark.parametrize("between", [" of ", " ", "_of_", "-", "", "Of"])
def test_every_tile_in_words(suit, between):
    for number, word in enumerate(WORDS.split(), 1):
        tiles = [f"{word}{between}{suit}", f"{number}{between}{suit}", f"{suit}{between}{word}"]
        assert set(map(read_as, tiles)) == {f"{number}{suit[0].upper()}"}, tiles


@pytest.mark.parametrize(
    ("suit", "cards"), [("S", "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮"), ("H", "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾"), ("D", "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎"), ("C", "🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞")]
)
def test_playing_cards_need_no_separator(suit, cards):
    meld = group(cards)
    assert (meld.tiles, meld.stands_for) == (list(cards), [f"{number}{suit}" for number in range(1, 14)])


@pytest.mark.parametrize("tile", ["१३H", "১৩H", "௧௩♥", "౧౩ of hearts", "\uff11\uff13\uff28"])
def test_indian_digits_and_full_width_forms(tile):
    assert read_as(tile) == "13H"


@pytest.mark.parametrize(
    ("pasted", "tiles"),
    [
        ("[7c, 8c, 9c]", ["7c", "8c", "9c"]),
        ('["7C","8C","9C"]', ["7C", "8C", "9C"]),
        ("('7 of Clubs', 'Eight of Clubs')", ["7 of Clubs", "Eight of Clubs"]),
        ("“7C” “8C”", ["7C", "8C"]),
        ("7♣-8♣-9♣", ["7♣", "8♣", "9♣"]),
        ("C-7-C-8", ["C-7", "C-8"]),
        ("7 of Clubs 8 of Clubs#a 9C", ["7 of Clubs", "8 of Clubs#a", "9C"]),
        ('["7C#a","8C#id[1]"]', ["7C#a", "8C#id[1]"]),
        ("7C#a] 8C#b-9C", ["7C#a]", "8C#b-9C"]),
        ("[]", []),
    ],
)
def test_a_pasted_list_comes_back_without_its_punctuation(pasted, tiles):
    assert [described.tile for described in SOLVER.describe_tiles(tiles=pasted, wild="none").tiles] == tiles


@pytest.mark.parametrize("joker", ["JK", "jk", "PJ", "jkr", "joker", "Joker", "JOKER", "🃏", "*", "*#7", "jk#a"])
def test_printed_jokers(joker):
    meld = group(f"3H {joker} 5H")
    assert (meld.tiles, meld.stands_for) == (["3H", joker, "5H"], ["3H", "4H", "5H"])


@pytest.mark.parametrize(
    "text",
    ["0H", "14H", "256H", "4294967297H", "-1H", "+3H", "3", "H", "Red", "3X", "3HH", "3H4H", "3--H", "3H-", "-H3",
     "1.0H", "٣H", "#a", "JKH", "Red-C-3", "Green-3", "none", "3\0H",
     "5 of", "5 H", "Queen", "🂬", "7C]", "7C|8C", "D_14_0_1"],
)  # fmt: skip
def test_what_is_not_a_tile(text):
    with refused("UNKNOWN_TILE", "layout.groups[0].tiles"):
        group(text)


@pytest.mark.parametrize(("tile", "offers"), [("Red-9", ["9H", "9D"]), ("black_4", ["4C", "4S"]), ("J", ["JK"])])
def test_an_ambiguous_tile_is_refused_with_its_readings(tile, offers):
    with refused("AMBIGUOUS_TILE", quoting=[tile, *offers]):
        group(tile)


@pytest.mark.parametrize(
    "tiles", [["3H,4H,5H"], ["3H, 4H", "5H"], ["", " 3H\t4H\n", ",,", "5H\r\n"], ["3H\u00a04H\u30005H"]]
)
def test_a_string_holds_any_number_of_tiles(solver, tiles):
    (meld,) = solver.check_groups(layout=[tiles], wild="none").arrangement.groups
    assert meld.tiles == ["3H", "4H", "5H"]


@pytest.mark.parametrize("tag", ["a81f", "0", "x" * 40, "é" * 40, "a#b", "[bold]", "a/b", "a|b", "JK"])
def test_a_tag_comes_back_untouched(solver, tag):
    (meld,) = solver.check_groups(layout=[f"5H 4h#{tag},3H"], wild="none").arrangement.groups
    assert (meld.tiles, meld.stands_for) == (["3H", f"4h#{tag}", "5H"], ["3H", "4H", "5H"])


def test_a_tag_stops_at_forty_characters():
    with refused("TOO_LARGE", quoting=["40"]):
        group("4H#" + "x" * 41)


def test_an_arranged_hand_keeps_every_spelling():
    hand = "h3 4♥ Red-A-5 7s#1 7S#2 joker jc J_D ♡11 2c 3C#x 🃏#y k♠ a♦"
    assert tiles_of(arranged(hand).arrangement) == sorted(hand.split())


@pytest.mark.parametrize(
    ("tiles", "numbers", "letters"),
    [
        ("JK ks qs", "11S 12S 13S", "JS QS KS"),
        ("JK 1d 3d", "1D 2D 3D", "AD 2D 3D"),
        ("9c JK jc", "9C 10C 11C", "9C 10C JC"),
    ],
)
def test_letter_ranks_spell_the_tiles_that_the_solver_names(tiles, numbers, letters):
    assert group(tiles).stands_for == numbers.split()
    assert group(tiles, letter_ranks=True).stands_for == letters.split()


def test_the_layouts_spelling_wins_over_the_hands(solver):
    shown = WINNING_SHOW.lower()
    reply = solver.check_declaration(tiles=WINNING_HAND, layout=layout(shown), wild="none")
    assert tiles_of(reply.arrangement) == sorted(shown.replace("/", "").split())


@pytest.mark.parametrize("held", ["3H#a 3H#b", "3H#b 3H#a"])
@pytest.mark.parametrize(("shown", "left"), [("3H#a", "3H#b"), ("h3#b", "3H#a")])
def test_twins_match_by_tag(solver, held, shown, left):
    rest = WINNING_SHOW.removeprefix("3H")
    reply = solver.check_declaration(tiles=held + rest.replace("/", ""), layout=layout(shown + rest), wild="none")
    assert (reply.valid, reply.finish_tile) == (True, left)


def test_an_untagged_twin_does_not_take_a_tagged_ones_match(solver):
    hand = "3H#a 3H#b 4H 5H 7S 8S JK 11C 11D 11H 2C 3C 4C 5C 6C"
    reply = solver.check_declaration(tiles=hand, layout=layout("3H 4H 5H"), finish_tile="3H#a", wild="none")
    assert reply.finish_tile == "3H#a"
    assert not [tile for tile in reply.arrangement.ungrouped if tile.startswith("3H")]


def test_tiles_match_by_face_when_their_tags_differ(solver):
    hand, show = WINNING_HAND.replace("3H", "3H#a"), WINNING_SHOW.replace("3H", "3H#z")
    assert solver.check_declaration(tiles=hand, layout=layout(show), wild="none").valid


@pytest.mark.parametrize(
    ("wild", "number"),
    [("9H", 9), ("c9", 9), ("9H#tag", 9), ("9", 9), (" 9 ", 9), ("Red-9", 9), ("black_9", 9), ("Red-A-9", 9),
     ("10", 10), ("T", 10), ("J", 11), ("q", 12), ("K", 13), ("A", 1), ("JK", 1), ("joker", 1), ("*", 1),
     ("nine", 9), ("Queen of Spades", 12), ("🂹", 9), ("९", 9), ("PJ", 1), ("none", None), ("NONE", None)],
)  # fmt: skip
def test_the_wild_names_one_number_in_every_suit(wild, number):
    tiles = [f"{each}{suit}" for each in range(1, 14) for suit in SUITS]
    jokers = [tile for tile in tiles if grouped(tile, wild=wild).points == 25]
    assert jokers == [f"{number}{suit}" for suit in SUITS if number]


@pytest.mark.parametrize(
    ("wild", "reason"),
    [("", "MISSING_WILD"), (" ", "MISSING_WILD"), ("Red-A", "AMBIGUOUS_TILE"), ("Black-A", "AMBIGUOUS_TILE"),
     ("14", "UNKNOWN_TILE"), ("0", "UNKNOWN_TILE"), ("H", "UNKNOWN_TILE"), ("9H 10H", "UNKNOWN_TILE")],
)  # fmt: skip
def test_what_is_not_a_wild(wild, reason):
    with refused(reason, "wild"):
        group("3H", wild=wild)


def test_the_indicator_never_makes_a_hand_impossible():
    assert kind(group("9H 9H 3S", wild="9H")) == "IMPURE_SEQUENCE"
    assert kind(group("JK JK 3S", wild="JK")) == "IMPURE_SEQUENCE"
    assert kind(group("1H 2S 3S", wild="JK", printed_jokers=0)) == "IMPURE_SEQUENCE"

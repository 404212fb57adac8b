"""Chromium drives the page, which calls a real server."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, STANCE_NEUTRAL
from tests.serving import Server
from tests.toolchains.player import PHONE, Player, in_box, on_rack

pytestmark = pytest.mark.toolchains

WINNING = "3H 4H 5H 6H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H"
MISGROUPED = "3H 4H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H / 5H 6H"
WAITING = "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D / 6D 13S 12C"
MARKUP = "<img/src=x/onerror=alert(1)><b>"


@pytest.fixture
def player(browser, server):
    with Player(browser, server.web_port) as player:
        yield player


@pytest.fixture
def on_phone(browser, server):
    with Player(browser, server.web_port, PHONE) as player:
        yield player


def tiles_of(rack):
    return rack.replace("/", "").split()


def test_a_first_visit_deals_a_hand_and_so_does_a_change_of_rules(player):
    player.open()
    assert len(tiles_of(player.rack)) == 14
    assert len(player.tiles("#open .tile")) == len(player.tiles("#indicator .tile")) == 1

    player.page.select_option("#preset", "cards13")
    player.settle()
    first = player.rack
    player.click("Deal")
    assert player.rack != first
    assert len(tiles_of(player.rack)) == 13
    assert player.tiles("#box .suit-S")[-3:] == ["JS", "QS", "KS"]


def test_a_drag_changes_the_labels_and_the_points(player):
    player.open(hand=MISGROUPED, wild="9D")
    assert player.labels == ["No meld 7", "Impure sequence", "Set", "Set", "No meld 11"]
    assert player.text("#score").startswith("18 points")

    player.drag(on_rack("5H"), on_rack("3H"))
    assert player.rack == "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D 2S 2H / 6H"
    assert player.labels == ["Pure sequence", "Impure sequence", "Set", "Set", "6"]
    assert player.text("#score").startswith("6 points")

    player.drag(on_rack("JK"), ".new-group")
    assert player.labels == ["Pure sequence", "No meld 15", "Set", "Set", "6", "25"]


def test_a_tile_that_is_let_go_over_nothing_stays_where_it_was(player):
    player.open(hand=WINNING, wild="9D")
    player.drag(on_rack("5H"), "h1")
    assert player.rack == WINNING
    assert player.page.locator(".flying, [aria-pressed=true]").count() == 0


def test_a_hint_ranks_the_discards_as_the_solver_does(player, solver):
    player.open(hand=f"{WAITING} 2H", wild="9D", open="1S 5D")
    player.click("Hint")
    tiles = tiles_of(player.rack)
    advice = solver.suggest_discard(tiles=tiles, wild="9D", table={"open_pile": "1S 5D"})
    best = advice.candidates[0]

    assert player.tiles("summary .chip") == [candidate.tile for candidate in advice.candidates]
    assert player.tiles(".advised") == [best.tile]
    assert player.tiles("[open] .outs .chip") == [out.tile for out in best.outs]
    assert player.page.locator("[open] .reasons li").count() == len(best.reasons)
    assert player.tiles("li.close summary .chip") == [each.tile for each in advice.candidates if each.close]
    bars = [bar.bounding_box()["width"] for bar in player.page.locator(".bar").all()]
    assert bars == sorted(bars, reverse=True)
    assert bars[0] > 2 * bars[-1] > 0

    player.click("Discard it")
    assert player.tiles("#open .tile") == ["1S", "5D", best.tile]
    assert sorted([*tiles_of(player.rack), best.tile]) == sorted(tiles)


def test_reasons_have_their_marks_and_tiles_and_close_moves_are_equally_good(player, solver):
    player.open(rules="cards13", hand="AC 4D 5C 6S 6D 7D 8S 8D 8D 10S 10H 10D 10C KC", wild="QD")
    player.click("Hint")
    candidates = solver.suggest_discard(tiles=tiles_of(player.rack), wild="QD", rules="cards13").candidates
    reasons = [reason for candidate in candidates for reason in candidate.reasons]
    marks = {STANCE_FOR: "+", STANCE_AGAINST: "\u2212", STANCE_NEUTRAL: "·"}
    assert player.page.locator(".stance").all_text_contents() == [marks[reason.stance] for reason in reasons]
    # A chip's text is its number, since its suit is a picture.
    sentences = [re.sub(r"\b(\d+|[AJQK])[SHDC]\b", r"\1", reason.message).lower() for reason in reasons]
    assert [text.lower() for text in player.page.locator(".reasons p").all_text_contents()] == sentences
    labels = player.page.locator(".bar").all_text_contents()
    assert labels == ["Equally good" if candidate.close else "" for candidate in candidates]


def test_a_joker_that_may_not_be_taken_is_listed_with_its_reason(player):
    player.open(rules="cards13", hand="4H 5H 6H KS QS 8D 2C 3C 7D 9S 10H JD 7C", wild="8C", open="JK")
    player.click("Hint")
    assert "is a discarded joker" in player.text(".unavailable")
    assert player.tiles(".unavailable .chip") == ["JK"]
    assert player.page.get_by_role("button", name="Take the open tile", include_hidden=True).count() == 0


def test_hints_lead_from_the_open_pile_to_a_valid_show(player):
    player.open(hand=WINNING.replace("6H", "13C").replace("4H", "6H"), wild="9D", open="4H")
    player.click("Hint")
    player.click("Take the open tile")
    assert player.tiles("#open .tile") == []
    player.click("Hint")
    player.click("Declare with it")
    assert player.text("#panel h2") == "Valid show"
    assert player.tiles("#finish .tile") == ["13C"]


def test_a_valid_show_after_a_draw_needs_a_finish_tile(player):
    player.open(hand=f"{WINNING} / 13C", wild="9D")
    player.click("Declare")
    assert "finish slot" in player.text("#error")
    player.drag(on_rack("13C"), "#finish")
    player.click("Declare")
    assert (player.text("#panel h2"), player.text("#error")) == ("Valid show", "")

    player.click("Finish slot")
    assert player.rack == f"{WINNING} / 13C"


def test_a_wrong_show_gives_its_price_and_faults_and_sorting_mends_it(player):
    player.open(hand=MISGROUPED, wild="9D")
    player.click("Declare")
    assert player.text("#panel h2") == "Wrong show: 80 points"
    assert "A show needs a pure sequence." in player.text("#panel")
    assert "grouped another way" in player.text("#panel")
    assert player.tiles(".faults .chip") == ["3H", "4H", "5H", "6H"]

    player.click("Sort")
    player.click("Declare")
    assert player.text("#panel h2") == "Valid show"


def test_a_turn_is_one_draw_and_one_discard(player):
    player.open(hand=WAITING, wild="9D")
    player.click("Open pile")
    assert player.text("#error") == "The open pile is empty."
    player.click("closed pile")
    player.click("closed pile")
    assert "You have drawn" in player.text("#error")
    assert len(tiles_of(player.rack)) == 15
    player.drag(".group[data-group='0'] [data-tile='3H']", "#open")
    assert (len(tiles_of(player.rack)), player.tiles("#open .tile")) == (14, ["3H"])


def test_typed_tiles_may_have_any_spelling(player):
    player.open(hand=WAITING, wild="9D")
    player.type(hand="h8, T♥#mine Red-A-9 / 🃏 joker\tks", wild="k", open="Black-A-1 *")
    assert player.text("#error") == ""
    assert player.rack == "8H 9H 10H / JK JK 13S"
    assert player.tiles("#rack .wild") == ["13S"]
    assert player.tiles("#open .tile") == ["1C", "JK"]
    assert player.text("#score") == "0 points 6 of 14 tiles"
    assert player.page.is_disabled("#hint")


def test_typed_tiles_may_be_words_or_pasted_lists(player):
    player.open(hand=WAITING, wild="9D")
    hand = '5 of Clubs six of clubs PJ | ["7H","8H"] | 2♠-3♠ / 🃁🃂'
    player.type(hand=hand, wild="Queen of Spades", open="[king of hearts, ४D]")
    assert (player.rack, player.text("#error")) == ("5C 6C JK / 7H 8H / 2S 3S / 1D 2D", "")
    assert (player.tiles("#open .tile"), player.tiles("#indicator .tile")) == (["13H", "4D"], ["12S"])
    assert player.text("#wild-name") == "Wild: 12"


def test_a_tag_may_hold_a_bar_and_a_slash_still_ends_it(player):
    player.open(hand="3H#a|b 4H#c/7S|8S", wild="9")
    assert (player.rack, player.text("#error")) == ("3H 4H / 7S / 8S", "")


def test_a_hand_of_the_other_presets_size_names_that_preset(player):
    player.open(rules="cards13", hand=f"{WAITING} 2H", wild="9D")
    assert "under the preset tiles" in player.text("#error")


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("hand", "3H 14X", '"14X" is not a tile'),
        ("hand", "Red-9", "9H"),
        ("hand", "7H 7H 7H", "one copy too many"),
        ("hand", f"{WAITING} 1S 1H", "16"),
        ("open", "1S 0H", '"0H" is not a tile'),
        ("wild", "14", '"14" is not a valid wild'),
        ("wild", "", "wild"),
    ],
)
def test_a_bad_tile_is_named_and_changes_nothing(player, field, text, words):
    player.open(hand=WAITING, wild="9D")
    address = player.page.url
    player.type(**{field: text})
    assert words in player.text("#error")
    assert player.page.get_attribute("[aria-invalid=true]", "name") == field
    assert (player.rack, player.page.url, player.page.input_value(f"[name={field}]")) == (WAITING, address, text)


@pytest.mark.parametrize("field", ["hand", "wild", "open", "finish", "picked", "rules"])
def test_markup_in_the_address_stays_text(player, field):
    player.open(**{"hand": WAITING, "wild": "9D", field: MARKUP})
    assert "<img" in player.text("#error")
    assert player.page.locator("#error *, img[src=x]").count() == 0
    # The text is left to be mended.
    assert player.page.input_value("[name=hand]") == (MARKUP if field == "hand" else WAITING)


def test_markup_that_is_typed_stays_text_even_in_a_tag_that_the_server_accepts(player):
    player.open(hand=WAITING, wild="9D")
    player.type(hand="<b>3H")
    assert '"<b>3H"' in player.text("#error")
    assert player.page.locator("#error *").count() == 0
    player.type(hand="3H#<i>", wild="9D#<i>")
    assert (player.rack, player.text("#error"), player.page.locator("i").count()) == ("3H", "", 0)


@pytest.mark.parametrize(
    "link",
    [
        "rules=tiles&wild=9D&hand=3H+4H+5H/7S+8S+JK/11C+11D+11H/2C+2D/6D+13S+12C&open=1S&starter=1",
        "rules=cards13&wild=9H&hand=AS+2S+3S/KH+KD+KC/4D+5D+9C/7H+8H+JK/6D&finish=2C&open=QS+3C&picked=6D",
    ],
)
def test_a_link_from_the_release_keeps_every_key(player, link):
    player.page.goto(f"{player.home}#{link}")
    player.settle()
    assert player.text("#error") == ""
    # Changing the wild makes the page write the whole link again, from what it read.
    player.type(wild="10")
    written = dict(parse_qsl(urlsplit(player.page.url).fragment))
    assert written.items() >= (dict(parse_qsl(link)) | {"wild": "10"}).items()


def test_the_address_holds_the_position_and_back_undoes_a_move(player, browser, server):
    player.open(rules="cards13", hand="AS 2S 3S / KH KD KC / 4D 5D 9C / 7H 8H JK 2C", wild="9H", open="QS 6D")
    before = player.rack
    player.click("Open pile")
    player.drag(on_rack("2C"), "#finish")

    with Player(browser, server.web_port) as friend:
        friend.page.goto(player.page.url)
        friend.settle()
        assert friend.text("#play") == player.text("#play")
        assert friend.rack == "AS 2S 3S / KH KD KC / 4D 5D 9C / 7H 8H JK / 6D"
        assert (friend.tiles("#finish .tile"), friend.tiles("#open .tile")) == (["2C"], ["QS"])

    player.page.go_back()
    player.page.go_back()
    player.page.wait_for_selector("#open [data-tile='6D']")
    assert player.rack == before


def test_the_keyboard_alone_regroups_finishes_and_declares(player):
    player.open(hand=f"13C {MISGROUPED}", wild="9D")
    player.press(*["Tab"] * 7)
    assert player.tiles(":focus") == ["13C"]
    player.press("Enter", "Shift+Tab", "Shift+Tab", "Enter")
    assert player.tiles("#finish .tile") == ["13C"]

    player.press("End", *["Shift+ArrowLeft"] * 4)
    player.press("End", *["Shift+ArrowLeft"] * 4)
    assert (player.rack, player.tiles(":focus")) == (WINNING, ["5H"])
    player.press(*["Tab"] * 4, "Enter")
    assert player.text("#panel h2") == "Valid show"


def test_keys_start_a_group_remove_a_tile_and_let_one_go(player):
    player.open(hand="3H / 4H 5H", wild="9D")
    player.page.focus(on_rack("3H"))
    player.press("Shift+ArrowRight", "Shift+ArrowRight")
    assert (player.rack, player.tiles(":focus")) == ("4H 5H / 3H", ["3H"])
    player.press("ArrowLeft", "Delete")
    assert (player.rack, player.tiles(":focus")) == ("4H / 3H", ["4H"])
    player.press("Space")
    assert player.tiles("[aria-pressed=true]") == ["4H"]
    player.press("Escape")
    assert player.tiles("[aria-pressed=true]") == []


def test_a_finger_drags_a_tile(on_phone):
    on_phone.open(hand=MISGROUPED, wild="9D")
    on_phone.swipe(on_rack("5H"), on_rack("3H"))
    assert on_phone.labels[0] == "Pure sequence"


def test_taps_build_a_position_and_move_its_tiles(on_phone):
    on_phone.open(hand=WAITING, wild="9D")
    on_phone.tap("#clear")
    for tile in ("7S", "5S", "13H", "1D"):
        on_phone.tap(in_box(tile))
    for destination, tile in (("wild", "13C"), ("open", "2C")):
        on_phone.tap(f"[value={destination}]")
        on_phone.tap(in_box(tile))
    for tile, place in (("1D", "#open"), ("7S", ".new-group"), ("7S", on_rack("5S"))):
        on_phone.tap(on_rack(tile))
        on_phone.tap(place)
    assert (on_phone.rack, on_phone.labels) == ("5S 13H 7S", ["Impure sequence"])
    assert on_phone.tiles("#open .tile") == ["2C", "1D"]

    on_phone.tap(on_rack("5S"))
    on_phone.tap("#remove")
    assert on_phone.rack == "13H 7S"


@pytest.mark.parametrize("hand", [WAITING, " ".join(tiles_of(WAITING)) + " 2H"])
def test_nothing_is_wider_than_a_small_phone(on_phone, hand):
    on_phone.open(hand=hand, wild="9D")
    on_phone.tap("#hint")
    assert on_phone.page.locator(".bar").count() > 0
    assert on_phone.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_page_asks_for_a_token_and_says_when_the_server_has_gone(browser):
    server = Server("--web-port", 0, env={"RUMMY_SOLVER_TOKEN": "right-secret"})
    with server, Player(browser, server.web_port) as player:
        player.page.goto(player.home)
        player.page.fill("dialog input", "wrong-secret")
        player.page.keyboard.press("Enter")
        player.page.wait_for_selector("#token-refused")
        player.page.fill("dialog input", "right-secret")
        player.press("Enter")
        assert len(tiles_of(player.rack)) == 14
        assert "secret" not in player.page.url

        server.process.terminate()
        server.process.wait()
        player.click("Hint")
        assert player.text("#error") == "The server cannot be reached."

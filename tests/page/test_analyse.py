"""Analyse in Chromium: deals, hints and verdicts."""

import pytest

from rummy_solver.v1.advice_pb2 import STANCE_AGAINST, STANCE_FOR, STANCE_NEUTRAL
from tests.page.player import as_shown, on_rack, tiles_of
from tests.page.racks import MISGROUPED, WAITING, WINNING

pytestmark = pytest.mark.toolchains


def test_analyse_deals_a_hand_and_so_does_a_change_of_preset(player):
    player.visit()
    player.choose("nav a:text('Analyse')")
    assert len(player.hand) == 14
    assert player.count("#open .tile") == player.count("#indicator .tile") == 1

    player.click("13 cards")
    first = player.rack
    player.click("Deal")
    assert (len(player.hand), player.rack == first) == (13, False)
    player.click("Tap tiles in")
    assert player.tiles("#box .suit-S")[-3:] == ["JS", "QS", "KS"]


def test_house_rules_change_the_verdict_and_travel_in_the_link(player):
    player.open(hand="11S 12S 13S / 12H 13H 1H", wild="9D")
    assert player.labels[1].startswith("No meld")
    player.click("House rules")
    player.page.get_by_label("An ace may follow a king").check()
    player.page.get_by_label("Show A, J, Q and K").check()
    player.click("Apply")
    player.reload()
    assert (player.rack, player.labels) == ("JS QS KS / QH KH AH", ["Pure sequence"] * 2)
    assert player.link.items() >= {"rule.ace_high": "true", "rule.letter_ranks": "true"}.items()


def test_a_hint_ranks_the_discards_as_the_solver_does(player, solver):
    player.open(hand=f"{WAITING} 2H", wild="9D", open="1S 5D")
    player.click("Hint")
    tiles = tiles_of(player.rack)
    advice = solver.suggest_discard(tiles=tiles, wild="9D", table={"open_pile": "1S 5D"})
    best = advice.candidates[0]

    assert player.sentence("#panel .coaching") == as_shown(advice.summary)
    assert player.tiles("#panel > .action .chip") == [advice.discard]
    assert not player.page.is_visible(".moves")
    player.open_details()
    assert player.tiles("summary .chip") == [candidate.tile for candidate in advice.candidates]
    assert player.tiles(".advised") == [best.tile]
    assert player.tiles(".moves [open] .outs .chip") == [out.tile for out in best.outs]
    assert player.count(".moves [open] .reasons li") == len(best.reasons)
    assert player.tiles("li.close summary .chip") == [each.tile for each in advice.candidates if each.close]
    bars = [bar.bounding_box()["width"] for bar in player.page.locator(".bar").all()]
    assert bars == sorted(bars, reverse=True)
    assert bars[0] > 2 * bars[-1] > 0

    player.click("Discard it")
    assert player.tiles("#open .tile") == ["1S", "5D", best.tile]
    assert sorted([*tiles_of(player.rack), best.tile]) == sorted(tiles)


def test_reasons_have_their_marks_and_tiles_and_close_moves_are_equally_good(online, solver):
    online.open(rules="cards13", hand="AC 4D 5C 6S 6D 7D 8S 8D 8D 10S 10H 10D 10C KC", wild="QD")
    online.click("Hint")
    candidates = solver.suggest_discard(tiles=tiles_of(online.rack), wild="QD", rules="cards13").candidates
    reasons = [reason for candidate in candidates for reason in candidate.reasons]
    marks = {STANCE_FOR: "+", STANCE_AGAINST: "\u2212", STANCE_NEUTRAL: "·"}
    assert online.page.locator(".stance").all_text_contents() == [marks[reason.stance] for reason in reasons]
    sentences = [as_shown(reason.message).lower() for reason in reasons]
    assert [text.lower() for text in online.page.locator(".reasons p").all_text_contents()] == sentences
    labels = online.page.locator(".bar").all_text_contents()
    assert labels == ["Equally good" if candidate.close else "" for candidate in candidates]


def test_hints_lead_from_the_open_pile_to_a_valid_show(player):
    player.open(hand=WINNING.replace("6H", "13C").replace("4H", "6H"), wild="9D", open="4H")
    player.click("Hint")
    player.click("Take the open tile")
    assert player.tiles("#open .tile") == []
    player.click("Hint")
    player.choose("#panel > .action")
    assert player.text("#panel h2") == "Valid show"
    assert player.tiles("#finish .tile") == ["13C"]


def test_every_row_that_declares_offers_to_declare(player, solver):
    player.open(hand=f"{WINNING} / 7H", wild="9D")
    player.click("Hint")
    player.open_details()
    candidates = solver.suggest_discard(tiles=tiles_of(player.rack), wild="9D").candidates
    offers = ["Discard it" if candidate.distance else "Declare with it" for candidate in candidates]
    assert player.page.locator(".moves .action").all_text_contents() == offers
    rows = player.page.locator(".moves > li", has_text="Declare with it")
    assert rows.count() > 1

    finish = rows.last.locator("summary .chip").get_attribute("data-tile")
    rows.last.locator("summary").click()
    rows.last.locator(".action").click()
    player.settle()
    assert (player.text("#panel h2"), player.tiles("#finish .tile")) == ("Valid show", [finish])


def test_a_valid_show_after_a_draw_needs_a_finish_tile(online):
    online.open(hand=f"{WINNING} / 13C", wild="9D")
    online.click("Declare")
    assert "finish slot" in online.error
    online.drag(on_rack("13C"), "#finish")
    online.click("Declare")
    assert (online.text("#panel h2"), online.error) == ("Valid show", "")

    online.click("Finish")
    assert online.rack == f"{WINNING} / 13C"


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

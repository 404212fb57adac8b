"""What only a browser can show: the mouse, touch and keys, the focus, its history, files and a real server."""

import json

import pytest

from tests.page.player import Player, in_box, on_rack
from tests.page.racks import CARDS, MARKUP, MISGROUPED, WAITING, WINNING
from tests.released.snapshot import DATA
from tests.support.serving import Server, free_port, frozen

pytestmark = pytest.mark.toolchains


def test_a_mouse_drags_tiles_among_the_rack_the_piles_and_the_finish_slot(browser, service):
    with Player(browser, service, reduced_motion="no-preference") as player:

        def drag(source, target):
            player.page.wait_for_function("() => !document.getAnimations().length")
            player.drag(source, target)

        player.open(hand=MISGROUPED, wild="9D", open="7H", starter=1)
        drag(on_rack("5H"), "h1")
        assert (player.rack, player.count(".flying, [aria-pressed=true].tile")) == (MISGROUPED, 0)
        drag(on_rack("5H"), on_rack("3H"))
        drag("#open .tile", on_rack("6H"))
        drag(on_rack("2H"), "#finish")
        assert player.tiles("#finish .tile") == ["2H"]
        drag("#finish .tile", ".new-group")
        drag(on_rack("2S"), "#open")
        assert player.rack.replace("7H 6H", "6H 7H") == "3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 2D / 6H 7H / 2H"
        assert player.tiles("#open .tile") == ["2S"]


def test_a_finger_drags_taps_and_may_slide_during_a_tap(on_phone):
    on_phone.open(hand=MISGROUPED, wild="9D", open="7H", starter=1)
    on_phone.swipe(on_phone.middle(on_rack("5H")), on_phone.middle(on_rack("3H")))
    x, y = on_phone.middle(on_rack("6H"))
    on_phone.swipe((x, y), (x + 8, y))
    assert on_phone.tiles("[aria-pressed=true].tile") == ["6H"]
    on_phone.page.tap(".label >> nth=0")
    x, y = on_phone.middle("#open .tile")
    on_phone.swipe((x, y), (x, y + 8))
    assert (on_phone.rack, on_phone.error) == (f"{WINNING} / 7H", "")


def test_a_double_tap_presses_one_button(on_phone):
    def tap_twice(target):
        place = on_phone.middle(target)
        on_phone.page.touchscreen.tap(*place)
        on_phone.settle()
        # The page reads the events' own clock, so a slow machine does not part the two taps.
        touch = on_phone.context.new_cdp_session(on_phone.page)
        moment = on_phone.page.evaluate("(performance.timeOrigin + lastTap + 150) / 1000")
        for kind, points in (("touchStart", [dict(zip("xy", place, strict=True))]), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        on_phone.page.wait_for_function("() => taps % 2 === 0")
        on_phone.settle()

    on_phone.page.add_init_script(
        "taps = 0; addEventListener('click', (tap) => { taps++; lastTap = tap.timeStamp; }, true)"
    )
    on_phone.open(rules="cards13", hand=CARDS, wild="9C", open="4D", starter=1, players=4, first=1)
    tap_twice(on_phone.button("Dropped"))
    assert on_phone.text("#prompt") == "What did Player 3 do?"
    tap_twice(on_phone.button("Drew from the closed pile"))
    assert (on_phone.text("#sheet-title"), on_phone.count(".move")) == ("What did Player 3 discard?", 1)

    on_phone.page.set_viewport_size({"width": 375, "height": 629})
    on_phone.resume(7, rules={"preset": "cards13"})
    tap_twice("#actions > :last-child")
    assert on_phone.text("#sheet-title") == "Drop out for 20 points?"


def test_the_keyboard_alone_regroups_and_declares_and_never_loses_the_focus(player):
    player.open(hand=f"13C {MISGROUPED}", wild="9D")
    player.page.focus("#closed")
    player.press(*["Tab"] * 3)
    assert player.tiles(":focus") == ["13C"]
    player.press("Enter", "Escape")
    assert player.count("[aria-pressed=true].tile") == 0
    player.press("End", *["Shift+ArrowLeft"] * 4, "End", *["Shift+ArrowLeft"] * 4)
    assert player.tiles(":focus") == ["5H"]
    assert sorted(player.rack.split(" / ")[0].split()) == ["13C", "3H", "4H", "5H", "6H"]
    player.press("Tab", "Tab", "Tab", "Enter")
    player.page.focus("#follow")
    player.press("Enter")
    assert (player.text("#panel h2"), player.count("main :focus")) == ("You won", 1)

    player.resume(7, moves=[{"seat": 0, "kind": "MOVE_KIND_DROP"}], rules={"preset": "cards13"})
    player.page.focus("#review")
    player.press("Enter")
    assert (player.screen, player.count("main:focus, main :focus")) == ("review", 1)


def test_house_rules_keep_their_edits_until_enter_applies_them(player):
    player.visit()
    player.click("House rules")
    field = player.page.get_by_role("spinbutton", name="Middle drop")
    field.fill("")
    field.press_sequentially("135")
    player.page.get_by_label("A player may drop in another's turn").check()
    player.page.get_by_label("Tile values").select_option("TILE_VALUES_TENS")
    player.drag(field, "h1")
    field.press("Enter")
    player.settle()
    player.click("Deal")
    assert player.text("#house") == (
        "House rules · Tile values: A, J, Q, K are 10 · Middle drop (0 forbids it): 135"
        " · A player may drop in another's turn: yes"
    )


def test_what_is_typed_or_linked_stays_text_and_keeps_its_lines(player):
    player.open(hand=MARKUP, wild="9D")
    assert ("<img" in player.text("#fault"), player.page.input_value("[name=hand]")) == (True, MARKUP)
    player.page.fill("[name=hand]", "3H#<i> 4H\n7S; 3S")
    player.choose(in_box("4S"))
    player.click("Apply")
    assert (player.rack, player.count("img[src=x], #board i")) == ("3H 4H / 7S / 3S 4S", 0)


def test_back_undoes_a_move_and_returns_to_an_earlier_review(player, tmp_path):
    player.open(hand=WAITING, wild="9D", open="2H", starter=1)
    player.click("Open pile")
    player.page.go_back()
    player.page.wait_for_selector("#open [data-tile='2H']")
    assert player.rack == WAITING

    player.choose("nav a >> nth=0")
    for name, encoding in (("1", "utf-8-sig"), ("2", "utf-16")):
        text = (DATA / f"record-version-{name}.json").read_text()
        (tmp_path / f"{name}.json").write_text(text, encoding, newline="\r\n")
        player.page.set_input_files("[type=file]", tmp_path / f"{name}.json")
        player.page.wait_for_selector(f"#reviewed:has-text('{name}.json')")
    player.page.go_back()
    player.page.wait_for_selector("#reviewed:has-text('1.json')")
    with player.page.expect_download() as download:
        player.click("Save the record")
    saved, opened = (json.loads(path.read_text()) for path in (download.value.path(), DATA / "record-version-1.json"))
    assert (saved["version"], saved["moves"]) == (3, opened["moves"])


def test_another_tab_follows_the_game(player):
    player.resume(7)
    other = player.context.new_page()
    other.goto(player.page.url)
    other.wait_for_selector("#rack .tile")
    player.click("Closed pile")
    other.wait_for_selector("#rack .tile >> nth=14")


def test_a_script_that_does_not_load_leaves_a_message(player):
    player.page.route("**/state/hand.js", lambda route: route.abort())
    player.page.goto(player.home)
    assert "reload the page" in player.text("body")


def test_a_server_that_wants_a_token_hangs_and_stops(browser):
    port = free_port()
    with Player(browser, f"http://127.0.0.1:{port}/") as player:
        with Server("--web-port", port, env={"RUMMY_SOLVER_TOKEN": "a-long-secret"}) as server:
            player.open(hand=WAITING, wild="9D")
            player.page.keyboard.type("a-long-secret")
            player.press("Enter")
            assert (player.rack, "secret" in player.page.url) == (WAITING, False)
            with frozen(server.family()):
                player.button("Hint").click()
                player.click("Cancel")
                assert player.error.startswith("Cancelled. Nothing has changed.")
        player.click("Sort")
        player.click("Hint")
        assert player.error.startswith("The server cannot be reached.")

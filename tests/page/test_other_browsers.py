"""The main paths in Firefox and WebKit: on the service's page, and on the static site after its host has gone."""

import json
import time

import pytest

from tests.page import firefox, webkit
from tests.page.player import DOUBLE_TAP_SECONDS, SAVED_ROUND, SETTLED, in_box, on_rack, saved_round
from tests.page.racks import MISGROUPED
from tests.support.files import served
from tests.support.serving import wait_until

pytestmark = pytest.mark.toolchains


class Visitor:
    def __init__(self, driver):
        self._send = driver.send

    def evaluate(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[])

    def texts(self, selector, part="textContent"):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((each) => each.{part})")

    def visit(self, address):
        for url in ("about:blank", address):
            self._send("Navigate", url=url)
        self._settle()

    def drag(self, *selectors):
        """With one selector, it is a click."""
        time.sleep(DOUBLE_TAP_SECONDS)
        self.texts(selectors[0], "scrollIntoView({ block: 'nearest', behavior: 'instant' })")
        found = (self._send("FindElement", using="css selector", value=selector) for selector in selectors)
        start, *rest = ({"type": "pointerMove", "origin": element, "x": 0, "y": 0} for element in found)
        steps = [start, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        self._settle()

    def click(self, *selectors):
        for selector in selectors:
            self.drag(selector)

    def _settle(self):
        wait_until(lambda: self.texts(SETTLED, "getAnimations({ subtree: true }).length") == [0])
        assert self.texts("#error") == [""]


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def visitor(request, tmp_path_factory):
    with request.param.launched(tmp_path_factory.mktemp("profile")) as driver:
        yield Visitor(driver)


@pytest.fixture(params=["service", "site"])
def home(request, visitor):
    if request.param == "service":
        return request.getfixturevalue("service")
    with served(request.getfixturevalue("site_folder")) as origin:
        visitor.visit(origin)
        wait_until(lambda: visitor.texts("#offline"))
    return f"{origin}/"


def test_analyse_play_and_review(visitor, home, solver):
    visitor.visit(f"{home}#hand={MISGROUPED.replace('6H', '13C')}&wild=9D&open=1S&starter=1")
    visitor.drag(on_rack("5H"), on_rack("3H"))
    assert visitor.texts(".label")[0] == "Pure sequence"
    visitor.click("#closed", in_box("12D"), "#hint")
    advice = solver.suggest_discard(tiles=visitor.texts("#rack .tile", "dataset.tile"), wild="9D")
    assert sorted(visitor.texts("summary .chip", "dataset.tile")) == sorted(each.tile for each in advice.candidates)

    # With no first drop, the bot must play on.
    game = saved_round(7, rules={"preset": "cards13", "firstDropPoints": 0}, match={"deals": 2})
    visitor.evaluate(f"localStorage.setItem('{SAVED_ROUND}', '{game}')")
    visitor.visit(home)
    visitor.click("#closed", "#hint", "#follow", "#actions > :last-child", "dialog .buttons > :last-child")
    assert visitor.texts("#standings b") == ["\u221240", "40"]
    visitor.click("#review")
    assert visitor.texts("#stepper p") == ["Turn 1 of 2"]
    visitor.click("#back", "#next")
    assert visitor.texts("#prompt small") == ["Your total: \u221240"]

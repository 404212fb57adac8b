"""A short visit in Firefox: to the service's page, and to the static site after its host has gone."""

import json

import pytest

from tests.page.firefox import launched
from tests.page.player import SAVED_ROUND, SETTLED, on_rack
from tests.page.racks import MISGROUPED
from tests.support.files import served
from tests.support.serving import wait_until

pytestmark = pytest.mark.toolchains


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("profile")) as firefox:
        yield firefox


@pytest.fixture(params=["service", "site"])
def home(request, firefox):
    if request.param == "service":
        return request.getfixturevalue("service")
    with served(request.getfixturevalue("site_folder")) as origin:
        firefox.visit(origin)
        firefox.evaluate("navigator.serviceWorker.ready.then(() => true)")
    return f"{origin}/"


def test_analyse_play_and_review(firefox, home, solver):
    def do(action, *arguments):
        action(*arguments)
        wait_until(lambda: firefox.texts(SETTLED, "tagName"))
        assert firefox.texts("#error") == [""]

    do(firefox.visit, f"{home}#hand={MISGROUPED} 13C&wild=9D")
    do(firefox.drag, on_rack("5H"), on_rack("3H"))
    assert firefox.texts(".label")[0] == "Pure sequence"
    do(firefox.click, "#actions .main")
    advice = solver.suggest_discard(tiles=firefox.texts("#rack .tile", "dataset.tile"), wild="9D")
    assert firefox.texts("summary .chip", "dataset.tile") == [candidate.tile for candidate in advice.candidates]

    saved = {"rules": {}, "players": 2, "level": "LEVEL_CLUB", "seed": 7, "moves": [], "hand": {"groups": []}}
    firefox.evaluate(f"localStorage.setItem('{SAVED_ROUND}', '{json.dumps(saved)}')")
    do(firefox.visit, home)
    while firefox.texts("body", "dataset.screen") == ["play"]:
        do(firefox.click, "#actions .main")
        do(firefox.click, "#panel > .action")
    assert "0 points" in firefox.texts("#scores .points")
    do(firefox.click, "#scores .main")
    # The player has followed every hint.
    assert firefox.texts("#skill b") == ["0.0"]

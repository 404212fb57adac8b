"""What only the static site does: it runs the solver in a worker, and keeps its files for use with no network."""

import re
import shutil

import pytest

from rummy_solver.server.web.site import HEADERS
from tests.page.player import Player
from tests.page.racks import WAITING
from tests.support.files import served
from tests.support.serving import wait_until

pytestmark = pytest.mark.toolchains

# Keeps the worker busy until it is ended, as a very long search would.
THINK_FOR_EVER = "() => { self.postMessage = () => { for (;;); }; }"


def test_it_works_after_its_host_has_gone(browser, site_folder):
    with served(site_folder) as origin:
        player = Player(browser, f"{origin}/")
        player.go_offline()
    with player:
        player.page.context.set_offline(False)
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.page.goto(f"{player.home}index.html?from=phone#hand={WAITING}&wild=9D")
        player.settle()
        player.click("Hint")
        assert player.text("#follow") == "Draw from the closed pile"
        assert not [url for url in player.requests if "SolverService" in url]


def test_the_page_responds_while_the_solver_thinks_and_can_cancel_it(browser, site):
    with Player(browser, site) as player:
        player.open(hand=WAITING, wild="9D")
        (worker,) = player.page.workers
        worker.evaluate(THINK_FOR_EVER)
        player.button("Hint").click()
        player.click("Cancel")
        assert player.count(".moves") == 0
        player.click("Try again")
        assert player.text("#follow") == "Draw from the closed pile"


def test_a_solver_that_failed_to_load_is_tried_again_and_then_kept(browser, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    solver = (folder / "js/rummy_solver.wasm").rename(tmp_path / "rummy_solver.wasm")
    with served(folder) as origin, Player(browser, f"{origin}/") as player:
        player.visit()
        assert "HTTP status 404" in player.page.text_content("#error")
        solver.rename(folder / "js" / solver.name)
        player.click("Try again")
        assert (player.screen, player.error) == ("setup", "")
        # The first attempt to keep the files has failed too.
        player.page.wait_for_selector("#offline")


def test_a_new_build_replaces_the_old_one_once_its_tabs_are_closed(browser, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with served(folder) as origin, Player(browser, f"{origin}/") as player:
        player.go_offline()
        player.page.context.set_offline(False)
        for name, old, new in [
            ("words/en.js", "Play against bots", "A new build"),
            ("service-worker.js", '"version": "', '"version": "2'),
        ]:
            (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
        player.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => true)")
        wait_until(lambda: player.page.evaluate("navigator.serviceWorker.ready.then((worker) => !!worker.waiting)"))
        player.reload()
        assert player.text("#setup h2") == "Play against bots"

        wait_until(lambda: player.visit() or player.text("#setup h2") == "A new build")
        assert len(player.page.evaluate("caches.keys()")) == 1


def test_its_security_policy_is_as_strict_as_the_services(site_folder):
    policy = re.search(r'content-security-policy" content="(.*?)"', (site_folder / "index.html").read_text("utf-8"))[1]
    wanted = set(dict(HEADERS)["content-security-policy"].split("; "))
    # Only a header can say who may frame a page.
    assert wanted - set(policy.split("; ")) == {"frame-ancestors 'none'"}
    assert set(re.findall(r"'.*?'", policy)) == {"'none'", "'self'", "'script'"}

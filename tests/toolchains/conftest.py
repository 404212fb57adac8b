import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.serving import ROOT
from tests.toolchains.chromium import launch
from tests.toolchains.files import served
from tests.toolchains.player import PHONE, Player


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site_folder():
    subprocess.run(["make", "site"], cwd=ROOT, stdout=sys.stderr, check=True)
    return ROOT / "dist/site"


@pytest.fixture(scope="session")
def site(site_folder):
    """The static site's address. It is not at the root of its host, as it seldom is in use."""
    with served(site_folder.parent) as origin:
        yield f"{origin}/{site_folder.name}/"


@pytest.fixture(scope="session")
def service(server):
    """The address of the page that the service serves."""
    return f"http://127.0.0.1:{server.web_port}/"


@pytest.fixture(params=["service", "site"])
def new_player(request, browser):
    """Makes players of the service's page, and then of the static site with the network off."""

    def make(*device, **options):
        player = Player(browser, request.getfixturevalue(request.param), *device, **options)
        if request.param == "site":
            player.go_offline()
        return player

    return make


@pytest.fixture
def player(new_player):
    with new_player() as player:
        yield player


@pytest.fixture
def on_phone(new_player):
    with new_player(PHONE) as player:
        yield player


@pytest.fixture
def online(browser, service):
    """A player of the service's page alone, for what does not depend on how the solver is reached."""
    with Player(browser, service) as player:
        yield player

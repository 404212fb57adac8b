import subprocess
import sys
from contextlib import ExitStack
from functools import cache

import pytest

from tests.page.player import DESKTOP, PHONE, Player
from tests.support.files import served
from tests.support.serving import ROOT

TRANSPORTS = ["service", "site"]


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


@pytest.fixture(scope="module")
def players(request, browser):
    """Gives the module's player of the service's page, or of the static site with the network off."""
    with ExitStack() as made:

        @cache
        def player(transport, is_on_phone=False):
            home = request.getfixturevalue(transport)
            player = made.enter_context(Player(browser, home, PHONE if is_on_phone else DESKTOP))
            if transport == "site":
                player.go_offline()
            return player

        yield player


@pytest.fixture(params=TRANSPORTS)
def player(request, players):
    yield (player := players(request.param))
    player.start_again()


@pytest.fixture(params=TRANSPORTS)
def on_phone(request, players):
    yield (player := players(request.param, is_on_phone=True))
    player.start_again()


@pytest.fixture
def online(players):
    """A player of the service's page alone, for what does not depend on how the solver is reached."""
    yield (player := players("service"))
    player.start_again()

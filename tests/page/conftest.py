import runpy

import pytest

from tests.page.player import PHONE, Player
from tests.support.files import served
from tests.support.serving import ROOT


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A build for this process alone, of the page as it is now. It needs `make wasm`."""
    folder = tmp_path_factory.mktemp("host") / "site"
    runpy.run_path(str(ROOT / "site/build.py"))["build"](folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The static site's address. It is not at the root of its host, as it seldom is in use."""
    with served(site_folder.parent) as origin:
        yield f"{origin}/{site_folder.name}/"


@pytest.fixture(scope="session")
def service(server):
    """The address of the page that the service serves."""
    return f"http://127.0.0.1:{server.web_port}/"


@pytest.fixture
def player(browser, service):
    with Player(browser, service) as player:
        yield player


@pytest.fixture
def on_phone(browser, service):
    with Player(browser, service, PHONE) as player:
        yield player

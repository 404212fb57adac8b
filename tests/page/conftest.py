import runpy
from contextlib import ExitStack
from functools import cache

import pytest

from tests.page.player import DESKTOP, PHONE, Player
from tests.support.files import served
from tests.support.serving import ROOT

TRANSPORTS = ["service", "site"]
# A test runs against the service. These also run on the static site: a path through each screen, and each kind of
# reply that the site's transport must carry, such as a refusal or Hindi.
ALSO_ON_THE_SITE = {
    "test_a_hint_ranks_the_discards_as_the_solver_does",
    "test_house_rules_change_the_verdict_and_travel_in_the_link",
    "test_advice_comes_from_the_history_of_the_round",
    "test_a_round_with_hints_ends_in_the_scores_that_python_gives",
    "test_a_reload_resumes_the_round_with_the_rack_as_it_was",
    "test_the_review_steps_through_the_solvers_decisions",
    "test_a_saved_record_is_the_file_that_python_saves",
    "test_a_bad_file_gets_a_message_that_names_the_cause",
    "test_an_empty_wild_is_explained_in_the_players_words",
    "test_a_change_of_language_reaches_the_solvers_words_and_outlasts_a_reload",
}


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ in ALSO_ON_THE_SITE:
        metafunc.parametrize("transport", TRANSPORTS)


@pytest.fixture(scope="session", autouse=True)
def every_listed_test_exists():
    """Or else a test that was renamed would leave the site, and nobody would know."""
    sources = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("tests/page/**/test_*.py"))
    assert {name for name in ALSO_ON_THE_SITE if f"def {name}(" not in sources} == set()


@pytest.fixture
def transport():
    return "service"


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


@pytest.fixture
def player(transport, players):
    yield (player := players(transport))
    player.start_again()


@pytest.fixture
def on_phone(transport, players):
    yield (player := players(transport, is_on_phone=True))
    player.start_again()


@pytest.fixture
def online(players):
    """A player of the service's page alone."""
    yield (player := players("service"))
    player.start_again()

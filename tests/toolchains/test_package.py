"""The JavaScript package, from `make npm-package`, installed outside the checkout. Its side is in js/tests."""

import gzip
import json
import re
import shutil
import subprocess
from base64 import b64decode, b64encode
from importlib.metadata import version

import pytest
from hypothesis import given

from rummy_solver import Round, _native
from rummy_solver._methods import METHODS
from rummy_solver.v1 import solver_pb2
from tests.support import hostile
from tests.support.conformance import CASES, observed, request_of
from tests.support.files import served
from tests.support.rounds import advice, played_out
from tests.support.serving import ROOT, free_port

pytestmark = pytest.mark.toolchains

PACKED = ROOT / f"dist/rummy-solver-{version('rummy-solver')}.tgz"
MOST_BYTES = 800_000
INVALID_ARGUMENT = 3
HOUSES = [{}, {"preset": "cards13"}, {"preset": "cards13", "decks": 3}, {"long_sequence": 4}]
LEVELS = ["expert", "beginner", "expert", "casual", "club"]
AIMS = [
    {},
    {"objective": "OBJECTIVE_WIN"},
    {"pool_limit": 101},
    {"objective": "OBJECTIVE_FEWEST_POINTS"},
    {"deals_left": 2},
]


def run(folder, *command, input=None):
    return subprocess.run(command, cwd=folder, input=input, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The folder of a project that depends on the package."""
    folder = tmp_path_factory.mktemp("game")
    shutil.copytree(ROOT / "js/tests", folder / "tests")
    shutil.copy(ROOT / "js/tsconfig.json", folder)
    tools = json.loads((ROOT / "js/package.json").read_text())["devDependencies"]
    wanted = {name: tools[name] for name in ["@connectrpc/connect-web", "@types/node"]}
    wanted |= {"rummy-solver": str(PACKED), "vite": "7"}
    (folder / "package.json").write_text(json.dumps({"type": "module", "dependencies": wanted}))
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--no-update-notifier")
    return folder


@pytest.fixture(scope="module")
def bundle(game):
    """The folder of that project's build for browsers."""
    esbuild = ROOT / "js/node_modules/.bin/esbuild"
    run(game, esbuild, "tests/in-browser.js", "--bundle", "--minify", "--format=esm", "--outdir=build")
    shutil.copy(game / "node_modules/rummy-solver/rummy_solver.wasm", game / "build")
    return game / "build"


def method_of(request):
    return request.DESCRIPTOR.name.removesuffix("Request")


def response_to(request, data):
    return getattr(solver_pb2, f"{method_of(request)}Response").FromString(data)


def as_calls(requests):
    return [[method_of(request), b64encode(request.SerializeToString()).decode()] for request in requests]


def in_node(game, requests, *server):
    return json.loads(run(game, "node", "tests/in-node.js", *server, input=json.dumps(as_calls(requests))))


def assert_native(requests, answers):
    for request, answer in zip(requests, answers, strict=True):
        native = _native.call(method_of(request), request.SerializeToString())
        assert "reply" in answer, answer
        assert response_to(request, b64decode(answer["reply"])) == response_to(request, native), request


def seeded_hints(rounds):
    """The first positions of each round, at every level and for every objective, in both languages."""
    for seed in range(rounds):
        round = Round(seed=seed, players=2 + seed % 3, rules=HOUSES[seed % len(HOUSES)])
        for step in range(20):
            if round.turn is None:
                break
            level = "master" if step == seed % 20 and seed % len(HOUSES) < 2 else LEVELS[step % len(LEVELS)]
            options = {"level": f"LEVEL_{level.upper()}", "seed": 2**63 + step} | AIMS[seed % len(AIMS)]
            kind = solver_pb2.SuggestDiscardRequest if round.has_drawn else solver_pb2.SuggestDrawRequest
            yield kind(**round.view(), options=options, language=["en", "hi"][seed // 2 % 2])
            round.follow(advice(round))


def test_it_passes_the_conformance_cases(game):
    requests = [request_of(case) for case in CASES]
    for case, request, answer in zip(CASES, requests, in_node(game, requests), strict=True):
        if "error" in case:
            error = answer.get("error", {})
            assert (error.get("code"), error.get("reason")) == (INVALID_ARGUMENT, case["error"]), case["name"]
        else:
            assert "reply" in answer, case["name"]
            assert observed(case, response_to(request, b64decode(answer["reply"]))) == case["expect"], case["name"]


def test_hints_are_exactly_the_native_ones(game):
    hints = list(seeded_hints(30))
    assert len(hints) > 400
    assert_native(hints, in_node(game, hints))


def test_deals_and_reviews_are_exactly_the_native_ones(game):
    requests = []
    for seed, rules in enumerate(HOUSES, 2**64 - len(HOUSES)):
        deal = {"rules": rules, "players": 3, "seed": seed}
        requests.append(solver_pb2.ReviewRoundRequest(**played_out(Round(**deal)).record(0)))
        round, moves = Round(**deal), []
        # Long enough for the open pile to be reshuffled.
        for _ in range(150):
            tile = round.discard(round.draw_closed().tile).tile
            moves += [{"kind": "MOVE_KIND_DRAW_CLOSED"}, {"kind": "MOVE_KIND_DISCARD", "tile": tile}]
        requests.append(solver_pb2.PlayRoundRequest(**deal, moves=moves))
    assert_native(requests, in_node(game, requests))


@pytest.mark.parametrize("name", METHODS)
def test_odd_requests_get_the_native_answers_in_32_bits_too(game, name):
    calls, native = [], []

    @hostile.hostile
    @given(hostile.requests(METHODS[name]))
    def collect(request):
        calls.append([name, b64encode(request).decode()])
        try:
            native.append(b64encode(_native.call(name, request)).decode())
        except _native.Refusal as refusal:
            native.append(list(refusal.args))

    collect()
    assert json.loads(run(game, "node", "tests/in-engine.js", input=json.dumps(calls))) == native


def test_a_game_can_switch_to_the_server_and_see_the_same_replies_and_errors(game, server):
    requests = [method.request() for method in METHODS.values()] + [request_of(case) for case in CASES[::3]]
    on_device = in_node(game, requests)
    assert {key for answer in on_device for key in answer} == {"reply", "error"}
    assert on_device == in_node(game, requests, f"http://127.0.0.1:{server.web_port}")


def test_its_own_tests_pass(game):
    assert re.search(r"# pass [1-9]", run(game, "node", "--test-reporter=tap", "tests/package.test.js"))


def test_its_types_come_with_it(game):
    read = run(game, ROOT / "js/node_modules/.bin/tsc", "--listFiles", "--skipLibCheck", "false")
    assert "node_modules/rummy-solver/index.d.ts" in read


def test_the_manual_prints_what_it_says(game):
    example = re.search(r"```js\n(.*?)```", (ROOT / "docs/device.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    printed = run(game, "node", "--input-type=module", input=example)
    assert printed.splitlines() == re.findall(r"console\.log.*// (.*)", example)


def test_it_is_small(bundle):
    assert PACKED.stat().st_size < MOST_BYTES
    assert sum(len(gzip.compress(file.read_bytes())) for file in bundle.iterdir()) < MOST_BYTES


ON_THE_PAGE = "async (calls) => (await import('./in-browser.js')).answer(calls)"
IN_A_WORKER = """(calls) => new Promise((resolve, reject) => {
  const worker = new Worker("in-browser.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => reject(message);
  worker.postMessage(calls);
})"""


@pytest.mark.parametrize("ask", [ON_THE_PAGE, IN_A_WORKER], ids=["page", "worker"])
def test_it_works_in_a_browser(browser, bundle, ask):
    hints = list(seeded_hints(2))
    with served(bundle) as origin, browser.new_page() as page:
        page.goto(origin)
        *answers, refusal = page.evaluate(ask, as_calls([*hints, solver_pb2.ArrangeHandRequest(wild="9")]))
    assert_native(hints, answers)
    assert (refusal["error"]["reason"], refusal["error"]["field"]) == ("WRONG_TILE_COUNT", "tiles")


def test_it_works_under_the_development_server_of_vite(browser, game):
    (game / "index.html").write_text('<script type="module" src="/tests/in-browser.js"></script>')
    port, request = free_port(), solver_pb2.GetRulesRequest()
    command = ["node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", str(port), "--strictPort"]
    with subprocess.Popen(command, cwd=game, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as vite:
        try:
            assert any("ready" in line for line in vite.stdout)
            with browser.new_page() as page:
                page.goto(f"http://127.0.0.1:{port}")
                answers = page.evaluate(ON_THE_PAGE.replace("./", "/tests/"), as_calls([request]))
        finally:
            vite.terminate()
    assert (game / "node_modules/.vite/deps/rummy-solver.js").exists(), "the package was moved"
    assert_native([request], answers)

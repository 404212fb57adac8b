"""Scripts that were written from a release's manual still run."""

import csv
import json

import pytest
import typer.main

from rummy_solver.cli.app import app
from tests.support.terminal import run

RULES = "--preset --rule"
HAND = f"{RULES} --wild --language --json --server"
MATCH = "--pool-limit --deals-left --drop-margin --total --objective --level"
SERVE = """--host --port --workers --web-port --web-origin --search-threads --queue --drain-delay --grace --tls-cert
    --tls-key --client-ca --token-file --metrics-port --metrics-host --log-level"""
FLAGS = {
    "check": f"{HAND} --finish-tile",
    "arrange": f"{HAND} -w -p -r --goal",
    "hint": f"""{HAND} {MATCH} -w -p --open-pile --open-is-starter --just-picked --opponent --left --turns-taken
        --closed-count --seed --top --opponent-total""",
    "audit": f"{RULES} --server --expect-valid --expect-points",
    "play": f"{RULES} --bots --level --save --seed --pool-limit --match-deals --drop-margin --language --json",
    "review": f"{MATCH} --language --json --server",
    "match": f"{RULES} --players --deals --pool-limit --match-deals --weights --rival-weights --scheduler --json",
    "train": "--preset --generations --rounds --start --scheduler",
    "serve": SERVE,
}
DEFAULTS = {
    "train": {"--generations": 200, "--rounds": 2000},
    "serve": {
        "--host": "127.0.0.1",
        "--port": 50051,
        "--web-port": None,
        "--queue": 64,
        "--drain-delay": 0,
        "--grace": 20,
        "--metrics-port": None,
        "--metrics-host": "127.0.0.1",
        "--log-level": "info",
    },
}
TILES = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C"


def options(command):
    return {flag: option for option in typer.main.get_command(app).commands[command].params for flag in option.opts}


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags_and_needs_no_others(command):
    found = options(command)
    assert set(FLAGS[command].split()) <= set(found)
    assert {flag for flag in found if flag.startswith("--") and found[flag].required} <= {"--wild"}
    assert run(f"{command} --help").exit_code == 0


@pytest.mark.parametrize("command", DEFAULTS)
def test_a_command_keeps_its_defaults(command):
    found = {flag: options(command)[flag].default for flag in DEFAULTS[command]}
    assert {flag: getattr(default, "value", default) for flag, default in found.items()} == DEFAULTS[command]


def test_flags_keep_their_variables():
    found = options("serve")
    for flag in SERVE.split():
        assert found[flag].envvar == f"RUMMY_SOLVER_{flag[2:].upper().replace('-', '_')}"
    assert options("check")["--server"].envvar == "RUMMY_SOLVER_SERVER"


@pytest.mark.parametrize(
    ("command", "defaults"),
    [("arrange", "--preset tiles"), ("hint 2H", "--objective net-points --level expert --top 0")],
)
def test_a_default_answers_as_if_it_were_given(command, defaults):
    line = f"{command} {TILES} --wild 9D --json"
    assert json.loads(run(line).stdout) == json.loads(run(f"{line} {defaults}").stdout)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check 3H 4H 5H / 7S 8S JK / 11C 11D 11H / 2C 3C 4C 5C 6C --wild 13", 0),
        ("check 3H 4H 13S / 7S 8S JK / 11C 11D 11D / 2C 3C 4C 5C 6C --wild 13", 1),
        ("check 7S 9D 9S --wild 9", 2),
        (f"arrange {TILES} -w 2 --goal nearest-win -r max_points=0 -r exemption=two-sequences", 0),
        (f'hint {TILES} 2H --wild 9D --opponent "11S 12S / 6C" --opponent "/ 1D" --level club', 0),
        (f'hint {TILES} --wild 9D --open-pile "1S 2H" --open-is-starter --pool-limit 101 --left "20 / 45"', 0),
        ("match club:match:drops club:fewest-points:drops --preset cards13 --pool-limit 101 --deals 2", 0),
        ("match club:win:no-inference:unpruned min-distance --deals 2", 0),
    ],
)
def test_a_command_keeps_its_exit_status(line, status):
    result = run(line)
    assert result.exit_code == status, result.output


def test_a_refusal_keeps_its_json():
    assert json.loads(run("check 7S --wild 9 --json").stdout)["error"].keys() >= {"reason", "field", "message"}


def test_an_audit_keeps_its_columns():
    log = "id,wild,layout,accepted\n2,13,3H 4H 5H / 7S 8S JK / 11C 11D 11D / 2C 3C 4C 5C 6C,yes\n"
    result = run("audit - --expect-valid accepted", input=log)
    (row,) = csv.DictReader(result.stdout.splitlines())
    judged = {"id": "2", "valid": "false", "points": "33", "faults": "INVALID_GROUP REPEATED_SUIT", "error": ""}
    assert (result.exit_code, {column: row[column] for column in judged}) == (1, judged)

"""`rummy-solver play`, at a real pseudo-terminal."""

import json
import re
import subprocess
import sys

import pexpect
import psutil
import pytest

from rummy_solver import load_record
from tests.support.hands import SOLVER
from tests.support.rounds import kind_of
from tests.support.serving import COMMAND, PATIENCE, environment, wait_until
from tests.support.terminal import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")

DRAW, THROW, REVIEW, ANYWAY = "closed, .*help> ", "to discard, .*help> ", r"\[Y/n\] ", r"\[y/N\] "


class Terminal:
    def __init__(self, *flags):
        variables = environment(TERM="xterm-256color", PYTHONUTF8="1", COLUMNS="100")
        command = [*COMMAND, "play", *map(str, flags)]
        self.child = pexpect.spawn(command[0], command[1:], env=variables, encoding="utf-8", timeout=PATIENCE)
        self.child.delaybeforesend = None
        self.type(None)
        assert self.prompt == DRAW, f"the game did not start:\n{self.screen}"

    def type(self, line):
        """Type a line, and return what is printed up to the next prompt, without its colours."""
        if line is not None:
            self.child.sendline(line)
        prompts = [DRAW, THROW, REVIEW, ANYWAY, pexpect.EOF]
        self.prompt = prompts[self.child.expect([re.compile(p) if isinstance(p, str) else p for p in prompts])]
        self.screen = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", self.child.before)
        return self.screen

    def press_control(self, key):
        # Python misses a Ctrl-C that comes between its prompt and its wait for a key.
        wait_until(lambda: psutil.Process(self.child.pid).status() == psutil.STATUS_SLEEPING)
        self.child.sendcontrol(key)

    def follow_hint(self):
        hint = self.type("hint")
        if self.prompt == DRAW:
            return self.type("open" if re.search("(?m)^Take ", hint) else "c")
        return self.type(
            "declare" if re.search("(?m)^Declare", hint) else re.search(r"Discard (\w+[♠♥♦♣]|JK)", hint)[1]
        )

    def status(self):
        if self.prompt is not pexpect.EOF:
            self.child.expect(pexpect.EOF)
        assert "Traceback" not in self.child.before
        self.child.wait()
        assert self.child.signalstatus is None
        return self.child.exitstatus


@pytest.fixture
def terminal():
    opened = []
    yield lambda *flags: opened.append(Terminal(*flags)) or opened[-1]
    for each in opened:
        each.child.close(force=True)


@pytest.mark.parametrize("bots", [1, 3])
def test_a_round_is_played_to_its_scores_and_review(terminal, tmp_path, bots):
    game = terminal("--seed", 1, "--bots", bots, "--level", "beginner", "--save", tmp_path / "round.json")
    while game.prompt != REVIEW:
        game.follow_hint()
    points = dict(re.findall(r"(?m)^(You|Bot \d) +(\d+)  \w", game.screen))
    assert list(points) == ["You", "Bot 1", "Bot 2", "Bot 3"][: bots + 1]
    assert game.screen.count("Won the round") == 1

    record = load_record(tmp_path / "round.json")
    assert kind_of(record["moves"][-1]) == "DECLARE"
    assert list(points.values())[record["moves"][-1].seat] == "0"
    # The hints are the reviewer's own moves.
    moves = len(SOLVER.review_round(**record).decisions)
    assert f"lost 0.00 points over {moves} moves: best {moves}." in game.type("")
    assert game.status() == 0


def test_a_mistyped_move_asks_again(terminal, tmp_path):
    game = terminal("--seed", 1, "--rule", "printed_jokers=0", "--save", tmp_path / "round.json")
    before_drawing = {"opne": "'opne' is not a valid move", "7H": "to draw", "declare": "draw first", "drop": "no drop"}
    before_drawing |= {"hint me": "hint details"}
    after_drawing = {"7X": "not a tile", "JK": "does not hold", "open": "already drawn", "7H 8H": "one tile"}
    after_drawing |= {"open [red]1": "'open [red]1' is not a valid move", "skip": "already drawn"}
    for prompt, mistakes in ((DRAW, before_drawing), (THROW, after_drawing | {"sort x": "by", "throw": "name"})):
        for line, words in mistakes.items():
            assert words in game.type(line).partition("Try again:")[2]
            assert game.prompt == prompt
        game.type("CLOSED" if prompt == DRAW else "quit")
    assert game.status() == 0
    own = [kind_of(move) for move in load_record(tmp_path / "round.json")["moves"] if move.seat == 0]
    assert own == ["DRAW_CLOSED"]


@pytest.mark.parametrize("line", ["Queen of Clubs", "discard 12 of clubs", '["12C"]', "🃝"])
def test_a_tile_is_discarded_in_any_spelling(terminal, line):
    game = terminal("--seed", 1)
    game.type("closed")
    assert "You drew from the closed pile and discarded 12♣." in game.type(line)


def test_ten_seats_play_by_house_rules_after_a_skip_and_a_forfeit(terminal, tmp_path):
    rules = "decks=3 max_players=10 triples=yes long_sequence=4 max_meld_jokers=1 joker_melds=no forfeit_points=55"
    flags = [f"--rule={rule}" for rule in rules.split()]
    game = terminal("--seed", 1, "--bots", 9, "--level", "club", "--save", tmp_path / "round.json", *flags)
    assert "You skipped the turn." in game.type("skip")
    game.type("closed")
    assert "You drew from the closed pile and left the round." in game.type("forfeit")
    assert re.search(r"(?m)^You +55  Left the round(.*\n){9}Bot 9 ", game.screen)
    assert "over 1 move" in game.type("y")
    assert "over 1 move" in run(f"review {tmp_path / 'round.json'}").output


def test_a_wrong_show_may_end_the_round_with_no_winner(terminal):
    game = terminal("--seed", 1, "--bots", 2, "--rule", "wrong_show_ends_round=true")
    game.type("c")
    game.type("declare")
    assert re.search(r"You +80  Wrong show\s+Bot 1 +0\s+Bot 2 +0\s+The wrong show ended the round", game.type("y"))
    assert "blunder" in game.type("y")


def test_hints_faults_scores_and_the_review_follow_the_language(terminal):
    game = terminal("--seed", 1, "--language", "hi")
    draw_hint = game.type("hint")
    game.type("c")
    for screen in (draw_hint, *map(game.type, ["hint", "declare", "y", "y"])):
        assert re.search("[\u0900-\u097f]", screen), screen
    assert "blunder" in game.screen


def test_sorting_and_help(terminal):
    game = terminal("--seed", 1)
    suits = re.findall("[♠♥♦♣]", game.type("sort suit"))
    assert suits == sorted(suits, key="♠♥♦♣".index)
    numbers = [int(number) for number in re.findall(r"│ ?(\d+)", game.type("sort number"))]
    assert len(numbers) > 11
    assert numbers == sorted(numbers)
    assert "needs" in game.type("sort melds")
    assert "needs" not in game.type("sort points")
    assert "declare [TILE]" in game.type("help")


def test_the_rack_counts_live_tiles_as_the_hint_does():
    turns = played("--bots 3", *["hint", "skip"] * 3).output.split("Turn ")[1:4]
    racks = [[re.findall(r"\S+ \d live", screen) for screen in turn.split("help> ")[:2]] for turn in turns]
    assert all(rack == hinted != [] for rack, hinted in racks)
    assert len({tuple(rack) for rack, _ in racks}) > 1, "the bots' discards change a count"


def test_a_wrong_show_needs_confirming(terminal):
    game = terminal("--seed", 1)
    game.type("c")
    assert "wrong show, which costs 80 points" in game.type("declare")
    game.type("")
    assert game.prompt == THROW
    game.type("declare")
    assert re.search(r"You +80  Wrong show\s+Bot 1 +0  Won the round", game.type("y"))
    assert "Skill" not in game.type("n")
    assert game.status() == 0


@pytest.mark.parametrize(("key", "status"), [("d", 0), ("c", 130)])
def test_leaving_by_a_key_keeps_the_record(terminal, tmp_path, key, status):
    game = terminal("--seed", 1, "--save", tmp_path / "round.json")
    game.type("o")
    game.press_control(key)
    assert game.status() == status
    assert kind_of(load_record(tmp_path / "round.json")["moves"][-1]) == "DRAW_OPEN"


def played(flags, *lines):
    result = run(f"play --seed 1 --level club {flags}", input="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.output
    return result


def test_a_pool_ends_when_the_player_is_eliminated(tmp_path):
    flags = f"--pool-limit 101 -r forfeit_points=60 --save '{tmp_path / 'pool.json'}'"
    first, second = played(flags, "forfeit", "n", "hint details", "forfeit", "n").output.split("Seed 2")
    assert re.search(
        r"After 1 round of a 101 pool\s+Player +Total +Chance\s+Bot 1 +0 +[5-9]\d%\s+You +60 +[1-4]?\d%\n", first
    )
    assert re.search(r"closed pile[ =]+\d+\.\d\d% ", second), "the hint plays for the pool"
    assert re.search(r"You +120 +eliminated\s+Bot 1 won the pool", second)
    assert [load_record(file)["totals"] for file in sorted(tmp_path.iterdir())] == [[0, 0], [60, 0]]


def test_a_pool_goes_on_without_an_eliminated_bot():
    # The player forfeits for nothing, and the bot that loses pays at least 1.
    output = played("--bots 2 --pool-limit 1 -r forfeit_points=0 -r valid_loser_points=2", "forfeit", "n").output
    first, second = output.split("Seed 2")
    assert len(re.findall(r"Bot \d +\d+ +eliminated", first)) == 1
    assert second.startswith(", against 1 club bot.")


def test_a_deals_match_is_settled_in_chips_and_reviewed_for_the_match():
    result = played("--match-deals 2 --json", "forfeit", "n", "closed", "forfeit", "y")
    assert re.search(
        r"After deal 2 of 2\s+Player +Chips +Chance\s+Bot 1 +160 +100%\s+You +-160 +0%\s+Bot 1 won", result.stderr
    )
    assert "in the chance of winning the match" in result.stderr
    assert [seat["total"] for seat in json.loads(result.stdout)["seats"]] == [-160, 160]


@pytest.mark.parametrize(("flags", "name"), [("", "old.json"), ("--pool-limit 101", "old-12.json")])
def test_saving_replaces_no_file(tmp_path, flags, name):
    (tmp_path / name).write_text("mine")
    result = run(f"play {flags} --save '{tmp_path / 'old.json'}'", input="quit\n", COLUMNS="300")
    assert (result.exit_code, f"{name} already exists" in result.output) == (2, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "mine")]


def test_a_player_who_skips_every_turn_has_had_turns():
    output = played("--preset cards13", *["skip"] * 40).output
    assert re.search(r"(?m)^You +80 ", output)
    assert "Had no turn" not in output


def test_a_drop_margin_keeps_the_bots_in():
    cheap_drops = "--bots 5 -p cards13 -r first_drop_points=1"
    assert "dropped out" in played(cheap_drops, "skip").output
    assert "dropped out" not in played(f"{cheap_drops} --drop-margin 1000", "skip").output


def test_a_script_gets_the_scores_as_json(server_address):
    command = [*COMMAND, "play", "--seed", "1", "-r", "first_drop_points=99", "--json", "--server", server_address]
    result = subprocess.run(command, input=b"drop\n", capture_output=True, env=environment(), timeout=PATIENCE)
    assert [seat["points"] for seat in json.loads(result.stdout)["seats"]] == [99, 0]
    assert b"You dropped out" in result.stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bots 10", "--bots"),
        ("--bots 4", "2 to 4 players"),
        ("--bots 3 --rule decks=1", "4"),
        ("--pool-limit 101 --match-deals 2", "only one of the two"),
        ("--drop-margin -1", "0 or more"),
        ("--save no/such/folder.json", "cannot write"),
    ],
)
def test_a_game_that_cannot_start(flags, words):
    result = run(f"play {flags}")
    assert (result.exit_code, words in result.output) == (2, True)

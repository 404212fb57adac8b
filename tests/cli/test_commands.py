"""The commands `check`, `arrange` and `hint`."""

import json
import re
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest
from google.protobuf.json_format import Parse

from rummy_solver.cli.app import app
from rummy_solver.v1 import solver_pb2
from rummy_solver.v1.rules_pb2 import Rules
from tests.support.hands import SCATTERED_HAND, WINNING_HAND, WINNING_SHOW
from tests.support.serving import COMMAND, environment
from tests.support.terminal import lines, run

MIDDLING = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C"
LONG_RUN = ["1H 2H 3H 4H 5H 6H", "9S 9H 9D 9C", "11S 11H 11D 11C"]
COMMANDS = [
    f"check {WINNING_SHOW} -w 13 --finish-tile 9D",
    "check 1S/4S/7S/10S/13S/2H/5H/8H/11H/3D/6D/9D/12D/1C -w 4",
    f"arrange {SCATTERED_HAND} 13C -w none",
    f"hint {MIDDLING} 9H -w 9D --level club --details",
    f"hint {MIDDLING} -w 9D --level club --open-pile 2H -r first_drop_points=20 --details",
]


def test_a_valid_show_is_drawn_with_its_labels_and_jokers():
    result = run("check 4h ♥3 Red-A-5 / 7S 13D 9S '*' / JC JD JH / 2C 3C 4C 5C#x --wild 13 --finish-tile 13S")
    assert result.exit_code == 0
    assert lines(result.stdout) == [
        "╭───┬───┬───╮  ╭───┬───┬───┬───╮  ╭───┬───┬───╮  ╭───┬───┬───┬───╮  ╭───╮",
        "│ 3 │ 4 │ 5 │  │ 7 │13 │ 9 │JK │  │11 │11 │11 │  │ 2 │ 3 │ 4 │ 5 │  │13 │",
        "│ ♥ │ ♥ │ ♥ │  │ ♠ │ ♦*│ ♠ │ * │  │ ♣ │ ♦ │ ♥ │  │ ♣ │ ♣ │ ♣ │ ♣ │  │ ♠*│",
        "╰───┴───┴───╯  ╰───┴─8♠┴───┴10♠╯  ╰───┴───┴───╯  ╰───┴───┴───┴───╯  ╰───╯",
        "pure sequence  impure sequence    set            pure sequence      finish",
        "",
        "Valid show.",
    ]


@pytest.mark.parametrize(
    "show",
    [
        " / ".join(LONG_RUN),
        "/".join(LONG_RUN),
        f"'{' / '.join(LONG_RUN)} /'",
        " ".join(map(repr, LONG_RUN)),
        " '|' ".join(LONG_RUN),
        repr("|".join(LONG_RUN)),
        "\uff5c".join(LONG_RUN),
        " ".join(group.replace(" ", "-") for group in LONG_RUN),
        " ".join(repr(json.dumps(group.split())) for group in LONG_RUN),
        *(shlex.quote(mark.join(LONG_RUN)) for mark in (";", " ; ", "\uff1b", "\n", "\r\n\r\n", ",", ", ", ",\n")),
        *(mark.join(LONG_RUN) for mark in (",", ", ", " , ")),
        *(
            shlex.quote(between.join(group.replace(" ", within) for group in LONG_RUN))
            for within, between in [(",", ";"), (", ", "\n"), (",", " "), (";", "|"), (";", "\n"), ("-", ",")]
        ),
        *(shlex.quote(f"{LONG_RUN[0]}{one}{other.join(LONG_RUN[1:])}") for one, other in ("/\n", ",;", "\n,")),
        shlex.quote("; ".join(f"{group}#a" for group in LONG_RUN)),
        shlex.quote(f"[{', '.join(LONG_RUN)}]"),
        shlex.quote(json.dumps([group.split() for group in LONG_RUN], indent=2)),
        f"'{LONG_RUN[0]}' {LONG_RUN[1].replace(' ', ',')} '{LONG_RUN[2]}'",
    ],
)
def test_a_show_in_groups_is_judged_as_grouped(show):
    result = run(f"check {show} -w none")
    assert result.exit_code == 1
    for text in ("Wrong show. It costs 80 points.", "two sequences", "These tiles do make a valid show"):
        assert text in result.stdout
    assert result.stdout == run(f"check {' / '.join(LONG_RUN)} -w none").stdout
    assert "regrouped" not in result.stdout


@pytest.mark.parametrize(
    "hand",
    [
        " ".join(LONG_RUN),
        f"'{' '.join(LONG_RUN)}' 13D",
        f"'{' '.join(LONG_RUN)}, 13D'",
        f"'{' '.join(LONG_RUN)};\n'",
        *(shlex.quote(mark.join(" ".join(LONG_RUN).split())) for mark in (",", ", ", ";", "\n")),
        shlex.quote(", ".join(" ".join(LONG_RUN).split()).replace("H", " of Hearts")),
        shlex.quote(json.dumps(" ".join(LONG_RUN).split(), indent=2)),
    ],
)
def test_a_hand_with_no_groups_is_judged_at_its_best_and_says_so(hand):
    result = run(f"check {hand} -w none")
    assert result.exit_code == 0
    assert "The tiles were regrouped" in result.stdout


def test_a_lone_tile_between_runs_is_a_group():
    reply = json.loads(run("check '3H 4H 5H, 7S 8S JK, 11C 11D 11H, 2C 3C 4C 5C, 6C' -w none --json").stdout)
    assert (reply["valid"], reply["arrangement"]["groups"][-1]["tiles"]) == (False, ["6C"])


@pytest.mark.parametrize("mark", "/;\n,")
def test_arranging_says_that_it_ignores_groups(mark):
    grouped, plain = (run(f"arrange '{each.join(LONG_RUN)}' -w none").stdout for each in (mark, " "))
    assert ("regrouped" in grouped, "regrouped" in plain) == (True, False)
    assert set(lines(plain)) < set(lines(grouped))


@pytest.mark.parametrize("tile", ["4H#a/b", "4H#a|b", "4H#a;b", "4H\uff03a|", "4 of Hearts#a|b"])
def test_a_divider_in_a_tag_divides_nothing(tile):
    reply = json.loads(run(f"check {WINNING_SHOW.replace('4H', repr(tile))} -w none --json").stdout)
    assert (reply["valid"], reply["arrangement"]["groups"][0]["tiles"]) == (True, ["3H", tile, "5H"])


@pytest.mark.parametrize(
    "hearts",
    [
        "3 of Hearts Four of Hearts hearts-5",
        "'3 of Hearts' '4 of Hearts' '5 of Hearts'",
        "[3h, 4h, 5h]",
        """'["3H","4H","5H"]'""",
        "3♥-4♥-5♥",
        "🂳🂴🂵",
        "३H ४H ५H",
    ],
)
@pytest.mark.parametrize(
    "command", [f"check {WINNING_SHOW}", f"check {WINNING_HAND}", f"arrange {WINNING_SHOW}", f"hint {MIDDLING} 9H"]
)
def test_every_spelling_of_a_hand_draws_the_same(command, hearts):
    plain, respelled = (run(f"{command.replace('3H 4H 5H', tiles)} -w 9") for tiles in ("3H 4H 5H", hearts))
    assert (respelled.exit_code, respelled.stdout) == (0, plain.stdout)


@pytest.mark.parametrize(
    ("command", "plain", "respelled"),
    [
        (f"check {WINNING_SHOW}", "-w 9H --finish-tile 5S", "-w 'nine of hearts' --finish-tile '[5 of Spades]'"),
        (
            f"hint {MIDDLING} --level club",
            "-w 9 --open-pile '1S 2H' --opponent '5C 6C / 12D / 1S'",
            """-w nine --open-pile '["Ace of Spades", "2 of Hearts"]' --opponent '5♣-6♣ | Queen of Diamonds | 🂡'""",
        ),
        (f"hint {MIDDLING} 2H --level club -w 9", "--just-picked 2H", "--just-picked 'two of hearts'"),
    ],
)
def test_every_spelling_of_an_option_draws_the_same(command, plain, respelled):
    result = run(f"{command} {respelled}")
    assert (result.exit_code, result.stdout) == (0, run(f"{command} {plain}").stdout)


@pytest.mark.parametrize(
    ("hand", "ending"),
    [
        ("3H 4H 5H", ["pure sequence"]),
        ("3H 4H 5H / 7S 7H 9D", ["pure sequence  set"]),
        ("7S 7S 7H", ["no meld", "21 points", "", "- A set cannot have a suit twice. 7♠ 7♠"]),
    ],
)
def test_part_of_a_hand_is_labelled_and_still_refused(hand, ending):
    result = run(f"check {hand} -w 9")
    assert (result.exit_code, lines(result.stdout)[4:]) == (2, ending)
    assert "but needs 14" in result.stderr
    assert json.loads(run(f"check {hand} -w 9 --json").stdout)["error"]["reason"] == "WRONG_TILE_COUNT"


@pytest.mark.parametrize(
    ("arguments", "preset"),
    [
        (f"check {WINNING_SHOW.removesuffix('6C')}", "cards13"),
        (f"check {WINNING_HAND.removesuffix('6C')}", "cards13"),
        (f"check {WINNING_SHOW} -p cards13", "tiles"),
        (f"arrange {WINNING_HAND.removesuffix('6C')}", "cards13"),
        (f"arrange {WINNING_HAND} 9H -p cards13", "tiles"),
        (f"hint {WINNING_HAND.removesuffix('6C')}", "cards13"),
        (f"hint {WINNING_HAND} --just-picked 6C", "cards13"),
        (f"hint {WINNING_HAND} 9H -p cards13", "tiles"),
    ],
)
def test_a_hand_of_the_other_presets_size_names_that_preset(arguments, preset):
    result = run(f"{arguments} -w none")
    assert result.exit_code == 2
    assert f"under the preset {preset}" in result.stderr


def test_a_show_is_judged_by_house_rules():
    show = "check 7H 7H 7H / 7S JK JK / 11C 11D 11H 11S / 2C 2D 2H 2S -w none -r decks=3 -r triples=yes"
    assert run(show).exit_code == 0
    result = run(f"{show} -r max_meld_jokers=1 -r long_sequence=4")
    assert result.exit_code == 1
    assert "a sequence of 4 tiles" in result.stdout
    assert "at most 1 joker" in result.stdout


def test_a_harmless_group_of_jokers_is_not_listed_as_a_fault():
    result = run("check 3H 4H 5H / 2C 3C 4C 5C 6C / 11C 11D 11H / 7S 8S / JK -w none -r loose_jokers=true")
    assert [line for line in lines(result.stdout) if line.startswith("-")] == [
        "- A meld needs at least three tiles. 7♠ 8♠"
    ]


def test_a_winning_hand_is_arranged_as_its_show():
    result = run(f"arrange 9D {WINNING_HAND} -w none")
    assert "finish" in result.stdout
    assert lines(result.stdout)[-1] == "Ready to declare."


def test_ungrouped_tiles_show_their_points_before_the_cap():
    output = run(f"arrange {SCATTERED_HAND} -w none -r max_points=50").stdout
    assert re.findall(r"(\d+) points", output) == ["92", "50"]


def test_json_is_the_reply_with_false_and_zero_written_out(solver):
    result = run(f"check {SCATTERED_HAND} -w none --json -r wrong_show_points=0")
    reply = json.loads(result.stdout)
    assert (result.exit_code, reply["valid"], reply["could_declare"], reply["penalty"]) == (1, False, False, 0)
    expected = solver.check_declaration(tiles=SCATTERED_HAND, wild="none", rules={"wrong_show_points": 0})
    assert Parse(result.stdout, solver_pb2.CheckDeclarationResponse()) == expected


def test_every_option_of_a_hint_reaches_the_solver(solver):
    result = run(
        f"hint {MIDDLING} 9H -w 9D --json --open-pile '1S 2H' --just-picked 13S --opponent '5C 6C / 12D / 1S' "
        "--opponent '' --opponent '/ 3C' --turns-taken 4 --closed-count 30 --objective fewest-points --level beginner "
        "--seed 5 --top 4 -r discard-just-picked=no"
    )
    opponents = [{"holding": "5C 6C", "discarded": "12D", "passed": "1S"}, {}, {"discarded": "3C"}]
    assert Parse(result.stdout, solver_pb2.SuggestDiscardResponse()) == solver.suggest_discard(
        tiles=f"{MIDDLING} 9H",
        wild="9D",
        just_picked="13S",
        table={"open_pile": "1S 2H", "opponents": opponents, "turns_taken": 4, "closed_count": 30},
        options={"objective": "fewest_points", "level": "beginner", "seed": 5, "top": 4},
        rules={"discard_just_picked": False},
    )


def test_a_hint_lists_the_discards_in_order_under_the_best_ones_reasons(solver):
    reply = solver.suggest_discard(tiles=f"{MIDDLING} 10H", wild="none", options={"level": "club"})
    output = run(f"hint {MIDDLING} 10H -w none --level club --details", COLUMNS="300").stdout
    spelled = output.translate(str.maketrans("♠♥♦♣", "SHDC", "*"))
    assert reply.summary in spelled
    assert all(reason.message in spelled for reason in reply.candidates[0].reasons)
    assert not re.search(r"\d[SHDC]\b", output), "reasons name tiles as the rack does"
    rows = re.findall(r"(?m)^ ?(\w+)[ =]+([-+]\d+\.\d\d) ", spelled)
    assert rows == [(each.tile, f"{each.outlook.value:+.2f}") for each in reply.candidates]


def test_a_narrow_terminal_keeps_the_figures_and_drops_the_reasons():
    output = run(f"hint {MIDDLING} 10H -w none --level club --details", COLUMNS="50").stdout
    assert re.search(r"(?m)^Tile +Value +Win +Away +Outs +Feed *$", output)


def test_a_hint_says_when_to_declare():
    output = run(f"hint 9D {WINNING_HAND} -w none --details").stdout
    assert lines(output)[4].endswith("finish")
    assert re.search("(?s)Declare.*9♦", output)
    assert "Value" not in output


def test_a_hand_that_has_not_drawn_is_told_where_to_draw():
    cards = "3H 4H 5H 7S 8S 9S JC JD JH 2C 3C 4C KD"
    output = run(f"hint {cards} -w none -p cards13 --open-pile JK --open-is-starter --details").stdout
    assert "Take JK" in output
    assert set(re.findall(r"(?m)^(open pile|closed pile|drop) ", output)) == {"open pile", "closed pile", "drop"}
    assert "Draw from the closed pile" in run(f"hint {cards} -w none -p cards13 --open-pile JK --turns-taken 1").stdout


@pytest.mark.parametrize(
    ("overrides", "points"),
    [
        ("", 92),
        ("-r tile_values=tens", 104),
        ("-r tile_values=ace-one", 86),
        ("--rule TILE-VALUES=Tens --rule max_points=100", 100),
        ("-p cards13 -r hand_size=14", 80),
        ("-p cards13 -r hand_size=14 -r max_points=0 -r tile_values=face", 92),
    ],
)
def test_rules_are_a_preset_and_overrides(overrides, points):
    reply = json.loads(run(f"arrange {SCATTERED_HAND} -w none --json {overrides}").stdout)
    assert reply["arrangement"]["points"] == points


def test_help_lists_every_rule_field():
    output = run("arrange --help").stdout
    assert [field.name for field in Rules.DESCRIPTOR.fields if field.name not in output] == []


@pytest.mark.parametrize("command", ["", *(command.callback.__name__ for command in app.registered_commands)])
def test_help_has_no_python_types(command):
    result = run(f"{command} --help")
    assert (result.exit_code, re.findall(r"<[a-z].*|<=.*", result.stdout)) == (0, [])


def test_help_says_which_options_take_a_value():
    output = run("match --help").stdout
    for option in ("--deals +N +How", "--weights +FILE +Weights", "--json +Print"):
        assert re.search(option, output)


@pytest.mark.parametrize("arguments", ["--a{}", "a{}", "check --a{}", "play a{}", "play --level {}", "audit a{}"])
def test_a_usage_error_escapes_what_it_quotes(arguments):
    result = run(arguments.format("\u202e\u2066\x1b"))
    assert (result.exit_code, {"\u202e", "\u2066", "\x1b"} & set(result.output)) == (2, set())
    assert "\\u202e" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "reason", "quoted"),
    [
        ("check 3X", "UNKNOWN_TILE", "3X"),
        ("check '[/bold]'", "UNKNOWN_TILE", "bold]"),
        ("arrange 3H 4H", "WRONG_TILE_COUNT", "2 tiles"),
        ("hint 3H 4H", "WRONG_TILE_COUNT", "2 tiles, but needs 14. A hint takes a hand before the draw"),
        (f"check {MIDDLING} 1S 2S", "WRONG_TILE_COUNT", "16 tiles"),
        ("check 7H 7H 7H", "WRONG_TILE_COUNT", "3 tiles"),
        ("check '3H 4X 5H' '7S 8S 9S'", "UNKNOWN_TILE", "4X"),
        ("arrange 5 of / Clubs", "UNKNOWN_TILE", "5"),
        (f"hint {MIDDLING} --just-picked 3H", "WRONG_TILE_COUNT", "--just-picked"),
        (f"hint {MIDDLING} --opponent 1S/2S/3S/4S", "BAD_OPTION", "holding / discarded / passed"),
        (f"hint {MIDDLING} --top -1", "BAD_OPTION", "-1"),
        ("arrange 3H -p gin", "UNKNOWN_PRESET", "gin"),
        ("arrange 3H -r aces=high", "BAD_RULE", "ace_high"),
        ("arrange 3H -r ace_high", "BAD_RULE", "true or false"),
        ("arrange 3H -r decks=two", "BAD_RULE", "a whole number"),
        ("arrange 3H -r decks=4", "BAD_RULE", "4"),
        ("arrange 3H -r decks=-1", "BAD_RULE", "-1"),
        ("arrange 3H -r exemption=some", "BAD_RULE", "any-meld, pure-first or two-sequences"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, reason, quoted):
    result = run(f"{arguments} -w none")
    (line,) = lines(result.stderr)
    assert (result.exit_code, result.stdout) == (2, "")
    assert quoted in line

    result = run(f"{arguments} -w none --json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["reason"]) == (2, reason)


@pytest.mark.parametrize(
    ("arguments", "advice"), [("check 3H", "wild"), ("hint 3H -w 9 --level '[/god]'", "'[/god]' is not beginner")]
)
def test_a_bad_option_is_status_2(arguments, advice):
    result = run(arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


@pytest.mark.parametrize("tag", ["[/bold]", "[red]:smile:", "\x1b[2J"])
def test_a_tag_is_never_obeyed(tag):
    hand = " ".join(f"'{tile}#{tag}'" for tile in f"{SCATTERED_HAND} 2S".split())
    for command in ("check", "arrange", "hint --level club"):
        result = run(f"{command} {hand} -w none")
        assert result.exit_code in (0, 1)
        assert not {"\x1b", "😄"} & set(result.output)


@pytest.mark.parametrize("arguments", COMMANDS)
@pytest.mark.parametrize("columns", [50, 80])
def test_nothing_is_too_wide_or_cut_short(arguments, columns):
    output = run(arguments, COLUMNS=str(columns)).stdout
    assert max(map(len, lines(output))) <= columns
    assert output.count("╭") == output.count("╮") == output.count("╰") == output.count("╯") > 0
    assert "…" not in output


def test_an_ascii_terminal_gets_letters_for_suits():
    output = run(f"check {WINNING_SHOW.replace('3H', '3♥')} -w none", charset="ascii").stdout
    assert lines(output)[2].startswith("| H | H | H |  | S | S | * |")


@pytest.mark.parametrize("command", [f"check {SCATTERED_HAND}", f"hint {MIDDLING} --level club"])
def test_hindi_is_written_in_utf8_where_the_encoding_lacks_it(command):
    arguments = f"{command} -w none --language hi-IN"
    output = run(arguments, charset="cp1252").stdout_bytes
    assert output == run(arguments).stdout_bytes
    assert re.search("[\u0905-\u0939]", output.decode())
    assert run(f"{command} -w none --language en-IN", charset="cp1252").stdout_bytes.isascii()


def test_tiles_are_red_or_black_and_jokers_have_their_own_ground():
    output = run(f"check {WINNING_SHOW} -w 8", FORCE_COLOR="1", TERM="xterm-256color").stdout
    styles = {text.strip(): style for style, text in re.findall(r"\x1b\[([\d;]+)m( [♠♥♦♣][ *])", output)}
    assert styles["♥"] == styles["♦"] != styles["♠"] == styles["♣"] != styles["♠*"]


@pytest.mark.parametrize("arguments", [*COMMANDS, "check 3X -w 9 --json", "check 3H 4H 5H -w 9"])
def test_a_server_gives_the_same_output(server_address, arguments):
    local, remote = run(arguments), run(f"{arguments} --server {server_address}")
    assert (remote.exit_code, remote.stdout, remote.stderr) == (local.exit_code, local.stdout, local.stderr)


def test_version():
    result = subprocess.run([*COMMAND, "--version"], env=environment(), capture_output=True, text=True, check=True)
    assert result.stdout == f"rummy-solver {version('rummy-solver')}\n"


def test_the_commands_load_nothing_heavy_until_one_runs():
    code = "import sys, rummy_solver.cli.app; print(*sorted({'grpc', 'rich'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"

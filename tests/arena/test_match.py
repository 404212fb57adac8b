import json
import subprocess

import pytest

from rummy_solver.arena.scores import Calibration, Estimate
from tests.support.serving import COMMAND, after
from tests.support.terminal import run


@pytest.fixture
def match(command):
    def play(*arguments):
        done = command("match", *arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return play


def test_mirrored_deals_cancel_exactly_between_equals(match):
    result = match("most-outs", "most-outs", "--deals", 60, "--players", 3)
    assert result["net_points"] == {"mean": 0, "margin": 0}
    assert result["wins"]["mean"] == pytest.approx(1 / 3)


def test_ten_seats_play_by_house_rules(match):
    rules = "decks=3 max_players=10 triples=yes long_sequence=4 max_meld_jokers=1 joker_melds=no tile_values=ace-one"
    result = match("club", "club", "--deals", 2, "--players", 10, *(f"--rule={rule}" for rule in rules.split()))
    assert result["net_points"] == {"mean": 0, "margin": 0}
    assert result["wins"]["mean"] == pytest.approx(1 / 10)


@pytest.mark.parametrize(
    ("preset", "player", "wins", "net"),
    [
        ("tiles", "min-points", 0.420, -0.9),
        ("tiles", "most-outs", 0.557, -0.6),
        ("cards13", "min-points", 0.451, 0.2),
        ("cards13", "most-outs", 0.553, 1.4),
    ],
)
def test_the_baselines_keep_their_strength(match, preset, player, wins, net):
    result = match(player, "min-distance", "--preset", preset, "--deals", 3000)
    assert result["wins"]["mean"] == pytest.approx(wins, abs=2 * result["wins"]["margin"])
    assert result["net_points"]["mean"] == pytest.approx(net, abs=2 * result["net_points"]["margin"])


@pytest.mark.parametrize("preset", ["tiles", "cards13"])
def test_club_beats_min_distance_and_knows_its_chances(match, preset):
    result = match("club", "--preset", preset, "--deals", 600)
    assert result["net_points"]["mean"] > result["net_points"]["margin"]
    assert result["win_probability"]["brier"] < result["win_probability"]["base_rate_brier"]


def test_a_match_is_the_same_on_one_thread_many_or_a_cluster(match, scheduler):
    pairing = ("casual:drops", "club:win", "--preset", "cards13", "--deals", 80, "--seed", 5)
    alone = match(*pairing, "--workers", 1)
    assert alone["deals"] == 80
    assert match(*pairing, "--workers", 3) == alone
    assert match(*pairing, "--scheduler", scheduler) == alone
    assert match(*pairing, "--seed", 500) != alone


def test_a_cluster_with_no_workers_is_reported_and_waited_for(empty_cluster):
    command = [*COMMAND, "match", "club", "--deals", "2", "--scheduler", empty_cluster.scheduler_address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as waiting:
        message = waiting.stderr.readline()
        empty_cluster.scale(1)
        assert "2 mirrored deals" in waiting.communicate()[0]
    assert "has no workers" in message


@pytest.mark.parametrize("contest", [("--pool-limit", 101), ("--match-deals", 2)])
def test_whole_matches_cancel_exactly_between_equals(match, contest):
    result = match("club:match:drops", "club:match:drops", "-p", "cards13", "--deals", 3, "--players", 3, *contest)
    assert result["wins"] == pytest.approx({"mean": 1 / 3, "margin": 0})
    assert result["net_points"] == pytest.approx({"mean": 0, "margin": 0})


@pytest.mark.parametrize("contest", [("--pool-limit", 61), ("--match-deals", 2)])
def test_whole_matches_are_the_same_locally_and_on_a_cluster(match, scheduler, contest):
    pairing = ("club:match:drops", "min-distance", "-p", "cards13", "--deals", 30, *contest)
    alone = match(*pairing, "--workers", 1)
    assert alone["deals"] == 30
    assert match(*pairing, "--scheduler", scheduler) == alone


@pytest.mark.parametrize(
    ("flags", "title", "heading"),
    [("--pool-limit 101", "pools to 101", "Per pool"), ("--match-deals 3", "matches of 3 deals", "Per match")],
)
def test_the_table_says_what_was_played(flags, title, heading):
    shown = run(f"match min-points --deals 2 {flags}").stdout
    assert f"2 mirrored {title}" in shown
    assert heading in shown


def test_the_table_shows_intervals(command):
    shown = command("match", "min-points", "--deals", 20).stdout
    assert "min-points against min-distance: 2 players, 20 mirrored deals" in shown
    assert "95% interval" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["wizard"], '"wizard" is not a player'),
        (["club:cheats"], '"club:cheats" is not a player'),
        (["club", "--players", 5], "seat 2 to 4 players, not 5"),
        (["club", "--preset", "gin"], '"gin" is not a preset'),
        (["club", "--weights", __file__], "the networks need"),
        (["club", "--rival-weights", "absent.bin"], "cannot read absent.bin"),
        (["club:match"], "needs a pool or a deals match"),
        (["club", "--pool-limit", 101, "--match-deals", 2], "only one of the two"),
    ],
)
def test_bad_input_names_its_cause(command, arguments, cause):
    done = command("match", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_a_missing_scheduler_is_named(command):
    impatient = after("from rummy_solver.arena import runner; runner._CONNECT_SECONDS = 0.1")
    done = command("match", "club", "--scheduler", "nonsense://127.0.0.1", program=impatient)
    assert (done.returncode, "no Dask scheduler answers" in done.stderr) == (2, True), done.stderr


def test_an_interval_is_about_two_standard_errors():
    assert Estimate.of([1, 3] * 50) == Estimate(2, pytest.approx(1.96 * 0.1005, abs=1e-3))


def test_calibration_measures_the_gap_in_each_bin():
    scores = Calibration.of([(0.25, True), (0.25, False), (0.95, True), (0.95, True)])
    assert scores.mean_gap == pytest.approx((0.25 + 0.05) / 2)
    assert scores.brier == pytest.approx((0.75**2 + 0.25**2 + 2 * 0.05**2) / 4)
    assert scores.base_rate_brier == pytest.approx(0.75 * 0.25)

import json

import numpy as np

from rummy_solver.arena.calibration import correction
from rummy_solver.arena.network import Network
from tests.arena.weights import RELEASED, floats_in
from tests.support.serving import after


def test_training_is_the_same_locally_and_on_a_cluster(command, scheduler, tmp_path):
    small_chunks = after("from rummy_solver.arena import training; training._CHUNK_ROUNDS = 10")

    def weights(name, *where):
        # Three chunks in each generation. The third generation is the first in which the weights make the moves.
        done = command("train", tmp_path / name, "--generations", 3, "--rounds", 25, *where, program=small_chunks)
        assert done.returncode == 0, done.stderr
        return (tmp_path / name).read_bytes()

    assert weights("local", "--workers", 2) == weights("cluster", "--scheduler", scheduler)


def test_a_short_training_already_beats_a_beginning(command, tmp_path):
    def net_points(generations, rounds):
        path = tmp_path / "weights"
        command("train", path, "--preset", "cards13", "--generations", generations, "--rounds", rounds)
        played = command("match", "club", "--preset", "cards13", "--weights", path, "--deals", 200, "--json")
        return json.loads(played.stdout)["net_points"]["mean"]

    beginning, trained = net_points(1, 1), net_points(4, 600)
    assert trained > beginning + 15
    # About -4, but another processor's rounding trains other weights, and the interval is 4 points.
    assert trained > -15


def test_training_starts_from_a_file(command, tmp_path):
    def distance_from_released(*flags):
        done = command("train", tmp_path / "new", "-p", "cards13", "--generations", 1, "--rounds", 5, *flags)
        assert done.returncode == 0, done.stderr
        released, new = floats_in(RELEASED), floats_in(tmp_path / "new")
        return np.abs(new - released)[released != 0].max()

    assert 0 < distance_from_released("--start", RELEASED) < 0.2 < distance_from_released()


def test_a_bad_start_is_refused_before_anything_is_written(command, tmp_path):
    done = command("train", tmp_path / "new", "--start", __file__)
    assert (done.returncode, f"{__file__}: the weights have" in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "new").exists()


def test_the_correction_undoes_a_known_error_and_a_few_forecasts_change_little():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 1.5, 100_000)
    happened = rng.random(len(logits)) < 1 / (1 + np.exp(-(1.2 * logits - 0.3)))
    assert np.allclose(correction(list(zip(1 / (1 + np.exp(-logits)), happened, strict=True))), [1.2, -0.3], atol=0.03)
    assert np.allclose(correction([(0.9, False)] * 3), [1, 0], atol=0.03)


def test_a_row_counts_as_much_as_its_weight():
    network = Network([1, 1], chances=[], rng=np.random.default_rng(0))
    for _ in range(600):
        network.learn(np.array([[0, 0, 3], [0, 4, 1]], np.float32), 0.03)
    assert abs(np.frombuffer(network.to_bytes(), "<f4")[1] - 1) < 0.05


def test_a_pair_teaches_only_its_difference():
    network = Network([1, 1], chances=[], rng=np.random.default_rng(0))
    single, pair = np.array([[0, 1, 1]], np.float32), np.array([[[0, 50, 1], [1, 52, 1]]], np.float32)
    for _ in range(600):
        network.learn(single, 0.03, pair)
    assert np.allclose(np.frombuffer(network.to_bytes(), "<f4"), [2, 1], atol=0.1)


def test_a_network_fits_a_chance_and_a_number_and_skips_unknown_targets(monkeypatch):
    monkeypatch.setattr("rummy_solver.arena.network._WEIGHT_DECAY", 0)
    rng = np.random.default_rng(0)
    network = Network([1, 2], chances=[0], rng=rng)
    x = rng.integers(0, 2, 4000).astype(np.float32)
    rows = np.column_stack([x, rng.random(4000) < 0.2 + 0.6 * x, 3 * x - 1, np.ones(4000)]).astype(np.float32)
    rows[::3, 2] = np.nan
    for _ in range(600):
        network.learn(rows, 0.03)
    slopes, biases = np.frombuffer(network.to_bytes(), "<f4").reshape(2, 2)
    assert np.allclose([biases[0], slopes[0]], [np.log(0.25), 2 * np.log(4)], atol=0.2)
    assert np.allclose([biases[1], slopes[1]], [-1, 3], atol=0.1)

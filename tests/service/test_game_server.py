import re

import pytest

from examples.python.game_server import main


@pytest.mark.parametrize("seed", ["1", "2"])
def test_the_example_plays_a_round_to_its_end(server_address, capsys, seed):
    main(server_address, seed)
    output = capsys.readouterr().out
    (winner,) = re.findall(r"(\w+) wins", output)
    scores = dict(re.findall(r"(\w+) scores (\d+)", output))
    assert len(scores) == 3
    assert scores[winner] == "0"

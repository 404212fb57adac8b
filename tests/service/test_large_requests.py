"""Bodies that are made to be costly are refused, in little memory."""

import pytest

from rummy_solver import Client
from tests.support.costly import BODIES
from tests.support.serving import Server
from tests.support.traffic import WINNING


@pytest.fixture(scope="module")
def server():
    with Server("--web-port", 0) as server:
        yield server


@pytest.mark.parametrize("name", BODIES)
def test_a_costly_body_is_refused_and_leaves_no_memory_behind(server, name):
    (worker,) = server.workers()
    body, sizes = BODIES[name], [worker.memory_info().rss]
    for _ in range(30):
        assert body.refusal in body.send(server)
        sizes.append(worker.memory_info().rss)
    assert max(sizes) - sizes[0] < 50e6
    with Client(server.address) as client:
        assert client.check_declaration(**WINNING).valid

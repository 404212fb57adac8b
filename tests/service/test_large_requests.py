"""Bodies that are made to be costly are refused, in little memory."""

import re
import sys
from pathlib import Path

import pytest

from rummy_solver import Client
from tests.support.costly import BODIES
from tests.support.serving import Server
from tests.support.traffic import WINNING

# By default glibc keeps large blocks that were freed, for each thread that happened to use them. With this it gives
# them back at once, so that the worker's size is what it really holds.
EXACT_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "65536", "MALLOC_TRIM_THRESHOLD_": "65536"}


@pytest.fixture(scope="module")
def server():
    with Server("--web-port", 0, env=EXACT_MEMORY) as server:
        yield server


@pytest.mark.parametrize("name", BODIES)
def test_a_costly_body_is_refused_and_the_server_goes_on(server, name):
    assert BODIES[name].refusal in BODIES[name].send(server)
    with Client(server.address) as client:
        assert client.check_declaration(**WINNING).valid


@pytest.mark.skipif(sys.platform != "linux", reason="reads the kernel's record of a process's peak")
@pytest.mark.parametrize("name", BODIES)
def test_costly_bodies_never_hold_much_memory(server, name):
    (worker,) = server.workers()
    body, process = BODIES[name], Path("/proc", str(worker.pid))
    (process / "clear_refs").write_text("5")  # Forgets the peak so far.
    before = worker.memory_info().rss
    for _ in range(30):
        assert body.refusal in body.send(server)
    peak = 1024 * int(re.search(r"VmHWM:\s*(\d+) kB", (process / "status").read_text())[1])
    assert peak - before < 50e6

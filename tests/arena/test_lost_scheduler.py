import json
import subprocess
import sys

import pytest

from tests.support.serving import PATIENCE, after, wait_until

SCHEDULER = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--no-dashboard", "--port", "0"]
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]


@pytest.mark.parametrize("end", [subprocess.Popen.terminate, subprocess.Popen.kill])
def test_a_lost_scheduler_is_named_in_one_line(tmp_path, end):
    contact = tmp_path / "scheduler.json"
    with subprocess.Popen([*SCHEDULER, *LOOPBACK, "--scheduler-file", contact]) as scheduler:
        try:
            text = wait_until(lambda: contact.exists() and contact.read_text().endswith("}") and contact.read_text())
            address = json.loads(text)["address"]
            impatient = after("from rummy_solver.arena import runner; runner._CONNECT_SECONDS = 3")
            command = [*impatient, "match", "club", "--deals", "200", "--scheduler", address]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as match:
                try:
                    assert "has no workers" in match.stderr.readline()
                    end(scheduler)
                    assert match.wait(PATIENCE) == 2
                    assert match.stderr.read() == f"error: the Dask scheduler at {address!r} was lost\n"
                finally:
                    match.kill()
        finally:
            scheduler.kill()

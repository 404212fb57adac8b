"""Runs the real server as a process, for the tests and the benchmarks."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from rummy_solver.server.settings import Settings

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "rummy_solver"]
# Only a failing test waits this long.
PATIENCE = 60
# Off in the tests' own process, and left to its default in the programs under test.
FORK_SUPPORT = "GRPC_ENABLE_FORK_SUPPORT"


def environment(**variables):
    """The environment with a free port and one worker, in place of the user's own settings for the solver."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("RUMMY_SOLVER_")}
    inherited.pop(FORK_SUPPORT, None)
    return inherited | {"RUMMY_SOLVER_PORT": "0", "RUMMY_SOLVER_WORKERS": "1"} | variables


def after(setup):
    """The command, run after some Python in the same process."""
    return [sys.executable, "-c", f"{setup}; from rummy_solver.cli import main; main()"]


def with_timeouts(**seconds):
    """The command, with other `Timeouts`."""
    return after(f"from rummy_solver.server import settings; settings.TIMEOUTS = settings.Timeouts(**{seconds})")


def settings(**changes):
    """Settings for parts of a server that run in the test's own process."""
    defaults = dict(host="127.0.0.1", port=0, workers=1, search_threads=1, queue=1, drain_delay=0, grace=0, tls=None)
    defaults |= dict(
        web_port=None, web_origins=(), tokens=(), metrics_host="127.0.0.1", metrics_port=None, log_level="info"
    )
    return Settings(**defaults | changes)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition):
    """Poll `condition` until it is true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Server:
    """`rummy-solver serve` on a free loopback port, with one worker unless `flags` say otherwise."""

    def __init__(self, *flags, command=COMMAND, env=None, **options):
        # Windows cannot delete the log while a worker, which it ends later than the parent, has it open.
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "serve", *map(str, flags)],
                env=environment(**env or {}),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                text=True,
                **{"stderr": log} | options,
            )
        ready = re.match(r"Serving on (\S+:(\d+))", self.process.stdout.readline())
        assert ready, f"the server did not start:\n{self.log}"
        self.address, self.port = ready[1], int(ready[2])

    @property
    def log(self):
        return self._log.read_text()

    @property
    def web_port(self):
        return self.events("serving")[0]["web_port"]

    @property
    def metrics_port(self):
        return self.events("serving")[0]["metrics_port"]

    def events(self, name):
        """The log's records of one kind."""
        records = (json.loads(line) for line in self.log.splitlines(keepends=True) if re.fullmatch(r"{.*}\n", line))
        return [record for record in records if record["event"] == name]

    def workers(self):
        """The workers that have started to serve and are still alive."""
        serving = {record["pid"] for record in self.events("worker serving")}
        return [process for process in self.family() if process.pid in serving]

    def family(self):
        """The server's live processes, the parent first."""
        parent = psutil.Process(self.process.pid)
        return [process for process in (parent, *parent.children(recursive=True)) if is_alive(process)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.communicate(timeout=PATIENCE)
        finally:
            self.process.kill()
            self._folder.cleanup()


@contextmanager
def frozen(processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def refusal_to_serve(*flags, command=COMMAND, env=None):
    """What `serve` says when it refuses to start."""
    command = [*command, "serve", *map(str, flags)]
    result = subprocess.run(command, env=environment(**env or {}), capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 2
    assert "Traceback" not in result.stderr
    return result.stderr

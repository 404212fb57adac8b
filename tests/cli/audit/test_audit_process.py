"""An audit with a real server, real pipes and a real terminal."""

import shlex
import signal
import subprocess

import pexpect
import pytest

from tests.support.audits import WRONG_SHOW, as_json, audit, column, csv_rows, json_rows
from tests.support.hands import SCATTERED_HAND, WINNING_SHOW
from tests.support.serving import COMMAND, PATIENCE, environment, free_port

AUDIT = [*COMMAND, "audit"]
SHOW = {"wild": "none", "layout": WINNING_SHOW}


@pytest.fixture(params=["here", "server"])
def where(request):
    return "" if request.param == "here" else f"--server {request.getfixturevalue('server_address')}"


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log").write_text(f"note,wild,layout\n\x1b[2J,none,{WINNING_SHOW}\n" + f",9,{WRONG_SHOW}\n" * 9998)
    return tmp_path / "log"


def start(file):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*AUDIT, file], env=environment(), **pipes)


def on_a_terminal(arguments):
    command = f"{shlex.join(AUDIT)} {arguments}"
    return pexpect.spawn("sh", ["-c", command], env=environment(TERM="xterm"), timeout=PATIENCE).read().decode()


def test_rows_keep_their_order_over_many_batches(where):
    layouts = [WINNING_SHOW, WRONG_SHOW, "3X / 4H", 7] * 600
    rows = json_rows(audit(as_json(*(SHOW | {"id": id, "layout": layout} for id, layout in enumerate(layouts))), where))
    assert column(rows, "id") == list(range(2400))
    assert column(rows, "valid") == [True, False, None, None] * 600


def test_rows_whose_replies_are_too_large_for_one_batch_are_all_judged(where):
    tagged = [f"{tile}#{'🂡' * 40}" for tile in SCATTERED_HAND.split()]
    rows = csv_rows(audit("wild,layout\n" + f"none,{' / '.join(tagged)}\n" * 1000, where))
    assert column(rows, "valid") == ["false"] * 1000


def test_a_server_that_is_down_ends_the_run():
    result = audit(as_json(SHOW), f"--server 127.0.0.1:{free_port()} --timeout 0.2")
    assert (result.exit_code, result.stdout) == (3, "")


def test_a_closed_pipe_ends_the_run_quietly(log):
    with start(log) as process:
        assert process.stdout.readline().startswith(b"note,wild")
        process.stdout.close()
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 141)


def test_rows_come_out_before_the_input_ends_and_ctrl_c_is_quiet():
    with start("-") as process:
        process.stdin.write(as_json(*[SHOW] * 1000).encode())
        process.stdin.flush()
        assert all(b'"valid": true' in process.stdout.readline() for _ in range(1000))
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 130)


def test_a_terminal_shows_progress_and_the_file_gets_only_rows(log, tmp_path):
    screen = on_a_terminal(f"'{log}' > '{tmp_path / 'judged'}'")
    assert "9,999 rows" in screen
    assert "100%" in screen
    assert (tmp_path / "judged").read_text() == audit(log.read_text()).stdout


def test_rows_cannot_control_a_terminal(log):
    screen = on_a_terminal(f"'{log}'")
    assert "\\x1b[2J,none" in screen
    assert "\x1b" not in screen

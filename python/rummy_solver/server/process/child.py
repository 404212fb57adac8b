"""Starts a fresh interpreter. gRPC's threads do not survive a fork, so the supervisor never loads gRPC."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress


def start(module: str, argument: object, *descriptors: int) -> subprocess.Popen[bytes]:
    """Run the `main` of a module beside this one, with `argument` pickled on its standard input."""
    # The child imports from exactly where this process does. `-m` would put its folder ahead of the standard library.
    program = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.{module} import main; main()"
    child = subprocess.Popen(
        [sys.executable, "-c", program, *sys.path],
        # gRPC's own log lines are not JSON.
        env={"GRPC_VERBOSITY": "NONE", **os.environ},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=descriptors,
        # So that a terminal's Ctrl-C reaches only the supervisor.
        start_new_session=True,
    )
    assert child.stdin
    with suppress(OSError):  # It has died already, which its exit status will show.
        pickle.dump(argument, child.stdin)
        child.stdin.flush()
    return child

"""The tests start programs while their own gRPC channels are open, which must not harm those programs."""

import os
import sys

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")


@pytest.mark.filterwarnings("ignore:.*is multi-threaded:DeprecationWarning")
def test_grpc_starts_no_threads_in_a_forked_child(client):
    client.get_rules()
    if not (child := os.fork()):
        threads = 0
        try:
            threads = psutil.Process().num_threads()
        finally:
            os._exit(threads)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1

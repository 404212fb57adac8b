import subprocess

import pytest

from tests.support.serving import COMMAND


def local_cluster(workers):
    """A real Dask cluster on loopback."""
    from distributed import LocalCluster

    local = dict(host="127.0.0.1", dashboard_address=None, worker_dashboard_address="127.0.0.1:0")
    # The scheduler serves HTTP even with no dashboard, on every interface unless it is told where.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=workers, threads_per_worker=1, scheduler_kwargs=scheduler, **local)


@pytest.fixture
def empty_cluster():
    with local_cluster(0) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def scheduler():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def command():
    def run(*arguments, program=COMMAND):
        return subprocess.run([*program, *map(str, arguments)], capture_output=True, text=True, check=False)

    return run

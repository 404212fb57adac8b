import os
import signal

import pytest
from playwright.sync_api import sync_playwright

from rummy_solver import Client, Solver
from tests.support.chromium import launch
from tests.support.serving import FORK_SUPPORT, Server

# gRPC's fork handlers start threads in a child, which may abort it as it closes their files on its way to `exec`.
os.environ[FORK_SUPPORT] = "0"
# A shell's background job ignores Ctrl-C, and so would every program that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def solver():
    return Solver()


@pytest.fixture(scope="session")
def server():
    """A real server, shared by every test that leaves it as it was."""
    with Server("--web-port", 0) as server:
        yield server


@pytest.fixture(scope="session")
def server_address(server):
    return server.address


@pytest.fixture(scope="session")
def client(server_address):
    with Client(server_address) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)

"""Starts the system's WebKit on a screen of its own, and drives it over WebDriver on loopback."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from tests.support.serving import PATIENCE, free_port, wait_until


class WebKit:
    """It takes the same commands as `Firefox`."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._request("POST", "", {"capabilities": {}})["sessionId"]

    def send(self, command, **parameters):
        paths = {
            "Navigate": "/url",
            "ExecuteScript": "/execute/sync",
            "FindElement": "/element",
            "PerformActions": "/actions",
        }
        return self._request("POST", paths[command], parameters)

    def close(self):
        self._request("DELETE", "", {})

    def _request(self, method, path, body):
        with closing(HTTPConnection("127.0.0.1", self._port, PATIENCE)) as connection:
            connection.request(method, self._path + path, json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value


@contextmanager
def _running(*command, **options):
    assert shutil.which(command[0]), f"{command[0]} is missing: install your system's webkit2gtk-driver and xvfb"
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def launched(profile):
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24")
        display = stack.enter_context(_running(*screen, stdout=subprocess.PIPE, text=True)).stdout.readline().strip()
        settings = {
            "DISPLAY": f":{display}",
            "HOME": str(profile),
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        driver = ("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        stack.enter_context(_running(*driver, env={"PATH": os.environ["PATH"]} | settings))
        wait_until(lambda: _is_listening(port))
        yield stack.enter_context(closing(WebKit(port)))

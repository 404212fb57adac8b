"""Connect and gRPC-Web, spoken by hand over the standard library's HTTP client."""

import json
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, HTTPSConnection

from rummy_solver._methods import METHODS
from rummy_solver.server.web.site import PAGE
from tests.support.serving import PATIENCE

JSON = {"content-type": "application/json"}


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def code(self):
        """The Connect status."""
        return "ok" if self.status == 200 else self.json["code"]


def connection(port, tls=None):
    if tls:
        return HTTPSConnection("127.0.0.1", port, timeout=PATIENCE, context=tls)
    return HTTPConnection("127.0.0.1", port, timeout=PATIENCE)


def reply_on(connection):
    with closing(connection):
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


def fetch(port, path, method="GET", body=None, headers=None, tls=None):
    with closing(connection(port, tls)) as opened:
        opened.request(method, path, body, headers or {})
        return reply_on(opened)


def assert_serves_the_page(port):
    for file in filter(lambda path: path.is_file(), PAGE.rglob("*")):
        assert fetch(port, f"/{file.relative_to(PAGE).as_posix()}").body == file.read_bytes()


def begin(port, name, request, headers=None, tls=None):
    """Send a Connect call in JSON, and return its connection for `reply_on`."""
    opened = connection(port, tls)
    body = request if isinstance(request, bytes) else json.dumps(request)
    opened.request("POST", METHODS[name].path, body, JSON | (headers or {}))
    return opened


def call(port, name, request, headers=None, tls=None):
    return reply_on(begin(port, name, request, headers, tls))


def grpc_web(port, name, message, headers=None):
    """Send a serialized message, and return the reply's message, if it has one, and its trailers."""
    headers = {"content-type": "application/grpc-web+proto"} | (headers or {})
    reply = fetch(port, METHODS[name].path, "POST", b"\0" + len(message).to_bytes(4, "big") + message, headers)
    frames, rest = {}, reply.body
    while rest:
        end = 5 + int.from_bytes(rest[1:5], "big")
        frames[rest[0]], rest = rest[5:end], rest[end:]
    trailers = dict(line.split(": ", 1) for line in frames.get(0x80, b"").decode().splitlines())
    return frames.get(0), dict(reply.headers) | trailers

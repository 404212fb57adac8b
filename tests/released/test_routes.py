"""The released addresses of the web port still answer. tests/toolchains/test_page_text.py opens a released link."""

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from tests.released.snapshot import DATA
from tests.support.serving import Server
from tests.web.calling import JSON, fetch

PATHS = [
    f"/{file.package}.{service.name}/{method.name}"
    for file in FileDescriptorSet.FromString((DATA / "protos.binpb").read_bytes()).file
    for service in file.service
    for method in service.method
]
EMPTY_FRAME = bytes(5)


def test_the_page_and_health(server: Server) -> None:
    page, health = fetch(server.web_port, "/"), fetch(server.web_port, "/health")
    assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    assert (health.status, health.json["status"]) == (200, "SERVING")


@pytest.mark.parametrize("path", PATHS)
def test_a_method_answers_in_every_released_protocol(server: Server, path: str) -> None:
    port = server.web_port
    for reply in (
        fetch(port, path, "POST", b"{}", JSON),
        fetch(port, path, "POST", b"", {"content-type": "application/proto"}),
        fetch(port, f"{path}?encoding=json&message=%7B%7D"),
    ):
        # Most methods refuse an empty request. The two headers show that the solver itself refused it.
        assert reply.status == 200 or {"rummy-solver-reason", "rummy-solver-field"} <= set(reply.headers)
    reply = fetch(port, path, "POST", EMPTY_FRAME, {"content-type": "application/grpc-web+proto"})
    assert b"grpc-status: 0\r\n" in reply.body or "rummy-solver-reason" in reply.headers

"""The C library, from C and through ctypes. Build it with `make library LIBRARY_PROFILE=dev`."""

import ctypes
import json
import platform
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy_solver import Round, _native
from rummy_solver.v1.solver_pb2 import ArrangeHandRequest
from tests.support.serving import ROOT

pytestmark = pytest.mark.toolchains

PROTOBUF, JSON = 0, 1
HAND = "3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C 9H"
MANUAL = (ROOT / "docs/device.md").read_text(encoding="utf-8")
STATIC, SHARED = re.findall(r"(?m)^cc .*", MANUAL.replace("target/release", "target/debug"))


class Reply(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("size", ctypes.c_size_t),
        ("reason", ctypes.c_char_p),
        ("field", ctypes.c_char_p),
        ("message", ctypes.c_char_p),
    )


@pytest.fixture(scope="module")
def library():
    library = ctypes.CDLL(str(ROOT / "target/debug/librummy_solver.so"))
    library.rummy_solver_call.argtypes = [ctypes.c_char_p, ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t]
    library.rummy_solver_call.restype = ctypes.POINTER(Reply)
    return library


def call(library, method, encoding, request, size=None):
    """The response's bytes, or the error's three strings."""
    pointer = library.rummy_solver_call(method, encoding, request, len(request) if size is None else size)
    reply = pointer.contents
    answer = ctypes.string_at(reply.data, reply.size) if reply.data else (reply.reason, reply.field, reply.message)
    library.rummy_solver_free(pointer)
    return answer


def example_lines(build, folder, *runner):
    strict = "-std=c99 -Wall -Wextra -Werror -pedantic"
    subprocess.run(f"{build} {strict} -o {folder}/example", shell=True, cwd=ROOT, check=True)
    return subprocess.check_output([*runner, folder / "example"], text=True).splitlines()


@pytest.mark.parametrize("command", [STATIC, SHARED], ids=["static", "shared"])
def test_the_example_builds_as_the_manual_says_and_frees_all(command, solver, tmp_path):
    verdict, hint, refusal = example_lines(f"{command} -fsanitize=address", tmp_path)
    assert json.loads(verdict)["valid"]
    assert json.loads(hint)["discard"] == solver.suggest_discard(tiles=HAND, wild="9D").discard
    assert refusal.startswith("WRONG_TILE_COUNT in tiles: tiles has 2 tiles")


def test_the_shared_library_has_a_name_and_fits_pages_of_16_kb():
    described = subprocess.check_output(["readelf", "-dlW", ROOT / "target/debug/librummy_solver.so"], text=True)
    assert "soname: [librummy_solver.so]" in described
    assert min(int(size, 16) for size in re.findall(r"(?m)^ *LOAD .* (0x\w+)$", described)) >= 16 * 1024


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only the x86-64 build has such a need")
def test_an_old_processor_gets_an_error(tmp_path):
    lines = example_lines(STATIC, tmp_path, "qemu-x86_64", "-cpu", "qemu64")
    assert [line.split()[0] for line in lines] == ["UNSUPPORTED_PROCESSOR"] * 3
    assert "x86-64-v2" in lines[0]


def test_many_threads_get_the_replies_that_python_gets(library):
    views = [Round(seed=seed).view() for seed in range(200)]
    requests = [ArrangeHandRequest(wild=view["wild"], tiles=view["tiles"]).SerializeToString() for view in views]
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda request: call(library, b"ArrangeHand", PROTOBUF, request), requests))
    assert replies == [_native.call("ArrangeHand", request) for request in requests]


def test_an_empty_request_or_reply_may_be_null(library):
    assert call(library, b"GetRules", PROTOBUF, None, 0) == _native.call("GetRules", b"")
    assert call(library, b"BatchArrangeHands", PROTOBUF, None, 0) == b""
    library.rummy_solver_free(None)


@pytest.mark.parametrize(
    ("arguments", "reason", "field", "words"),
    [
        ((b"Shuffle", JSON, b"{}"), b"BAD_OPTION", b"method", b'"Shuffle" is not a method'),
        ((b"\xff", JSON, b"{}"), b"BAD_OPTION", b"method", b"is not a method"),
        ((None, JSON, b"{}"), b"BAD_OPTION", b"method", b'"" is not a method'),
        ((b"GetRules", 2, b"{}"), b"BAD_OPTION", b"encoding", b"encoding is 2"),
        ((b"GetRules", JSON, None, 2), b"MALFORMED_REQUEST", b"", b"NULL"),
        ((b"GetRules", JSON, b"{}", -1), b"MALFORMED_REQUEST", b"", b"negative"),
        ((b"GetRules", PROTOBUF, b"{}"), b"MALFORMED_REQUEST", b"", b"not this call's request"),
        ((b"GetRules", JSON, rb'{"rules": {"preset": "a\u0000b"}}'), b"UNKNOWN_PRESET", b"rules.preset", rb'"a\0b"'),
    ],
)
def test_a_bad_call_names_its_cause(library, arguments, reason, field, words):
    *named, message = call(library, *arguments)
    assert named == [reason, field]
    assert words in message

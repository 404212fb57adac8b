"""Certificates are tried at the start, and SIGHUP reads them and the tokens again."""

import signal
from datetime import datetime
from functools import partial

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa

from rummy_solver import Client
from rummy_solver.server.settings import SHARES_PORTS
from tests.support.certificates import issue, self_sign, tls_flags
from tests.support.serving import Server, is_alive, refusal_to_serve, wait_until
from tests.support.traffic import WINNING, Load, status_of

needs_shared_ports = pytest.mark.skipif(not SHARES_PORTS, reason="only Linux can reload")

KEYS = {
    "RSA": partial(rsa.generate_private_key, 65537, 2048),
    "P-256": partial(ec.generate_private_key, ec.SECP256R1()),
    "P-384": partial(ec.generate_private_key, ec.SECP384R1()),
    "P-521": partial(ec.generate_private_key, ec.SECP521R1()),
    "Ed25519": ed25519.Ed25519PrivateKey.generate,
    "Ed448": ed448.Ed448PrivateKey.generate,
}


def status_with(server, **configuration):
    with Client(server.address, **configuration) as client:
        return status_of(client.check_declaration, **WINNING)


def reload(server):
    old = server.workers()
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: not any(map(is_alive, old)))


@pytest.mark.parametrize("kind", ["RSA", "P-256", "P-384"])
def test_the_keys_that_the_manual_names_work(tmp_path, kind):
    files = self_sign(tmp_path, KEYS[kind]())
    with Server(*tls_flags(files)) as server:
        assert status_with(server, tls_ca=files.ca) == "OK"
        assert not server.events("certificate out of date")


@pytest.mark.parametrize("kind", ["P-521", "Ed25519", "Ed448"])
def test_a_key_that_grpc_cannot_use_is_refused_at_the_start(tmp_path, kind):
    assert "gRPC cannot use the key" in refusal_to_serve(*tls_flags(self_sign(tmp_path, KEYS[kind]())))


def test_a_certificate_for_another_name_is_accepted(tmp_path):
    with Server(*tls_flags(issue(tmp_path, "solver.example"))) as server:
        assert not server.events("certificate out of date")


@pytest.mark.parametrize(("years", "words"), [((2001, 2002), "has expired"), ((2201, 2202), "not valid yet")])
def test_a_certificate_out_of_date_is_warned_of(tmp_path, years, words):
    first, last = (datetime(year, 1, 1) for year in years)
    with Server(*tls_flags(issue(tmp_path, not_before=first, not_after=last))) as server:
        assert words in server.events("certificate out of date")[0]["detail"]


@needs_shared_ports
def test_a_reload_changes_the_tokens_and_loses_no_call(tmp_path):
    tokens = tmp_path / "tokens"
    tokens.write_text("old kept")
    with Server("--token-file", tokens, "--workers", 2) as server:
        with Load([Client(server.address, token="kept") for _ in range(4)]) as load:
            load.run_on()
            tokens.write_text("kept new")
            reload(server)
            load.run_on()
        assert [status_with(server, token=token) for token in ("old", "new")] == ["UNAUTHENTICATED", "OK"]
        assert len(server.workers()) == 2
        assert not server.events("worker died")


@needs_shared_ports
def test_a_reload_changes_the_certificate(tmp_path):
    with Server(*tls_flags(issue(tmp_path))) as server:
        renewed = issue(tmp_path)
        reload(server)
        assert status_with(server, tls_ca=renewed.ca) == "OK"


@needs_shared_ports
def test_a_reload_that_fails_says_why_and_keeps_the_old_tokens(tmp_path):
    tokens = tmp_path / "tokens"
    tokens.write_text("old")
    with Server("--token-file", tokens) as server:
        tokens.write_text("")
        server.process.send_signal(signal.SIGHUP)
        assert "does not contain a token" in wait_until(lambda: server.events("not reloaded"))[0]["detail"]
        assert [status_with(server, token=token) for token in ("old", None)] == ["OK", "UNAUTHENTICATED"]

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from rummy_solver import Client
from rummy_solver._methods import METHODS
from rummy_solver.server.access import exposure
from rummy_solver.server.settings import Tls
from tests.support.certificates import issue
from tests.support.serving import COMMAND, PATIENCE, Server, environment, refusal_to_serve, settings
from tests.support.traffic import WINNING, plain_channel, status_of


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    return issue(tmp_path_factory.mktemp("servers"))


@pytest.fixture(scope="module")
def callers(tmp_path_factory):
    return issue(tmp_path_factory.mktemp("callers"))


@pytest.fixture(scope="module")
def token_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("tokens") / "tokens"
    file.write_text("old-token\nnew-token\n")
    return file


@pytest.fixture(scope="module")
def token_server(token_file):
    with Server("--token-file", token_file) as server:
        yield server


@pytest.fixture(scope="module")
def mutual_server(servers, callers):
    flags = ["--tls-cert", servers.cert, "--tls-key", servers.key, "--client-ca", callers.ca]
    with Server(*flags, env={"RUMMY_SOLVER_TOKEN": "old-token"}) as server:
        yield server


def statuses(address, *configurations):
    """How a check ends for each configuration of a `Client`. They run together, as a failed handshake is retried."""

    def check(configuration):
        with Client(address, **configuration) as client:
            return status_of(client.check_declaration, **WINNING)

    with ThreadPoolExecutor(len(configurations)) as threads:
        return list(threads.map(check, configurations))


def test_each_token_in_the_file_is_accepted(token_server):
    assert statuses(token_server.address, {"token": "old-token"}, {"token": "new-token"}) == ["OK", "OK"]


@pytest.mark.parametrize(
    "header", [None, "", "Bearer", "Bearer old", "Bearer old-token2", "Basic old-token", "old-token"]
)
def test_every_method_refuses_a_missing_or_wrong_token(token_server, header):
    metadata = None if header is None else [("authorization", header)]
    with plain_channel(token_server.address) as channel:
        for method in METHODS.values():
            assert status_of(channel.unary_unary(method.path), b"", metadata=metadata) == "UNAUTHENTICATED"


def test_reflection_needs_a_token_and_health_does_not(token_server):
    with plain_channel(token_server.address) as channel:
        reflect, ask = ServerReflectionStub(channel).ServerReflectionInfo, [ServerReflectionRequest(list_services="")]
        assert status_of(list, reflect(iter(ask))) == "UNAUTHENTICATED"
        assert status_of(list, reflect(iter(ask), metadata=[("authorization", "bearer new-token")])) == "OK"
        assert HealthStub(channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING


def test_tls_needs_a_client_that_trusts_the_server(servers, callers):
    with Server("--tls-cert", servers.cert, "--tls-key", servers.key) as server:
        trusting, *others = statuses(server.address, {"tls_ca": servers.ca}, {"tls_ca": callers.ca}, {"tls": True}, {})
    assert (trusting, others) == ("OK", ["UNAVAILABLE"] * 3)


def test_mutual_tls_refuses_a_missing_or_wrong_certificate(mutual_server, servers, callers):
    anonymous = {"tls_ca": servers.ca, "token": "old-token"}
    known = anonymous | {"client_cert": callers.cert, "client_key": callers.key}
    stranger = anonymous | {"client_cert": servers.cert, "client_key": servers.key}
    results = statuses(mutual_server.address, known, known | {"token": "new-token"}, anonymous, stranger)
    assert results == ["OK", "UNAUTHENTICATED", "UNAVAILABLE", "UNAVAILABLE"]


def test_a_command_reaches_a_protected_server(mutual_server, servers, callers, token_file):
    command = [*COMMAND, "check", *WINNING["tiles"], "--wild", WINNING["wild"], "--server", mutual_server.address]
    command += ["--tls-ca", servers.ca, "--client-cert", callers.cert, "--client-key", callers.key]
    options = {"env": environment(), "capture_output": True, "text": True, "timeout": PATIENCE}
    assert subprocess.run([*command, "--token-file", token_file], **options).returncode == 0
    refused = subprocess.run(command, **options)
    assert refused.returncode == 3
    assert refused.stderr.startswith(f"error: {mutual_server.address}: UNAUTHENTICATED")


def test_a_server_does_not_start_with_half_its_protection(servers, callers, tmp_path):
    (tmp_path / "empty").write_text("\n")
    tls = ["--tls-cert", servers.cert, "--tls-key", servers.key]
    assert "does not contain a token" in refusal_to_serve("--token-file", tmp_path / "empty")
    assert "does not contain a token" in refusal_to_serve(env={"RUMMY_SOLVER_TOKEN": ""})
    assert "cannot read" in refusal_to_serve("--token-file", tmp_path / "absent")
    assert "give both" in refusal_to_serve("--tls-cert", servers.cert)
    assert "needs --tls-cert" in refusal_to_serve("--client-ca", callers.ca)
    assert "not a PEM certificate and its" in refusal_to_serve("--tls-cert", servers.cert, "--tls-key", callers.key)
    assert "does not contain a PEM certificate" in refusal_to_serve(*tls, "--client-ca", tmp_path / "empty")


@pytest.mark.parametrize("token", ["", "two words", "naïve"])
def test_a_client_refuses_a_token_that_cannot_be_sent(token):
    with pytest.raises(ValueError, match="printable ASCII"):
        Client(token=token)


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"host": "127.0.0.1"}, None),
        ({"host": "::1"}, None),
        ({"host": "0.0.0.0"}, "anyone"),
        ({"host": "::", "tls": Tls(b"key", b"cert", None)}, "anyone"),
        ({"host": "0.0.0.0", "tokens": ("t",)}, "tokens"),
        ({"host": "0.0.0.0", "tokens": ("t",), "tls": Tls(b"key", b"cert", None)}, None),
        ({"host": "0.0.0.0", "tls": Tls(b"key", b"cert", b"ca")}, None),
    ],
)
def test_listening_beyond_loopback_unprotected_is_warned_of(changes, warning):
    risk = exposure(settings(**changes))
    assert (risk and risk.split()[0]) == warning

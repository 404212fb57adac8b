"""Tries a certificate in real handshakes, since gRPC accepts some keys at first and then fails every caller."""

import logging
import os
import pickle
import socket
import ssl
import sys
from concurrent.futures import ThreadPoolExecutor

from rummy_solver.server.logs import log
from rummy_solver.server.process import child
from rummy_solver.server.settings import StartError, Tls

_USABLE = b"usable:"
# OpenSSL's codes for a certificate outside its dates.
_BAD_DATES = {9: "the certificate is not valid yet", 10: "the certificate has expired"}


def check_certificate(tls: Tls, seconds: float) -> None:
    """Raise `StartError` if gRPC's clients could not connect, and warn if the dates are wrong."""
    with child.start("certificate", (tls, seconds)) as trial:
        verdict, _ = trial.communicate()
    if not verdict.startswith(_USABLE):
        raise StartError("gRPC cannot use the key in --tls-key: use an RSA key, or an ECDSA key on P-256 or P-384")
    if warning := verdict.removeprefix(_USABLE).decode():
        log(logging.WARNING, "certificate out of date", detail=warning)


def main() -> None:
    import grpc

    tls, seconds = pickle.load(sys.stdin.buffer)
    server = grpc.server(ThreadPoolExecutor(1))
    try:
        port = server.add_secure_port("127.0.0.1:0", grpc.ssl_server_credentials([(tls.key, tls.cert)]))
    except RuntimeError:
        os._exit(1)
    server.start()
    trust = grpc.ssl_channel_credentials(tls.cert)
    channel = grpc.secure_channel(f"127.0.0.1:{port}", trust, [("grpc.enable_http_proxy", 0)])
    call: grpc.UnaryUnaryMultiCallable[bytes, bytes] = channel.unary_unary("/no.Such/Method")
    try:
        call(b"", timeout=seconds)
    except grpc.RpcError as error:
        # A client that objects to the name or the issuer has received the certificate, so the key works.
        if error.code() == grpc.StatusCode.UNIMPLEMENTED or "verif" in (error.details() or "").lower():
            os.write(sys.stdout.fileno(), _USABLE + _bad_dates(tls, port, seconds).encode())
    os._exit(0)


def _bad_dates(tls: Tls, port: int, seconds: float) -> str:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(cadata=tls.cert.decode("ascii", errors="ignore"))
    context.check_hostname = False
    context.verify_flags = ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        context.wrap_socket(socket.create_connection(("127.0.0.1", port), seconds)).close()
    except OSError as error:
        return _BAD_DATES.get(getattr(error, "verify_code", 0), "")
    return ""

"""Reads tokens and certificates, for both ends of a connection. A `ValueError` never quotes a bad secret."""

import os
import ssl
from pathlib import Path
from typing import TypeAlias

File: TypeAlias = str | os.PathLike[str]

TOKEN_VARIABLE = "RUMMY_SOLVER_TOKEN"


def read_tokens(file: File | None) -> list[str]:
    """The tokens, separated by white space, in `file` or else in the environment."""
    if file is None and TOKEN_VARIABLE not in os.environ:
        return []
    text = os.environ[TOKEN_VARIABLE] if file is None else _read(file).decode(errors="replace")
    # An empty secret is probably a mistake, and must not leave the server unprotected.
    if not text.split():
        raise ValueError(f"{file or TOKEN_VARIABLE} does not contain a token")
    return [checked_token(token) for token in text.split()]


def checked_token(token: str) -> str:
    if not token or not all("!" <= character <= "~" for character in token):
        raise ValueError("a token must be printable ASCII, with no white space")
    return token


def read_authorities(file: File) -> bytes:
    """The PEM certificates to trust."""
    pem = _read(file)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(file)
    except ssl.SSLError:
        raise ValueError(f"{file} does not contain a PEM certificate") from None
    return pem


def read_identity(cert: File | None, key: File | None) -> tuple[bytes, bytes] | None:
    """A PEM private key and its certificate chain, checked here since gRPC would only say that a handshake failed."""
    if cert is None and key is None:
        return None
    if cert is None or key is None:
        raise ValueError("a certificate and its private key are both needed: give both")
    identity = _read(key), _read(cert)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        raise ValueError(f"{cert} and {key} are not a PEM certificate and its unencrypted private key") from None
    return identity


def _read(file: File) -> bytes:
    try:
        return Path(file).read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {file}: {error.strerror}") from None

"""Who may call."""

import hashlib
import hmac
import ipaddress
from collections.abc import Iterable

from rummy_solver.server.settings import Settings


class Tokens:
    """The bearer tokens that a server accepts. Several are allowed, so one can be replaced with no downtime."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self._digests = [_digest(token) for token in tokens]
        self.required = bool(self._digests)

    def admit(self, authorization: str) -> bool:
        """Whether an `authorization` header holds one of the tokens."""
        scheme, _, token = authorization.partition(" ")
        offered = _digest(token.strip())
        # Digests hide a token's length, and the sum tries every token, so the time taken reveals nothing.
        matches = sum(hmac.compare_digest(offered, digest) for digest in self._digests)
        return scheme.lower() == "bearer" and matches > 0


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def exposure(settings: Settings) -> str | None:
    """What is unsafe about listening on `settings.host`, an IP address, if anything is."""
    if ipaddress.ip_address(settings.host).is_loopback:
        return None
    if not settings.tokens and not (settings.tls and settings.tls.client_ca):
        return f"anyone who can reach {settings.address} may call it: set --token-file or --client-ca"
    if not settings.tls:
        return f"tokens and hands travel to {settings.address} unencrypted: set --tls-cert and --tls-key"
    return None

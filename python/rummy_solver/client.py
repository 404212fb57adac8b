"""The solver, over gRPC."""

import json
import re
from typing import Any

import grpc

from rummy_solver import _status
from rummy_solver._calls import Calls
from rummy_solver._methods import METHODS, SERVICE, Method
from rummy_solver._secrets import File, checked_token, read_authorities, read_identity

__all__ = ["Client"]

# Every call is free of side effects, so any may be sent again. The waits add up to about three seconds, enough for
# a server to replace a dead worker. A server answers CANCELLED to a call that arrives just as it shuts down; a call
# that the client cancels is never retried. An overloaded server is not retried, because that would add to its load.
_SERVICE_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "methodConfig": [
        {
            "name": [{"service": SERVICE.full_name}],
            "retryPolicy": {
                "maxAttempts": 5,
                "initialBackoff": "0.05s",
                "maxBackoff": "2s",
                "backoffMultiplier": 4,
                "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"],
            },
        }
    ],
}

# grpcio treats a deadline that overflows, such as `math.inf`, as already passed.
_LONGEST_TIMEOUT = 1e8

# A proxy cannot reach this machine's own addresses, and gRPC would ask it for a list of addresses as if it were a host.
_OWN_HOST = r"([\w.-]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:127(\.\d+){3})?\]"
_DIRECT = re.compile(rf"(\w+:(//[^/]*/|/)?)?({_OWN_HOST})(:\d+)?|ipv[46]:.*,.*|unix-abstract:.*", re.IGNORECASE)

_OPTIONS = [
    ("grpc.service_config", json.dumps(_SERVICE_CONFIG)),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    # Without pings, a frozen replica would keep its share of the calls.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5_000),
    ("grpc.http2.ping_timeout_ms", 5_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
    # By default, a name that has moved is not looked up again for 30 seconds.
    ("grpc.dns_min_time_between_resolutions_ms", 500),
    # A larger request would not be retried.
    ("grpc.per_rpc_retry_buffer_size", 8 * 1024 * 1024),
    ("grpc.max_receive_message_length", 64 * 1024 * 1024),
    # A connection reaches one worker, so clients in one process must not share theirs.
    ("grpc.use_local_subchannel_pool", 1),
]


class Client(Calls):
    """Calls a running service. Create one and share it; it connects at the first call.

    Bad input raises `InvalidRequest`. Any other failure is a `grpc.RpcError`, after retries if the server was down.

    Args:
        target: The service, as `host:port` or any other gRPC target.
        timeout: The deadline in seconds for a call that does not set its own.
        token: A bearer token to send with each call.
        tls: Use TLS. Each of the three files below implies it.
        tls_ca: A PEM file of the authorities to trust, instead of the public ones.
        client_cert: A PEM file of this client's certificate chain, for mutual TLS.
        client_key: A PEM file of that certificate's private key.
    """

    def __init__(
        self,
        target: str = "127.0.0.1:50051",
        *,
        timeout: float = 30.0,
        token: str | None = None,
        tls: bool = False,
        tls_ca: File | None = None,
        client_cert: File | None = None,
        client_key: File | None = None,
    ) -> None:
        self._timeout = timeout
        self._metadata = None if token is None else (("authorization", f"Bearer {checked_token(token)}"),)
        authorities = None if tls_ca is None else read_authorities(tls_ca)
        identity = read_identity(client_cert, client_key)
        options = [*_OPTIONS, ("grpc.enable_http_proxy", int(not _DIRECT.fullmatch(target)))]
        if tls or authorities or identity:
            credentials = grpc.ssl_channel_credentials(authorities, *identity or ())
            self._channel = grpc.secure_channel(target, credentials, options)
        else:
            self._channel = grpc.insecure_channel(target, options)
        self._stubs: dict[str, grpc.UnaryUnaryMultiCallable[bytes, bytes]] = {
            name: self._channel.unary_unary(method.path) for name, method in METHODS.items()
        }

    def close(self) -> None:
        """Close the connection, and cancel any call in flight."""
        self._channel.close()

    def _send(self, method: Method, request: bytes, timeout: float | None) -> bytes:
        stub = self._stubs[method.name]
        seconds = min(self._timeout if timeout is None else timeout, _LONGEST_TIMEOUT)
        try:
            return stub(request, timeout=seconds, metadata=self._metadata)
        except grpc.RpcError as error:
            trailers: Any = error.trailing_metadata() or ()
            for key, value in trailers:
                if key == _status.STATUS_KEY and (refusal := _status.decode(value)):
                    raise refusal from None
            raise

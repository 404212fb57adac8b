"""The server's settings. The supervisor checks them once and passes them to each worker."""

import sys
from dataclasses import dataclass, field

# On other systems a port cannot be shared, or its connections all go to one listener.
SHARES_PORTS = sys.platform == "linux"


class StartError(Exception):
    """The server cannot start. The text is one line for the operator."""


@dataclass(frozen=True)
class Tls:
    """PEM data. With `client_ca`, each client must present a certificate that this authority signed."""

    key: bytes = field(repr=False)
    cert: bytes
    client_ca: bytes | None


@dataclass(frozen=True)
class Timeouts:
    """In seconds."""

    # For a caller to start speaking on a connection, and then to send its request, on any port.
    to_send: float = 10
    # Between two requests on a web connection. A proxy must close first, and Google's keeps one for 600.
    idle: int = 620
    # For a replaced worker to ask its web callers to close, before it closes their idle connections.
    to_hand_over: int = 1
    # Until a gRPC client is asked to reconnect. Only then does it look up the service's name again.
    connection_age: float = 30
    # For a worker to send its next report, before it counts as hung.
    to_report: float = 10
    to_start: float = 60


TIMEOUTS = Timeouts()


@dataclass(frozen=True)
class Settings:
    """The flags of `serve`, with their files read."""

    host: str
    port: int
    web_port: int | None
    web_origins: tuple[str, ...]
    workers: int
    search_threads: int
    queue: int
    drain_delay: float
    grace: float
    metrics_host: str
    metrics_port: int | None
    log_level: str
    web_socket: int | None = None  # The descriptor that each worker inherits, where ports are shared.
    tls: Tls | None = None
    tokens: tuple[str, ...] = field(default=(), repr=False)
    timeouts: Timeouts = field(default_factory=lambda: TIMEOUTS)

    @property
    def address(self) -> str:
        return join_address(self.host, self.port)

    @property
    def web_url(self) -> str | None:
        if self.web_port is None:
            return None
        return f"{'https' if self.tls else 'http'}://{join_address(self.host, self.web_port)}/"


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

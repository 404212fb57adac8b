"""The server's settings. The supervisor checks them once and passes them to each worker."""

import math
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

# On other systems a port cannot be shared, or its connections all go to one listener.
SHARES_PORTS = sys.platform == "linux"
# How long a caller has to send its request, on either port.
SECONDS_TO_SEND = 10.0


class StartError(Exception):
    """The server cannot start. The text is one line for the operator."""


@dataclass(frozen=True)
class Tls:
    """PEM data. With `client_ca`, each client must present a certificate that this authority signed."""

    key: bytes = field(repr=False)
    cert: bytes
    client_ca: bytes | None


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
    tls: Tls | None
    tokens: tuple[str, ...] = field(repr=False)
    metrics_host: str
    metrics_port: int | None
    log_level: str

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


def usable_cores(quota_file: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """The cores that this process may use, which in a container can be far fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # No such file, or a quota of "max".
        quota, period = map(int, quota_file.read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores

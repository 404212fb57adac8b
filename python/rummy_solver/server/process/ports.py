"""Reserves a port that the workers share and that no other server can use."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from rummy_solver.server.settings import SHARES_PORTS, StartError, join_address


def resolve(host: str) -> str:
    """The one IP address on which to listen, IPv4 if the host has both."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StartError(f"cannot listen on {host!r}: it is neither an IP address nor a known host name") from None
    *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return str(address[0])


def cannot_listen(host: str, port: int, error: OSError) -> StartError:
    cause = "another server is using that port" if error.errno == errno.EADDRINUSE else error.strerror
    return StartError(f"cannot listen on {join_address(host, port)}: {cause}")


@contextmanager
def reserved(host: str, port: int) -> Iterator[int]:
    """Hold `port`, or a free one if it is 0, even while workers restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as holder:
        try:
            port = _probe(family, host, port)
            if SHARES_PORTS:
                _hold(holder, host, port)
        except OSError as error:
            raise cannot_listen(host, port, error) from None
        yield port


def _probe(family: socket.AddressFamily, host: str, port: int) -> int:
    """Bind without SO_REUSEPORT, which would let the workers silently share the port of another gRPC server."""
    with socket.socket(family) as probe:
        if os.name == "posix":  # Ignore closed connections. On Windows this option would take a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        return int(probe.getsockname()[1])


def _hold(holder: socket.socket, host: str, port: int) -> None:
    """Bind but never listen. Without SO_REUSEADDR, another server's probe then fails, even if no worker runs."""
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    try:
        holder.bind((host, port))
    except OSError:  # Another program's closed connections still use the port.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((host, port))

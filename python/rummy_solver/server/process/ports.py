"""Holds the ports that the workers share, so that no other server can use them."""

import errno
import os
import socket

from rummy_solver.server.settings import SHARES_PORTS, StartError, join_address


def resolve(host: str) -> str:
    """The one IP address on which to listen, IPv4 if the host has both."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StartError(f"cannot listen on {host!r}: it is neither an IP address nor a known host name") from None
    *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return str(address[0])


def listen(host: str, port: int) -> socket.socket:
    """On a free port if `port` is 0. Like gRPC's, an IPv6 socket takes IPv4 callers too."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN, dualstack_ipv6=":" in host)
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        cause = "another server is using that port" if is_taken else os.strerror(error.errno or 0)
        raise StartError(f"cannot listen on {join_address(host, port)}: {cause}") from None


def reserve(host: str, port: int) -> tuple[socket.socket, int]:
    """gRPC cannot be given a socket, and would silently share another gRPC server's port. So try it, then hold it."""
    with listen(host, port) as probe:
        holder, port = socket.socket(probe.family), probe.getsockname()[1]
    if SHARES_PORTS:
        # It never listens. Without SO_REUSEADDR, another server's probe then fails, even if no worker runs.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        try:
            holder.bind((host, port))
        except OSError:  # Another program's closed connections still use the port.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind((host, port))
    return holder, port

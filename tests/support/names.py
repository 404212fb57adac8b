"""A real DNS server on loopback, which knows one name."""

import socket
import threading
from socketserver import BaseRequestHandler, UDPServer

HEADER_BYTES, IPV4 = 12, b"\0\1"


class NameServer(UDPServer):
    def __init__(self, *addresses):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.addresses = addresses
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def target(self, port):
        """A gRPC target that is looked up here, and nowhere else."""
        return f"dns://127.0.0.1:{self.server_address[1]}/solver.test.:{port}"

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Answer(BaseRequestHandler):
    def handle(self):
        query, channel = self.request
        question = query[HEADER_BYTES : query.index(b"\0", HEADER_BYTES) + 5]
        addresses = self.server.addresses if question[-4:-2] == IPV4 else ()
        header = query[:2] + b"\x85\x80\0\1" + len(addresses).to_bytes(2, "big") + bytes(4)
        # Each points back to the question's name, and may not be cached.
        records = [b"\xc0\x0c" + IPV4 + b"\0\1" + bytes(4) + b"\0\4" + socket.inet_aton(each) for each in addresses]
        channel.sendto(header + question + b"".join(records), self.client_address)

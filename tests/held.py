"""A server whose lanes a test can fill."""

import threading

from google.protobuf import json_format

from rummy_solver._methods import METHODS, Method
from rummy_solver.server.dispatch import Dispatcher
from rummy_solver.server.grpc.listener import GrpcServer
from rummy_solver.v1.solver_pb2_grpc import SolverServiceStub
from tests.serving import free_port, settings, wait_until
from tests.traffic import plain_channel

THREADS, QUEUE = 1, 3


class HeldWorker:
    """A worker's real server in this process, whose lanes wait for `release` before each call reaches the core.

    So a test can fill a lane for as long as it likes, however fast the machine is.
    """

    def __init__(self, monkeypatch):
        self.release, self.running, self.replies = threading.Event(), threading.Event(), []
        for name in ("SuggestDiscard", "BatchArrangeHands"):
            monkeypatch.setitem(METHODS, name, self._held(METHODS[name]))
        self.settings = settings(port=free_port(), search_threads=THREADS, queue=QUEUE)
        self.dispatcher = Dispatcher(self.settings)
        self.server = GrpcServer(self.settings, self.dispatcher)
        self.channel = plain_channel(self.settings.address)
        self.stub = SolverServiceStub(self.channel)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.channel.close()
        self.release.set()
        self.server.stop(0)

    def _held(self, method):
        worker = self

        class Held(Method):
            def answer(self, request, stop=None):
                if threading.current_thread().name.startswith(method.pace.value):
                    worker.running.set()
                    worker.release.wait()
                reply = super().answer(request, stop)
                worker.replies.append(
                    json_format.Parse(reply, method.response()) if self.is_json else method.response.FromString(reply)
                )
                return reply

        return Held(**vars(method))

    def in_flight(self):
        return self.dispatcher.report().in_flight.total()

    def occupy(self, call, request, count):
        before = self.in_flight()
        calls = [call.future(request) for _ in range(count)]
        wait_until(lambda: self.running.is_set() and self.in_flight() == before + count)
        return calls

"""The metrics port: the workers' summed reports for Prometheus, and health for probes that cannot use TLS."""

import socket
import threading
from collections import Counter
from collections.abc import Iterator
from http import HTTPStatus
from itertools import accumulate
from socketserver import ThreadingTCPServer

from prometheus_client import CollectorRegistry, Metric, MetricsHandler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from rummy_solver._methods import METHODS, Pace
from rummy_solver.server.counters import BOUNDS, Report
from rummy_solver.server.logs import Writer
from rummy_solver.server.process.pool import WorkerPool
from rummy_solver.server.process.ports import cannot_listen, resolve


def serve_metrics(pool: WorkerPool, log_writer: Writer) -> int:
    """Answer from background threads, and return the port."""
    host, port = resolve(pool.settings.metrics_host), pool.settings.metrics_port or 0

    class Handler(MetricsHandler):
        registry = CollectorRegistry(auto_describe=True)  # `name[]` needs the description.
        timeout = pool.settings.timeouts.to_send

        def do_GET(self) -> None:
            if self.path != "/health":
                return super().do_GET()
            is_ready = pool.serving() and not pool.is_draining
            self.send_response(HTTPStatus.OK if is_ready else HTTPStatus.SERVICE_UNAVAILABLE)
            return self.end_headers()

    class Server(ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        allow_reuse_address = daemon_threads = True
        request_queue_size = socket.SOMAXCONN

        def handle_error(self, request: object, client_address: object) -> None:
            """A caller that hangs up is not worth a traceback in the log."""

    Handler.registry.register(_PoolCollector(pool, log_writer))
    try:
        server = Server((host, port), Handler)
    except OSError as error:
        raise cannot_listen(host, port, error) from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_address[1]


class _PoolCollector(Collector):
    def __init__(self, pool: WorkerPool, log_writer: Writer) -> None:
        self._pool = pool
        self._log_writer = log_writer

    def collect(self) -> Iterator[Metric]:
        report = self._pool.report()
        yield _calls(report)
        yield _latency(report)
        yield _in_flight(report)
        yield GaugeMetricFamily("rummy_solver_workers", "Workers that are serving.", self._pool.serving())
        yield CounterMetricFamily("rummy_solver_worker_restarts", "Workers that were replaced.", self._pool.restarts)
        dropped = report.dropped_log_lines + self._log_writer.dropped
        yield CounterMetricFamily("rummy_solver_log_lines_dropped", "Log lines that were not written.", dropped)


def _calls(report: Report) -> Metric:
    # A series that starts at 0 has a rate from its first call on.
    totals = Counter({(method, "OK"): 0 for method in METHODS})
    for (method, status, _), calls in report.calls.items():
        totals[method, status] += calls
    family = CounterMetricFamily("rummy_solver_calls", "Calls that have ended.", labels=["method", "code"])
    for labels, calls in sorted(totals.items()):
        family.add_metric(labels, calls)
    return family


def _latency(report: Report) -> Metric:
    buckets = {method: [0] * (len(BOUNDS) + 1) for method in METHODS}
    for (method, _, bucket), calls in report.calls.items():
        buckets[method][bucket] += calls
    family = HistogramMetricFamily("rummy_solver_call_seconds", "Time to queue and answer a call.", labels=["method"])
    for method, counts in buckets.items():
        cumulative = zip([*map(str, BOUNDS), "+Inf"], accumulate(counts), strict=True)
        family.add_metric([method], list(cumulative), report.nanoseconds[method] / 1e9)
    return family


def _in_flight(report: Report) -> Metric:
    family = GaugeMetricFamily("rummy_solver_in_flight", "Slow calls that are running or queued.", labels=["lane"])
    for pace in (Pace.SEARCH, Pace.BATCH):
        family.add_metric([pace.value], report.in_flight[pace.value])
    return family

"""The metrics port: the workers' summed reports for Prometheus, and health for probes that cannot use TLS."""

import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from itertools import accumulate
from socketserver import ThreadingTCPServer

from prometheus_client import CollectorRegistry, Metric, MetricsHandler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

from rummy_solver._methods import METHODS, Pace
from rummy_solver.server.counters import BOUNDS, Report
from rummy_solver.server.logs import Writer
from rummy_solver.server.process.pool import WorkerPool
from rummy_solver.server.process.ports import listen, resolve

_METRICS = {"/metrics": HTTPStatus.OK, "/": HTTPStatus.OK}


def serve_metrics(pool: WorkerPool, log_writer: Writer) -> int:
    """Answer from background threads, and return the port."""

    class Handler(MetricsHandler):
        registry = CollectorRegistry(auto_describe=True)  # `name[]` needs the description.
        timeout = pool.settings.timeouts.to_send

        def do_GET(self) -> None:
            return super().do_GET() if self.path.partition("?")[0] in _METRICS else self.do_HEAD()

        def do_HEAD(self) -> None:
            health = HTTPStatus.OK if pool.serving() and not pool.is_draining else HTTPStatus.SERVICE_UNAVAILABLE
            statuses = _METRICS | {"/health": health, "/healthz": health}
            self.send_response(statuses.get(self.path.partition("?")[0], HTTPStatus.NOT_FOUND))
            self.end_headers()

    Handler.registry.register(_PoolCollector(pool, log_writer))
    server = _Server(("", 0), Handler, bind_and_activate=False)
    server.socket.close()
    server.socket = listen(resolve(pool.settings.metrics_host), pool.settings.metrics_port or 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return int(server.socket.getsockname()[1])


class _Server(ThreadingTCPServer):
    daemon_threads = True

    def handle_error(self, request: object, client_address: object) -> None:
        """A caller that hangs up is not worth a traceback in the log."""


@dataclass(frozen=True)
class _PoolCollector:
    pool: WorkerPool
    log_writer: Writer

    def collect(self) -> Iterator[Metric]:
        report = self.pool.report()
        yield from (_calls(report), _latency(report), _in_flight(report))
        yield GaugeMetricFamily("rummy_solver_workers", "Workers that are serving.", self.pool.serving())
        yield CounterMetricFamily("rummy_solver_worker_restarts", "Workers that were replaced.", self.pool.restarts)
        dropped = report.dropped_log_lines + self.log_writer.dropped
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

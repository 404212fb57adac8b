"""Serves the workers' summed reports to Prometheus."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from rummy_solver._methods import METHODS, Pace
from rummy_solver.server.counters import BOUNDS, Report
from rummy_solver.server.process.pool import WorkerPool
from rummy_solver.server.process.ports import cannot_listen


def serve_metrics(host: str, port: int, pool: WorkerPool) -> int:
    """Answer scrapes from a background thread, and return the port."""
    registry = CollectorRegistry()
    registry.register(_PoolCollector(pool))
    try:
        server, _ = start_http_server(port, host, registry)
    except OSError as error:
        raise cannot_listen(host, port, error) from None
    return server.server_port


class _PoolCollector(Collector):
    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool

    def collect(self) -> Iterator[Metric]:
        report = self._pool.report()
        yield _calls(report)
        yield _latency(report)
        yield _in_flight(report)
        yield GaugeMetricFamily("rummy_solver_workers", "Workers that are serving.", self._pool.serving())
        yield CounterMetricFamily("rummy_solver_worker_restarts", "Workers that were replaced.", self._pool.restarts)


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

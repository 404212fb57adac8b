"""The service behind `rummy-solver serve`. Private: nothing here is a stable interface.

In `process`, a supervisor holds the ports and keeps the worker processes running. Each worker has one event loop, on
which `grpc` and `web` pass their calls to one dispatcher (`dispatch`). It checks tokens (`access`), sends slow calls to
other threads (`lanes`) and counts every call (`counters`). The loop never waits for a caller or for the log.
"""

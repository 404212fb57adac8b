"""The service behind `rummy-solver serve`. Private: nothing here is a stable interface.

A `supervisor` holds the port and keeps `worker` processes alive. In each worker, `rpc` adapts grpcio, and `web` adapts
HTTP, to one `dispatch`er, which knows no transport: it checks tokens (`access`), runs slow calls in `lanes` and counts
every call in a `tally`.
"""

"""The service behind `rummy-solver serve`. Private: nothing here is a stable interface.

In `process`, a supervisor holds the ports and keeps the worker processes running. In each worker, `grpc` and `web` pass
their calls to one dispatcher (`dispatch`), which does not depend on the transport. It checks tokens (`access`), runs
slow calls on separate threads (`lanes`) and counts every call (`counters`).
"""

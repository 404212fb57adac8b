"""The gRPC port: the solver, health and reflection."""

"""The messages and gRPC stubs of `rummy_solver.v1`, beside the protos from which `make stubs` generates them."""

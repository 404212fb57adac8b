"""The web port: the solver over Connect and gRPC-Web, and the page. Only `flags` works without the `web` extra."""

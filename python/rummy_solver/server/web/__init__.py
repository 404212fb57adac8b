"""The web port: the solver over Connect and gRPC-Web, and the page. All here but `flags` needs the `web` extra."""

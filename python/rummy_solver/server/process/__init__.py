"""The processes: a supervisor that holds the ports, and the workers that it keeps running."""

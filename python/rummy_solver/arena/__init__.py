"""Matches and training: seeded chunks of play, run on local cores or a Dask cluster."""

"""Run many inputs: in workers that can be killed and replaced, or on a Dask cluster."""

"""Measurements that are too slow or too noisy for tests. Run one as `python -m benchmarks.NAME`."""

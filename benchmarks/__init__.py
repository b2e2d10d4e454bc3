"""Measurements. docs/developer/benchmark.md has the method and the current figures."""

"""Resampling, metrics and tests, each written once for every method."""

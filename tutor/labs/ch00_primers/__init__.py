"""Primers: what the course assumes."""

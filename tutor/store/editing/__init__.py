"""Changing the learner's files."""

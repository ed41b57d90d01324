"""Prose, maths and figures as styled lines."""

"""Figures as styled lines."""

from statlearn.render.plots.layout import draw

__all__ = ["draw"]

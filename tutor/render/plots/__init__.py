"""Figures as styled lines."""

from .layout import draw

__all__ = ["draw"]

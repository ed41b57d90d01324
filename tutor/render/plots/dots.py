"""Braille characters as dots. A cell is 2 dots wide and 4 tall, and dot rows count from the bottom."""

import numpy as np
from statlearn.core.arrays import Bools, Ints

ACROSS = 2
UP = 4
DOTS_IN_CELL = np.array([[ACROSS], [UP]])

NO_DOTS = 0x2800  # Unicode adds a power of two to this for each dot
DOT_VALUES = np.array([1, 8, 2, 16, 4, 32, 64, 128])

# A cell's pattern is a byte: its dots in reading order, the first in the highest bit.
PATTERNS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
BRAILLE = (NO_DOTS + PATTERNS @ DOT_VALUES).astype(np.uint32)
LEFT_DOTS = 0b10101010
RIGHT_DOTS = 0b01010101
HALF_TONE = 0b10011001


def patterns(grid: Bools) -> Ints:
    """Each cell's pattern, from a grid of dots."""
    rows = grid.shape[0] // UP
    columns = grid.shape[1] // ACROSS
    cells = grid.reshape(rows, UP, columns, ACROSS)[:, ::-1].transpose(0, 2, 1, 3)
    return np.packbits(cells).reshape(rows, columns)


def patterns_of_glyphs(glyphs: Ints) -> Ints:
    """Each cell's pattern, from its character. One that is not braille has no dots."""
    offsets = np.where(glyphs >> 8 == NO_DOTS >> 8, glyphs & 0xFF, 0)
    found: Ints = np.argsort(BRAILLE).astype(np.uint8)[offsets]
    return found


def thickened(pattern: Ints) -> Ints:
    """With another dot under each dot."""
    thick = pattern | pattern >> ACROSS
    thick[:-1] |= (pattern[1:] & 0b11) << ACROSS * (UP - 1)
    return thick

"""Round numbers along an axis, and how they are written."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...labs.figure import Axis

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
SLACK = 1e-9


class Tick(NamedTuple):
    value: float
    label: str


def choices(axis: Axis, most: int, plain: bool) -> list[list[Tick]]:
    """Sets of at most `most` round ticks, densest first. `plain` labels are ASCII."""
    found = list(_logarithmic(axis, plain)) if axis.log else []
    if not any(len(ticks) >= 3 for ticks in found):
        found += _linear(axis, most, plain)
    found = [ticks for ticks in found if 0 < len(ticks) <= most]
    return sorted(found, key=len, reverse=True) or [[]]


def number(value: float, plain: bool) -> str:
    """Three significant figures, for a number that need not be round."""
    return _signed(f"{float(f'{value + 0.0:.3g}'):g}", plain)


def _linear(axis: Axis, most: int, plain: bool) -> Iterator[list[Tick]]:
    finest = math.floor(math.log10((axis.high - axis.low) / most))
    if axis.whole:
        finest = max(finest, 0)
    for power in range(finest, finest + 4):
        for digit in (1, 2, 5):
            step = digit * 10.0**power
            multiples = range(math.ceil(axis.low / step - SLACK), math.floor(axis.high / step + SLACK) + 1)
            counts = [count for count in multiples if count > 0 or not axis.log]
            yield [Tick(count * step, _decimal(count * digit, power, plain)) for count in counts]


def _logarithmic(axis: Axis, plain: bool) -> Iterator[list[Tick]]:
    powers = range(math.floor(math.log10(axis.low)), math.ceil(math.log10(axis.high)) + 1)
    low = max(axis.low, axis.whole) * (1 - SLACK)
    high = axis.high * (1 + SLACK)
    spacings = [((1, 2, 5), 1), ((1, 3), 1), *(((1,), stride) for stride in (1, 2, 3, 5, 10, 20, 50, 100))]
    for digits, stride in spacings:
        kept = [(d, power) for power in powers if power % stride == 0 for d in digits if low <= d * 10.0**power <= high]
        short = all(-4 <= power <= 4 for _digit, power in kept)
        write = _decimal if short else _scientific
        yield [Tick(digit * 10.0**power, write(digit, power, plain)) for digit, power in kept]


def _decimal(digits: int, power: int, plain: bool) -> str:
    """`digits` times ten to the `power`."""
    if digits == 0:
        return "0"
    if not -6 <= power <= 5:
        return _signed(f"{digits}e{power}", plain)
    return _signed(f"{digits * 10.0**power:.{max(0, -power)}f}", plain)


def _scientific(digit: int, power: int, plain: bool) -> str:
    if power in (0, 1):
        return _decimal(digit, power, plain)
    if plain or digit != 1:
        return _signed(f"{digit}e{power}", plain)
    return "10" + str(power).translate(SUPERSCRIPTS)


def _signed(text: str, plain: bool) -> str:
    return text if plain else text.replace("-", "−")

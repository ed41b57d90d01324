"""The axes on which a curve is sketched, and the true curve at the sketch's points."""

from dataclasses import replace

import numpy as np

from statlearn.core.arrays import Floats
from statlearn.course.model import Curve
from statlearn.errors import UserError, suggestion
from statlearn.i18n import _
from statlearn.labs.figure import Axis, Line, Panel, Pen, Points, Series, Values
from statlearn.labs.model import Result
from statlearn.numerals import numeral
from statlearn.study.shapes import LEVELS, POINTS, Truth


def share_along(axis: Axis, values: Values) -> Floats:
    points = np.array([axis.low, axis.high, *values], dtype=float)
    if axis.log:
        points = np.log(np.maximum(points, 1e-300))
    return np.asarray((points[2:] - points[0]) / (points[1] - points[0]))


def value_along(axis: Axis, shares: Values) -> Floats:
    steps = np.asarray(shares, dtype=float)
    return np.asarray(
        axis.low * (axis.high / axis.low) ** steps if axis.log else axis.low + steps * (axis.high - axis.low)
    )


class Easel:
    def __init__(self, result: Result, view: str, curve: Curve) -> None:
        panels = [panel for each in ([result.view(view)] if view else result.views) for panel in each.panels]
        holding = [panel for panel in panels if curve.series in _series(panel)]
        if not holding:
            raise _no_series(curve.series, [name for panel in panels for name in _series(panel)])
        self._panel, series = holding[0], _series(holding[0])
        for name in filter(None, [*curve.given, curve.crosses]):
            if name not in series:
                raise _no_series(name, list(series))
        if "crossing" in curve.judge and curve.crosses not in curve.given:
            raise UserError(_("To judge a crossing, name the other series in both 'given' and 'crosses'."))
        self._curve, self._given = series[curve.series], [series[name] for name in curve.given]
        across = np.clip(share_along(self._panel.x, self._curve.x), 0, 1)
        self._across = np.linspace(np.nanmin(across), np.nanmax(across), POINTS)
        self.x = value_along(self._panel.x, self._across)
        heights, other = self._heights(self._curve), series.get(curve.crosses)
        places = [self._place(x) for x in self.x]
        floor = self.value_at(min(heights))
        floor_text = numeral(float(f"{floor:.2g}") if self._panel.y.log or min(heights) > 0.005 else self._panel.y.low)
        floors = [(each.label, self._heights(each)) for each in self._given if each.pen is Pen.TRUTH]
        bounds = [(label, floor) for label, floor in floors if np.all(np.subtract(heights, floor) >= 0)]
        crossed = (self._heights(other), other.label) if other else ([], "")
        self.truth = Truth(heights, places, floor_text, *crossed, bounds)

    def given(self) -> list[tuple[str, list[float]]]:
        """The curves on show from the start: each one's label and heights."""
        return [(series.label, self._heights(series)) for series in self._given]

    def value_at(self, height: float) -> float:
        return float(value_along(self._panel.y, [height])[0])

    def panel(self, levels: list[int], cursor: int | None) -> Panel:
        """With a cursor the learner is still drawing; without one, the true curve is shown too."""
        x, y = self.x[: len(levels)], value_along(self._panel.y, [level / LEVELS for level in levels])
        drawn = [Line("sketch", _("your sketch"), x, y, Pen.LEARNER), Points("points", "", x, y, Pen.LEARNER)]
        on_top = self._curve if cursor is None else Points("cursor", "", [x[cursor]], [y[cursor]], Pen.LEARNER)
        return replace(self._panel, layers=(*self._given, *(drawn if levels else []), on_top), title="")

    def _place(self, x: float) -> str:
        """Such as "df = 6": by the symbol that ends the axis's label, if there is one."""
        label = self._panel.x.label
        name = symbol if len(symbol := label.rpartition(" ")[2]) <= 3 and not symbol.endswith(")") else label
        return f"{name} = {numeral(round(x) if self._panel.x.whole else float(f'{x:.2g}'))}"

    def _heights(self, series: Series) -> list[float]:
        across, up = share_along(self._panel.x, series.x), share_along(self._panel.y, series.y)
        order = [index for index in np.argsort(across) if np.isfinite(across[index] + up[index])]
        if not order:
            raise UserError(_("The series '{name}' is empty at this setting. Change 'set'.").format(name=series.name))
        return [float(height) for height in np.clip(np.interp(self._across, across[order], up[order]), 0, 1)]


def _series(panel: Panel) -> dict[str, Series]:
    return {layer.name: layer for layer in panel.layers if isinstance(layer, Series)}


def _no_series(name: str, known: list[str]) -> UserError:
    return UserError(_("There is no series '{name}' here. {hint}").format(name=name, hint=suggestion(name, known)))

"""The key to a panel's layers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...labs.figure import Band, Bars, Heat, LineSeries, Panel, Pen, Points, ReferenceLine, Regions
from .. import lines
from ..charset import ascii_only, shown
from ..lines import Span
from .layers import heat_style, heavy_pen
from .pens import BEADS, STYLES, glyphs, heat_ramp, region_shades
from .rules import rule_swatch
from .scatters import point_glyph
from .strokes import is_bundle
from .ticks import number

GAP = 2


class LegendEntry(NamedTuple):
    swatch: Span
    label: str
    lead: str = ""  # goes before the swatch

    @property
    def line(self) -> lines.Line:
        return [Span(self.lead), self.swatch, Span(" " + self.label)]


def entries(panel: Panel) -> list[LegendEntry]:
    return list(
        dict.fromkeys(LegendEntry(key.swatch, shown(key.label), shown(key.lead)) for key in _keys(panel) if key.label)
    )


def combined(legends: Sequence[list[LegendEntry]]) -> list[LegendEntry] | None:
    """One legend for all the panels, or None if a swatch would then have two meanings."""
    together = list(dict.fromkeys(entry for legend in legends for entry in legend))
    for legend in legends:
        swatches = {entry.swatch for entry in legend}
        if any(entry.swatch in swatches and entry not in legend for entry in together):
            return None
    return together


def wrapped(legend: Sequence[LegendEntry], width: int) -> list[lines.Line]:
    return lines.flowed((entry.line for entry in legend), width, " " * GAP)


def _keys(panel: Panel) -> Iterator[LegendEntry]:
    heavy = heavy_pen(panel)
    for layer in panel.layers:
        match layer:
            case Heat() if layer.label:
                low, high = (number(limit, ascii_only()) for limit in (layer.low, layer.high))
                yield LegendEntry(Span(f"[{heat_ramp()}]", heat_style(panel)), high, f"{layer.label}: {low} ")
            case Regions():
                for shade, label in zip(region_shades(), layer.labels, strict=False):
                    yield LegendEntry(Span("[ ]" if shade == " " else shade * 2, "faint"), label)
            case LineSeries():
                yield LegendEntry(Span(_stroke(layer, layer.pen is heavy), STYLES[layer.pen]), layer.label)
            case Points():
                yield LegendEntry(Span(point_glyph(layer), STYLES[layer.pen]), layer.label)
            case Bars():
                yield LegendEntry(Span(glyphs(layer.pen).bar[-1] * 2, STYLES[layer.pen]), layer.label)
            case Band():
                yield LegendEntry(Span(glyphs(layer.pen).band * 2, STYLES[layer.pen]), layer.label)
            case ReferenceLine():
                yield LegendEntry(Span(rule_swatch(layer), STYLES[layer.pen]), layer.label)


def _stroke(line: LineSeries, heavy: bool) -> str:
    letter = glyphs(line.pen).letter
    if line.pen is Pen.LEARNER:  # the sketch's own points are drawn on it
        dots = letter if ascii_only() else "⠂"
        return dots + glyphs(line.pen).point + dots
    if ascii_only():
        return "_-'" if line.pen is Pen.TRUTH else letter * 2
    match line.pen:
        case Pen.MAIN:
            return "⠶⠶⠶" if heavy else "⠒⠒⠒"
        case Pen.TRUTH:
            return "⠶⠶ ⠶" if heavy else "⠒⠒ ⠒"
        case Pen.FAINT:
            return "⠢⠔" if is_bundle(line) else "⠂⠂⠂"
    return f"⠒{BEADS[line.pen].middle}⠒"

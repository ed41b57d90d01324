"""A panel's layers on a canvas."""

from statlearn.labs.figure import Band, Bars, Heat, Line, Panel, Pen, Points, Regions, Rule, Series
from statlearn.render.charset import ascii_only
from statlearn.render.plots import fills, strokes
from statlearn.render.plots.canvas import Canvas
from statlearn.render.plots.scale import Scale


def painted(panel: Panel, x: Scale, y: Scale) -> Canvas:
    canvas, heavy = Canvas(x, y), needs_heavy_lines(panel)
    if bars := [layer for layer in panel.layers if isinstance(layer, Bars)]:
        fills.draw_bars(canvas, bars)
    # Dashes go on last: another line shows through their gaps, but they would not show through it.
    dashed = None if ascii_only() else Pen.TRUTH
    for layer in sorted(panel.layers, key=lambda layer: isinstance(layer, Line) and layer.pen is dashed):
        match layer:
            case Line():
                strokes.draw_line(canvas, layer, heavy)
            case Points():
                strokes.draw_points(canvas, layer)
            case Rule():
                strokes.draw_rule(canvas, layer)
            case Band():
                fills.draw_band(canvas, layer)
            case Heat():
                fills.draw_heat(canvas, layer, heat_style(panel))
            case Regions():
                fills.draw_regions(canvas, layer)
    return canvas


def needs_heavy_lines(panel: Panel) -> bool:
    return any(map(strokes.is_cloud, panel.layers))


def heat_style(panel: Panel) -> str:
    """A heat map is the subject of its panel, unless there are series on top of it."""
    return "faint" if any(isinstance(layer, Series) for layer in panel.layers) else "accent"

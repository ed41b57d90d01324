"""Signal and noise: the error that a better fit removes, and the error that stays."""

import numpy as np

from statlearn.core.arrays import Floats
from statlearn.core.noise import HOTTEST, POWERS, Days, Model, features, mean_reducible, samples
from statlearn.i18n import N_, _
from statlearn.labs.figure import Axis, Bars, Layer, Line, Panel, Pen, Points, Rule
from statlearn.labs.model import Choice, Lab, Number, Readout, Result, View

SIZES = (10, 15, 20, 30, 50, 100, 200, 500, 1000, 2000)
FIT_POWERS = {"line": 2, "curve": POWERS, "truth": 0}
MOST_DRAWN, MOST_UNDER_CURVES = 200, 50
HOT = 32  # degrees: where a heatwave starts


def _days(name: str, x: Floats, y: Floats, most: int, pen: Pen) -> Points:
    label = _("days") if len(x) <= most else _("first {count} days").format(count=most)
    return Points(name, label, x[:most], y[:most], pen)


def _hires_panel(*layers: Layer) -> Panel:
    return Panel(Axis(_("temperature X"), 0, HOTTEST), Axis(_("hires Y"), 0, 20), layers)


def _fit_panel(model: Model, fitted: Floats, sigma: float, points: Points) -> Panel:
    """With the weather measured, each function has a dry branch and a wet one."""
    x, spread = np.linspace(0, HOTTEST, 50), np.sqrt(model.irreducible(sigma))
    bands: list[Layer] = []
    lines: list[Layer] = []
    for suffix, weather in (("", 1.0), ("_wet", -1.0))[: 1 + model.weather]:
        rows = features(x, np.array([weather, 0, 0, 0, 0]))
        truth = rows @ model.truth(sigma)
        labels = ("", "", "") if suffix else (_("f ± sd(ε)"), _("true f"), _("fit"))
        # Two edges, since a filled band would hide the days inside it.
        edges = np.r_[truth + spread, np.nan, truth - spread]
        bands.append(Line("band" + suffix, labels[0], np.r_[x, np.nan, x], edges, Pen.FAINT))
        lines.append(Line("truth" + suffix, labels[1], x, truth, Pen.TRUTH))
        lines.append(Line("fit" + suffix, labels[2], x, rows @ fitted))
    return _hires_panel(*bands, points, *lines)


def _residual_panel(x: Floats, residuals: Floats, gap: Floats) -> Panel:
    grid = np.linspace(0, HOTTEST, 50)
    return Panel(
        Axis(_("temperature X"), 0, HOTTEST),
        Axis(_("Y − fit"), -10, 10),
        (
            _days("residuals", x, residuals, MOST_DRAWN, Pen.FAINT),
            Rule(_("zero"), y=0, pen=Pen.TRUTH),
            Line("mean_residual", _("mean at X"), grid, features(grid) @ gap),
        ),
    )


def _twins_panel(twin_misses: Floats, noise: Floats) -> Panel:
    edges = np.linspace(-10.25, 10.25, 42)
    centres = (edges[1:] + edges[:-1]) / 2
    twins, truth = (np.histogram(misses, edges)[0] / len(misses) for misses in (twin_misses, noise))
    return Panel(
        Axis(_("miss"), -10, 10),
        Axis(_("share of days"), 0, max(0.12, float(truth.max()))),
        (Bars("twin_misses", _("copy a twin"), centres, twins), Line("noise", _("use f"), centres, truth, Pen.TRUTH)),
    )


def _rows_panel(seed: int, model: Model, n: int, sigma: float) -> Panel:
    floor = model.irreducible(sigma)
    errors = [floor + mean_reducible(seed, model, size, sigma) for size in SIZES]
    return Panel(
        Axis(_("training days n"), SIZES[0], SIZES[-1], log=True),
        Axis(_("squared error"), 0, 2 * sigma**2 + (8 if model.powers == FIT_POWERS["line"] else 1)),
        (
            Rule(_("now"), x=n),
            Line("irreducible", _("irreducible"), [SIZES[0], SIZES[-1]], [floor, floor], Pen.TRUTH),
            Line("expected_mse", _("mean error"), list(SIZES), errors),
        ),
    )


def _sigma_panel(seed: int, model: Model, n: int, sigma: float) -> Panel:
    sigmas = np.linspace(0, 5, 21)
    floor = np.array([model.irreducible(each) for each in sigmas])
    reducible = np.array([mean_reducible(seed, model, n, each) for each in sigmas])
    return Panel(
        Axis(_("noise σ"), 0, 5),
        Axis(_("squared error"), 0, 35),
        (
            Rule(_("now"), x=sigma),
            Line("floor_by_sigma", _("irreducible"), sigmas, floor, Pen.TRUTH),
            Line("reducible_by_sigma", _("reducible"), sigmas, reducible, Pen.SECOND),
            Line("mse_by_sigma", _("mean error"), sigmas, floor + reducible),
        ),
    )


def _residuals(days: Days, fitted: Floats, sigma: float) -> Floats:
    return days.y(sigma) - days.features @ fitted


def simulate(seed: int, sigma: float, n: int, fit: str, hidden: str) -> Result:
    model = Model(FIT_POWERS[fit], weather=hidden == "measured", coins=hidden == "junk")
    training, fresh = samples(seed)
    fitted = model.fit(training, n, sigma)
    reducible, average = float(model.reducible(fitted, sigma)), mean_reducible(seed, model, n, sigma)
    residuals, misses = _residuals(training, fitted, sigma)[:n], _residuals(fresh, fitted, sigma)
    # Two days of one temperature share f, so they differ by two independent draws of ε.
    noise = sigma * fresh.noise
    twin_misses = noise - np.roll(noise, 1)
    readouts = (
        Readout("reducible", _("reducible"), reducible),
        Readout("irreducible", _("irreducible"), model.irreducible(sigma)),
        Readout("test_mse", _("error on new days"), float(np.mean(misses**2))),
        Readout("gap", _("typical gap from f"), np.sqrt(reducible)),
        Readout("mean_reducible", _("mean reducible"), average),
        Readout("expected_mse", _("mean error"), average + model.irreducible(sigma)),
        Readout("mean_miss", _("mean miss"), round(float(residuals.mean()), 9) + 0.0),
        Readout("hot_miss", _("mean miss above 32°"), misses[fresh.x > HOT].mean()),
        Readout("twin_miss", _("typical miss of a twin"), np.sqrt(np.mean(twin_misses**2))),
        Readout("truth_miss", _("of f"), np.sqrt(np.mean(noise**2))),
    )
    x, y = training.x[:n], training.y(sigma)[:n]
    fit_panel = _fit_panel(model, fitted, sigma, _days("first_days", x, y, MOST_UNDER_CURVES, Pen.FAINT))
    data_panel = _hires_panel(_days("data", x, y, MOST_DRAWN, Pen.MAIN))
    residual_panel = _residual_panel(x, residuals, model.truth(sigma) - fitted)
    averages = ("mean_reducible", "irreducible", "expected_mse")
    views = (
        View("fit", _("The data, the truth and the fit"), (fit_panel,), ("reducible", "irreducible", "test_mse")),
        View("data", _("All that you get to see"), (data_panel,), ()),
        View("recovery", _("How near the fit is to the truth"), (fit_panel,), ("gap",)),
        View("residuals", _("What the fit misses"), (residual_panel,), ("mean_miss", "hot_miss")),
        View("twins", _("Copying a matching day"), (_twins_panel(twin_misses, noise),), ("twin_miss", "truth_miss")),
        View("rows", _("Error as the data grow"), (_rows_panel(seed, model, n, sigma),), averages),
        View("sigma", _("Error as the noise grows"), (_sigma_panel(seed, model, n, sigma),), averages),
    )
    return Result(readouts, views)


LAB = Lab(
    N_("Signal and noise"),
    N_("Which part of the error can a better fit remove?"),
    (
        Number("sigma", N_("noise σ"), 2.0, tuple(step / 4 for step in range(21))),
        Number("n", N_("days n"), 50, SIZES),
        Choice("fit", N_("fit"), "curve", {"line": N_("line"), "curve": N_("curve"), "truth": N_("f itself")}),
        Choice(
            "hidden",
            N_("also measure"),
            "unmeasured",
            {"unmeasured": N_("nothing"), "measured": N_("rain"), "junk": N_("coins")},
        ),
    ),
    simulate,
)

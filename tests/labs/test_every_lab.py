import math
import random

import pytest
from statlearn.labs import lab_names, load_lab
from statlearn.labs.model import Choice, NoResult
from statlearn.render.lines import text_of
from statlearn.render.plots import draw


def corners(lab):
    """All low, all high, and a few mixed. Repetitions stay low in the mixed ones, to keep the test quick."""
    ends = {p.name: list(p.options) if isinstance(p, Choice) else [p.stops[0], p.stops[-1]] for p in lab.parameters}
    chance = random.Random(0)
    yield from ({name: values[side] for name, values in ends.items()} for side in (0, -1))
    for _corner in range(4):
        yield {name: values[0] if name == "reps" else chance.choice(values) for name, values in ends.items()}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", lab_names())
def test_a_corner_of_the_bounds_gives_finite_numbers_and_named_axes_or_a_reason(name):
    lab = load_lab(name)
    views = [view.name for view in lab.run({}, 0).views]
    for settings in corners(lab):
        try:
            result = lab.run(settings, 0)
        except NoResult as reason:
            assert str(reason)
            continue
        assert all(map(math.isfinite, result.numbers.values())), settings
        assert [view.name for view in result.views] == views
        for view in result.views:
            assert set(view.readouts) <= result.numbers.keys()
            picture = "\n".join(map(text_of, draw(view.panels, 138, 30)))
            assert all(panel.x.label in picture and panel.y.label in picture for panel in view.panels), settings


@pytest.mark.parametrize("name", lab_names())
def test_a_seed_gives_one_result(name):
    lab = load_lab(name)
    first = lab.run({}, 1).numbers
    for other in range(2, 12):  # enough to empty the lab's caches
        lab.run({}, other)
    assert lab.run({}, 1).numbers == first

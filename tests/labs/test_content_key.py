from dataclasses import dataclass

import numpy as np

from statlearn.course.model import Run
from statlearn.labs.content_key import content_key
from statlearn.study.trials import each_run_once, perform


@dataclass
class Data:
    columns: dict


def variants():
    long = np.zeros(5000)
    changed = long.copy()
    changed[2500] = 1e-12
    arrays = [long, changed, long.reshape(50, 100), long.astype(np.int64), np.array([np.nan])]
    arrays += [np.array([word * 2], dtype=object) for word in ("yes", "no")]
    tables = [Data({"x": array}) for array in arrays]
    return [*tables, Data({"y": long}), Data({"x": long, "y": long}), Data({"y": long, "x": long}), 1, "1"]


def test_equal_contents_share_a_key_and_no_others_do():
    places = {content_key({"data": value}): place for place, value in enumerate(variants())}
    assert [places[content_key({"data": value})] for value in variants()] == list(range(len(variants())))


def test_an_arrays_layout_in_memory_does_not_count():
    table = np.arange(6.0).reshape(2, 3)
    assert content_key(np.asfortranarray(table)) == content_key(table)


def test_equal_runs_share_a_result_within_the_block_only():
    default = Run(lab="shell")
    with each_run_once():
        result = perform(default, 0).result
        assert perform(Run(lab="shell", set={"delta": 0.1, "p": 10.0}, view="trend"), 0).result is result
        assert perform(Run(lab="shell", set={"p": 2}, versus={"p": 10}), 0).versus.result is result
        assert perform(default, 1).result is not result
        assert perform(default, 0, {"p": 2}).result is not result
    assert perform(default, 0).result is not result

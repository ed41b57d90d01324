import numpy as np
import pytest
from statlearn.core.caching import cached_by_content, content_key
from statlearn.core.datasets.dataset import Dataset
from statlearn.core.methods.natural_spline import NaturalSpline
from statlearn.core.methods.polynomial import Polynomial


def counted_sum(size):
    calls = []

    @cached_by_content(size)
    def total(values, start=0):
        calls.append(values)
        return start + np.sum(values)

    return total, calls


def test_a_copy_is_a_hit_and_a_changed_array_is_not():
    total, calls = counted_sum(4)
    values = np.arange(4.0)
    assert total(values) == total(values.copy()) == 6
    assert len(calls) == 1
    values[0] = 10
    assert total(values) == 16
    assert total(values, start=1) == 17


def test_the_result_that_was_used_longest_ago_is_dropped():
    total, calls = counted_sum(2)
    for value in (1, 2, 1, 3, 1, 2):
        total(value)
    assert calls == [1, 2, 3, 2]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (np.zeros((2, 3)), np.zeros((3, 2))),
        (np.zeros(2), np.zeros(2, dtype=int)),
        (np.eye(2, k=1), np.eye(2, k=1).T),
        (Polynomial(3), NaturalSpline(3)),
        (Dataset("t", {"a": np.ones(2)}, ""), Dataset("t", {"a": np.zeros(2)}, "")),
    ],
)
def test_different_contents_have_different_keys(one, other):
    assert len({content_key(one), content_key(other)}) == 2


def test_equal_tables_of_text_have_one_key():
    def table():
        labels = np.array([f"class {index}" for index in range(2)], dtype=object)
        return Dataset("t", {"label": labels}, "")

    one, other = table(), table()
    assert len({content_key(one), content_key(other)}) == 1

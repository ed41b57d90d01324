import pytest
from statlearn.core.datasets.auto import auto
from statlearn.core.methods.least_squares import LeastSquares


def test_auto_gives_the_line_of_the_book():
    """ISLP section 3.3.2: mpg = 39.94 - 0.158 horsepower."""
    cars = auto()
    x = cars.inputs("horsepower")
    fitted = LeastSquares().fit(x, cars["mpg"]).predict(x)
    assert len(cars) == 392
    assert fitted == pytest.approx(39.9359 - 0.157845 * cars["horsepower"], abs=1e-3)


def test_auto_carries_its_credit_and_cannot_be_changed():
    assert "Ernesto Ramos and David Donoho" in auto().credit
    with pytest.raises(ValueError, match="read-only"):
        auto()["mpg"][0] = 0

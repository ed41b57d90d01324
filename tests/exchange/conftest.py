import pytest

from tests.support import machines
from tests.support.anki_collection import Anki


@pytest.fixture
def shown():
    return machines.shown


@pytest.fixture
def make_anki(tmp_path):
    made = []

    def make(age=0):
        made.append(Anki(tmp_path / f"anki{len(made)}", age))
        return made[-1]

    yield make
    for each in made:
        each.col.close()


@pytest.fixture
def anki(make_anki):
    return make_anki(age=400)

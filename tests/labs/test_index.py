import subprocess
import sys
from pathlib import Path

from statlearn import labs
from statlearn.labs import lab_names, load_lab


def test_the_index_names_every_module_of_every_chapter():
    files = Path(labs.__file__).parent.glob("ch*/[a-z]*.py")
    assert sorted(lab_names()) == sorted(file.stem.replace("_", "-") for file in files)
    for name in lab_names():
        assert load_lab(name).simulate.__module__.endswith("." + name.replace("-", "_"))


def test_only_the_lab_that_is_asked_for_is_imported():
    script = """
import sys
from statlearn.labs import lab_names, load_lab
lab_names()
print("numpy" in sys.modules)
load_lab("knn")
print(*(name for name, module in sys.modules.items() if name.startswith("statlearn") and hasattr(module, "LAB")))
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "statlearn.labs.ch02_statistical_learning.knn"]

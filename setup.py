"""What pyproject.toml cannot say: which folders are packages, and that the message catalogues are compiled."""

from runpy import run_path

from setuptools import find_namespace_packages, setup

FOLDERS = {
    "statlearn": "tutor",
    "statlearn.core": "core",
    "statlearn.lessons": "lessons",
    "statlearn.cards": "cards",
    "statlearn.translations": "translations",
}

packages = list(FOLDERS)
for name, folder in FOLDERS.items():
    packages += [f"{name}.{below}" for below in find_namespace_packages(folder)]

# Beside their sources, where an editable install reads them and any other build collects them as package data.
run_path("scripts/catalogues.py", run_name="__main__")

setup(packages=packages)

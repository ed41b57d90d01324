"""What pyproject.toml cannot say: that every folder under the five that it maps is a package."""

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

setup(packages=packages)

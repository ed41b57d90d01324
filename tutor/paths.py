"""Where files live."""

import os
from pathlib import Path

from statlearn import core

PROGRAM = Path(__file__).parent
BUILT_IN = Path(core.__file__).parents[1]  # the course is beside `core`, in a checkout and in a wheel alike
FIRST_RECORDS = ("versions.json", "imported.json")  # what store 1 kept beside it
SWAP_JOURNAL = ".swap.json"  # in the data folder, while files are being replaced


def data_folder() -> Path:
    """Holds the progress store, the backups, and the learner's own `cards` and `lessons`."""
    if home := os.environ.get("STATLEARN_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("statlearn", appauthor=False)


def config_file() -> Path:
    if os.environ.get("STATLEARN_HOME"):
        return data_folder() / "config.toml"
    from platformdirs import user_config_path

    return user_config_path("statlearn", appauthor=False) / "config.toml"


def write_whole(path: Path, text: str) -> None:
    """Replace a file, so that a crash or a full disk leaves either the old text or the new."""
    path = Path(os.path.realpath(path))  # a linked file stays linked
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        write_beside(path, draft, text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_beside(path: Path, draft: Path, text: str) -> None:
    """Put `text` on the disk as `draft`, ready to take the place of `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("w", encoding="utf-8", newline="") as file:
        if path.exists():
            draft.chmod(path.stat().st_mode)
        file.write(text)
        file.flush()
        os.fsync(file.fileno())

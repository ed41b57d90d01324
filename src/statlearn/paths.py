"""Where files live."""

import os
from pathlib import Path

BUILT_IN = Path(__file__).parent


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
    path = path.resolve()  # a linked file stays linked
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

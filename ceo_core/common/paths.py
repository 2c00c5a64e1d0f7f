"""Where the product's files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]

APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
"""The folder of `app.py`, `pages` and `scenarios`: inside the package in a wheel."""


def data_folder() -> Path:
    """Where the user's own data is kept: `BOARDROOM_HOME`, or the system's place for it."""
    folder = Path(os.environ.get("BOARDROOM_HOME") or user_data_path("ceo-boardroom", False))
    return folder.expanduser()

"""Where the product's files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
"""The folder of `app.py`, `pages` and `scenarios`: inside the package in a wheel."""

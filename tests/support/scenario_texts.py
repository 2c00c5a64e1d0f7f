"""Fixtures for the tests of the library and the studio."""

import pytest

from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine


@pytest.fixture(scope="session")
def changed(depot_path):
    """The depot's YAML with some passages replaced, each at its first place."""
    clean = depot_path.read_text("utf-8")

    def change(*passages):
        text = clean
        for old, new in zip(passages[::2], passages[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        return text

    return change


@pytest.fixture(scope="session")
def bakery():
    return examine(template()).require("template")

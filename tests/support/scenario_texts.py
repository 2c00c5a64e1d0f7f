"""Fixtures for the tests of the library and the studio."""

import pytest

from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine


@pytest.fixture(scope="session")
def changed(depot_path):
    """The depot's YAML with some passages replaced, each at its first place."""
    return changer(depot_path.read_text("utf-8"))


@pytest.fixture(scope="session")
def ferry_with(depot_path):
    """The same for the ferry, which has risks."""
    return changer(depot_path.with_name("ferry.yaml").read_text("utf-8"))


def changer(clean):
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

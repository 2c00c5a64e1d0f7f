import pytest

from tests.support.briefings import small_briefing
from tests.support.model_server import ModelServer


@pytest.fixture
def briefing():
    return small_briefing("Decide the round.")


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running

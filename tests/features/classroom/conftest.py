import pytest


@pytest.fixture(scope="session")
def short(depot):
    """Two rounds of the depot."""
    facts = tuple(f.model_copy(update={"ends": None}) for f in depot.facts if f.known <= 2)
    return depot.model_copy(update={"news": depot.news[:2], "facts": facts, "promises": ()})

from tests.support.scenario_texts import bakery, changed  # noqa: F401

from tests.support.scenario_texts import bakery, changed, ferry_with  # noqa: F401

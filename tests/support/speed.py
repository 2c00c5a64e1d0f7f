"""Which tests `make quick` leaves out. It is read from what they use, so nobody keeps a list."""

import inspect
from functools import cache
from pathlib import Path

from hypothesis import is_hypothesis_test

from ceo_core.engine.world.scenario import Scenario

_TESTS = Path(__file__).parents[1]
_OTHER_PROCESSES = {"subprocess", "AppServer", "sync_playwright"}
_MODEL_CLIENTS = {"ModelServer", "inspect_ai"}
_EVERY_SCENARIO = {"list_scenarios", "shipped"}


def is_slow(item):
    """Whether it needs another process, a model client, random examples or every scenario."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    # pytest has no public way to get from a test to the functions of its fixtures.
    fixtures = [found[-1].func for found in item._fixtureinfo.name2fixturedefs.values() if found]
    return (
        parameters.get("backend") == "postgresql"
        or any(isinstance(value, Scenario) for value in parameters.values())
        or is_hypothesis_test(item.function)
        or any(map(_uses_something_slow, [item.function, *fixtures]))
    )


@cache
def _uses_something_slow(function):
    """Looks in the function, and in every helper of the tests that it calls."""
    seen, waiting = set(), [function]
    while waiting:
        found = inspect.unwrap(waiting.pop())
        if found in seen or _TESTS not in Path(found.__code__.co_filename).parents:
            continue
        seen.add(found)
        names = set(_names_in(found.__code__))
        if names & (_OTHER_PROCESSES | _MODEL_CLIENTS | _EVERY_SCENARIO):
            return True
        waiting += filter(inspect.isfunction, map(found.__globals__.get, names))
    return False


def _names_in(code):
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names_in(inner)

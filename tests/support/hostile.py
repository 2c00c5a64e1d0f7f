"""Text that tries to be markup in every language that a screen speaks."""

from ceo_core.engine.world.scenario import Scenario

# The addresses are on the app's own origin, or on a name that is reserved never to resolve.
HOSTILE = (
    '<img src="/planted"> ![i](/planted) [a](/planted) **b** $1 or $2 <b>c</b> :red[d] :smile:'
)
SHORT = '<a href="/planted">a</a> ![i](/planted) $1 $2 www.x.invalid'

_NAMES = {"title", "company", "industry", "name"}
_PROSE = {"summary", "story", "about", "says", "news"}


def hostile_scenario(scenario):
    """The scenario with markup added to every name and passage."""

    def spoil(value, field=None):
        if isinstance(value, dict):
            return {key: spoil(each, key) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [spoil(each, field) for each in value]
        if field in _NAMES:
            return f"{value[:12]} {SHORT}"
        return f"{value} {HOSTILE}" if field in _PROSE else value

    return Scenario.model_validate(spoil(scenario.model_dump()))

"""A briefing for tests that read replies."""

from ceo_core.engine.briefing import Briefing, Company
from ceo_core.engine.limits import Limits
from ceo_core.engine.vocabulary import RESOURCES


def small_briefing(text):
    """Only the parts of a briefing that the reader looks at."""
    names = {"core": "Core Business", "cloud": "Cloud", "lab": "R&D Lab"}

    def everywhere(*shares):
        return {resource: dict(zip(names, shares, strict=True)) for resource in RESOURCES}

    limits = Limits(
        floors=everywhere(0, 0, 0), ceilings=everywhere(100, 100, 100), max_move=20, names=names
    )
    return Briefing.model_construct(
        company=Company.model_construct(),
        allocation=everywhere(50.0, 30.0, 20.0),
        limits=limits,
        memos=(),
        text=text,
    )

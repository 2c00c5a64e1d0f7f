"""What the round screen hands over. It is checked like any other input."""

from typing import Annotated

from pydantic import Field, StringConstraints, ValidationError

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.briefing import Briefing, Plan, Supposition
from ceo_core.engine.vocabulary import Allocation

LONGEST_RATIONALE = 2000
FEWEST_LETTERS = 5
"""A reason has at least this many different letters."""
MOST_SUPPOSITIONS = 12
PERCENT = (-100, 1000)
MILLIONS = (-100_000, 100_000)
"""These two are the least and the most that a person may expect."""

_DAMAGED = "The plan did not arrive whole. Reload the page and try again."


class _Entry(Frozen):
    allocation: Allocation
    rationale: Annotated[str, StringConstraints(max_length=LONGEST_RATIONALE)] = ""
    bets: tuple[str, ...] = ()
    chances: dict[str, Annotated[float, Field(ge=0, le=100)]] = {}
    expects: dict[str, Annotated[float, Field(ge=PERCENT[0], le=PERCENT[1])]] = {}
    suppositions: Annotated[tuple[Supposition, ...], Field(max_length=MOST_SUPPOSITIONS)] = ()
    study: str | None = None
    """A study to buy. The plan itself then stays on the screen."""
    bought: str | None = None
    """The study of this round whose finding was on the screen."""


def read_entry(
    sent: object, briefing: Briefing, *, had_forecast: bool, reasons_required: bool = False
) -> Plan | None:
    """The plan that was sent, which may be illegal, or a plan with only `study` set.

    It is None for a second request for the study that has been bought.
    """
    try:
        entry = _Entry.model_validate(sent)
    except ValidationError:
        raise BadInput(_DAMAGED) from None
    if (bought := study_bought(briefing)) != entry.bought:
        if entry.study == bought:
            return None
        raise BadInput(
            "A study was bought in another tab, and only one can be bought in a round. "
            "Read what it found, and then send your plan."
        )
    if entry.study:
        return Plan(briefing.allocation, study=entry.study)
    if reasons_required and not is_reason(entry.rationale):
        raise BadInput("Give your reasons first, in a few words at least.")
    fits = all(_fits(supposed, briefing) for supposed in entry.suppositions)
    if not (fits and entry.expects.keys() <= briefing.limits.names.keys()):
        raise BadInput(_DAMAGED)
    return Plan(
        entry.allocation,
        entry.rationale.strip(),
        bets=entry.bets,
        chances=entry.chances,
        expects=entry.expects,
        suppositions=entry.suppositions,
        had_forecast=had_forecast,
    )


def is_reason(text: str) -> bool:
    """Whether it could be a few words. Letters are counted, because some scripts have no spaces."""
    return len({c for c in text.casefold() if c.isalpha()}) >= FEWEST_LETTERS


def study_bought(briefing: Briefing) -> str | None:
    """The id of the study that was bought in this round."""
    return next((f.id for f in briefing.company.findings if f.round == briefing.round), None)


def undecided(briefing: Briefing) -> set[str]:
    """The ids of the risks and bets on which a supposition may depend."""
    bets = (*briefing.bets, *briefing.company.later_bets)
    return {risk.id for risk in briefing.risks} | {bet.id for bet in bets}


def _fits(supposed: Supposition, briefing: Briefing) -> bool:
    least, most = PERCENT if supposed.unit else MILLIONS
    return (
        supposed.unit in (None, *briefing.limits.names)
        and least <= supposed.size <= most
        and briefing.round <= supposed.starts <= supposed.ends <= briefing.rounds
        and supposed.conditions.keys() <= undecided(briefing)
    )

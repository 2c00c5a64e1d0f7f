"""What was hidden during a game, for after it: how true each fact was, and each risk's story."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ceo_core.common.words import fill
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.belief import Belief, credulous
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.position import position_after
from ceo_core.engine.world.risks import Risk, Sign, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import Statement, evidence, plainly, record, reports, wording
from ceo_core.engine.world.variant import World


class Revealed(NamedTuple):
    """An advisor's fact, after the game."""

    id: str
    title: str
    holder: Role
    known: int
    verdict: str
    """true, overstated or false."""
    truth: float
    mechanism: str
    """What was told, in a plain sentence, and for an overstated claim the true figure."""
    said: list[Statement]
    """The holder's words, then the clues."""


class Reading(NamedTuple):
    """A sign or a study, after the game."""

    source: Sign | Study
    points_to_yes: bool
    holders: list[Role]
    """Who reported it: the first, and then those who repeated it. Nobody, for a study."""
    said: list[tuple[str | None, str]]
    """Each report and clue with its holder, or a study's finding."""
    chance: float
    """Of yes, in percent, from the base rate, this and the readings before it."""


class RiskStory(NamedTuple):
    """A risk, from its base rate to its answer."""

    risk: Risk
    told: str
    readings: list[Reading]
    recounted: float
    """The last chance, in percent, for someone who counted every report as new evidence."""
    is_yes: bool


def reveal(world: Scenario) -> list[Revealed]:
    """Every private fact and claim, in the order in which they were told."""
    return [
        Revealed(
            fact.id,
            fact.title,
            fact.holder,
            fact.known,
            "true" if fact.truth == 100 else "overstated" if fact.truth else "false",
            fact.truth,
            _mechanism(world, fact),
            evidence(world, fact),
        )
        for fact in sorted(world.facts, key=lambda fact: fact.known)
        if fact.holder != "news"
    ]


def risk_stories(world: World, bought: Collection[str] = ()) -> list[RiskStory]:
    """Every risk, with its signs and the studies that were `bought`, in the order of telling."""
    return [_story(world, risk, bought) for risk in sorted(world.risks, key=lambda r: r.known)]


def _story(world: World, risk: Risk, bought: Collection[str]) -> RiskStory:
    last = replace(position_after(world), round=risk.settles)
    sources: list[Sign | Study] = [*world.signs, *(s for s in world.studies if s.id in bought)]
    signs, readings = {sign.id: 0 for sign in world.signs}, []
    findings: dict[str, bool] = {}

    def chance(belief: Belief) -> float:
        return 100 * replace(belief, findings=findings).by_evidence(world, last)[risk.id]

    for source in sorted(sources, key=lambda source: source.known):
        if source.risk != risk.id or source.known > risk.settles:
            continue
        is_yes = world.points_to_yes(source)
        said: list[tuple[str | None, str]]
        if isinstance(source, Sign):
            signs[source.id], holders = 1, [report.holder for report in source.reports]
            said = [(each.holder, each.text) for each in reports(world, source)]
        else:
            findings[source.id], holders = is_yes, []
            said = [(None, fill(source.if_yes if is_yes else source.if_no, record(source)))]
        readings.append(Reading(source, is_yes, holders, said, chance(Belief({}, signs=signs))))
    told = fill(risk.says, record(risk))
    return RiskStory(risk, told, readings, chance(credulous(world)), world.answer(risk))


def _mechanism(world: Scenario, fact: Fact) -> str:
    real = wording(world, fact).get("real")
    return plainly(world, fact) + (f" The true figure was {real}." if real else "")

"""What was hidden during a game, for after it: each private fact, and how much of it was true."""

from typing import NamedTuple

from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import Statement, evidence, plainly, wording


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


def _mechanism(world: Scenario, fact: Fact) -> str:
    real = wording(world, fact).get("real")
    return plainly(world, fact) + (f" The true figure was {real}." if real else "")

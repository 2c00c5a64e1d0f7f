"""One decision as the coach speaks of it: who made it, what they were told, and what they said."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten
from typing import NamedTuple

from ceo_core.common.words import count
from ceo_core.engine.players.player import YOU, Player
from ceo_core.engine.run import Round, Run
from ceo_core.engine.scoring.causes import Judged
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.telling import Statement
from ceo_core.engine.world.variant import World

_LONGEST_REASONS = 200
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n+")


class Quote(NamedTuple):
    """Words from a briefing."""

    source: str
    text: str
    holder: str = "packet"
    """An advisor's role gives the quote its colour."""


class Lesson(NamedTuple):
    """One thing to learn. The title alone says what to do."""

    title: str
    text: str
    quotes: tuple[Quote, ...] = ()
    about: tuple[str, ...] = ()
    """Words by which to find the player's own reasons on the matter."""


def called(player: Player, you: bool = True) -> str:
    """How a sentence starts that speaks of a player. By default, a person is the reader."""
    if you and player.is_person:
        return "You"
    return "The CEO" if player == YOU else player.name if player.kind == "model" else player.label


@dataclass(frozen=True)
class Scene:
    """A played round of a finished run."""

    run: Run
    round: int
    you: bool = True

    @cached_property
    def world(self) -> World:
        """The run's world, which is slow to look up."""
        return self.run.world

    @cached_property
    def judged(self) -> Judged:
        """The decision, for the engine."""
        position = self.run.positions[self.round - 1]
        return Judged(self.world, position, self.played.move, self.review)

    @property
    def played(self) -> Round:
        """Its record."""
        return self.run.rounds[self.round - 1]

    @property
    def review(self) -> Review:
        """Its review."""
        return self.run.reviews[self.round - 1]

    @property
    def who(self) -> str:
        """Who decided. Sentences with it are in the past tense, which suits any subject."""
        return called(self.played.by, self.you)

    def gains(self, allocation: Allocation) -> dict[str, float]:
        """The points that a plan adds to each unit, over all three resources."""
        now = self.played.briefing.allocation
        return {u: sum(allocation[r][u] - now[r][u] for r in now) for u in self.world.names}

    def versus(self, unit: str) -> str:
        """What this plan and the best did with a unit. Empty if they did much the same."""
        own, best = (round(self.gains(p)[unit]) for p in (self.played.allocation, self.review.best))

        def did(gain: int, name: str) -> str:
            size = count(abs(gain), "point")
            if gain:
                return f"added {size} to {name}" if gain > 0 else f"took {size} from {name}"
            return f"added nothing to {name}" if best > 0 else f"took nothing from {name}"

        if abs(own - best) < 2:
            return ""
        return f"{self.who} {did(own, self.world.names[unit])}. The best plan {did(best, 'it')}."

    def quotes(self, statements: Iterable[Statement], *later: str) -> tuple[Quote, ...]:
        """The first of these statements, and as many of the rest as there are `later` names for."""
        told = [said for said in statements if said.known <= self.round]
        return tuple(map(self._quote, told, ("Memo", *later)))

    def reasons(self, about: Iterable[str]) -> str:
        """The player's own reasons. Of long ones, the sentences that have any of these words."""
        said, wanted = self.played.rationale.strip(), [word.casefold() for word in about]
        if len(said) > _LONGEST_REASONS:
            sentences = _SENTENCE.split(said[:20_000])
            fitting = [each for each in sentences if any(w in each.casefold() for w in wanted)]
            said = " … ".join(fitting[:3]) or " ".join(sentences[:5])
        return shorten(said, _LONGEST_REASONS, placeholder="…")

    def _quote(self, said: Statement, name: str) -> Quote:
        if said.holder == "news":
            return Quote(f"News in round {said.known}", said.text)
        memos = (memo for past in self.run.rounds[: self.round] for memo in past.briefing.memos)
        # A person or a model in the seat writes in other words, or keeps the fact back.
        if not any(said.text in memo.text for memo in memos):
            return Quote(f"What the {said.holder.upper()} knew", said.text, said.holder)
        return Quote(f"{name} from the {said.holder.upper()}", said.text, said.holder)

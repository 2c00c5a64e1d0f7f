"""The scripted advisors. Each proposes the best legal plan as it sees the company, and says why."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ceo_core.common.words import fill, listed
from ceo_core.engine.board.reactions import broken_promises, retraction
from ceo_core.engine.briefing import Memo, Passage
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Role
from ceo_core.engine.world.belief import view_of
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, Position
from ceo_core.engine.world.scenario import Voice
from ceo_core.engine.world.telling import evidence, reports, statements
from ceo_core.engine.world.variant import World

_STOCK = Voice(
    asks=("I recommend more for {more}, paid for mainly by {less}.",),
    holds=("I recommend that we change nothing this round.",),
    opposes=("I would oppose any cut to {keep}.",),
    pleased=("Backing {unit} last round was the right call.",),
    displeased=("Last round {unit} got less than I asked for.",),
)

_PARTLY: dict[Role, str] = {
    "cfo": "Last round you gave {unit} part of what I asked for.",
    "cto": "Last round you gave {unit} more, but less than I wanted.",
    "coo": "Last round {unit} got some of what it needed.",
    "cmo": "Last round you followed only part of my advice on {unit}.",
}
_REVISED: dict[Role, str] = {
    "cfo": "Last round I argued for {unit}; the figures have changed.",
    "cto": "I backed {unit} last round, and I have thought again.",
    "coo": "Last round I wanted more for {unit}. Not now.",
    "cmo": "I spoke up for {unit} last round, but things have moved on.",
}


def scripted_memo(world: World, position: Position, role: Role, past: Sequence[Round]) -> Memo:
    """An advisor's position, its evidence, what it would oppose, and its view of the last round."""
    advisor, now = world.advisors[role], position.allocation
    proposal, bets, _ = _proposals(world, position)[role]

    def say(part: str, **blanks: str) -> str:
        lines = getattr(advisor.voice, part) or getattr(_STOCK, part)
        return fill(lines[(position.round - 1) % len(lines)], blanks)

    notes = private_notes(world, position, role)
    gains = _gains(now, proposal)
    keep, second, *_ = ranked = sorted(gains, key=lambda unit: -gains[unit])
    names, less = world.names, ranked[-1]
    opening, closing = broken_promises(world, role, past[-1]) if past else [], []
    if past and (request := last_request(role, past[-1])):
        unit, granted = request
        if gains[unit] <= -2:
            opening.append(fill(_REVISED[role], {"unit": names[unit]}))
        elif 0.1 < granted < 0.6:
            opening.append(fill(_PARTLY[role], {"unit": names[unit]}))
        else:
            opening.append(say("pleased" if granted > 0.1 else "displeased", unit=names[unit]))
    if total_moved(now, proposal) < 2:
        opening.append(say("holds"))
    else:
        more = [keep, second] if gains[second] > gains[keep] / 2 else [keep]
        opening.append(say("asks", more=listed(names[unit] for unit in more), less=names[less]))
        opposes = say("opposes", keep=names[keep], less=names[less])
        asides = _asides(world, position, role, more, less)
        closing.append(Passage(text=" ".join([*asides, opposes])))
    fresh = [passage for passage in notes if not passage.since]
    return Memo(
        role=role,
        name=advisor.name,
        about=advisor.about,
        passages=(Passage(text=" ".join(opening)), *fresh, *closing, *notes[len(fresh) :]),
        proposal=proposal,
        bets=bets,
    )


def private_notes(world: World, position: Position, role: Role) -> list[Passage]:
    """What one seat knows in a round, newest first. Nobody repeats a claim that was refuted."""
    notes = []
    for said in statements(world, position):
        if said.holder == role and said.about.id not in position.refuted:
            notes.append((said.known, said.text))
    for fact in world.facts:
        if fact.holder == role and fact.id in position.refuted:
            since = position.refuted[fact.id] + 1
            # What is left of an overstated claim still matters.
            if since == position.round or (fact.truth and fact.is_live(position.round)):
                notes.append((since, retraction(world, fact, role, since)))
    notes.sort(key=lambda note: -note[0])
    return [Passage(text=text, since=at if at < position.round else None) for at, text in notes]


def first_told(world: World, round: int, role: Role | Literal["news"]) -> list[Passage]:
    """What one seat learns in a round, whatever has been decided. It is for memos on paper."""
    said = [each for fact in world.facts for each in evidence(world, fact)]
    said += [each for sign in world.signs for each in reports(world, sign)]
    return [Passage(text=each.text) for each in said if (each.holder, each.known) == (role, round)]


@lru_cache(maxsize=1024)
def _proposals(world: World, position: Position) -> dict[Role, Move]:
    """Cached, because many teams in a class stand in the same position."""
    # A study's finding is the CEO's alone.
    planner, proposals = Planner(world, replace(position, studies=frozenset())), {}
    for role in world.advisors:
        best = planner.best(view_of(world, role, position.refuted))
        proposals[role] = Move(
            world.limits.nearest_whole(position.allocation, best.allocation), best.bets
        )
    return proposals


def _gains(before: Allocation, after: Allocation) -> dict[str, float]:
    return {u: sum(after[r][u] - before[r][u] for r in RESOURCES) for u in before[RESOURCES[0]]}


def last_request(role: Role, last: Round) -> tuple[str, float] | None:
    """The unit for which the advisor asked most last round, and the part of that it was given."""
    before = last.briefing.allocation
    asked = next((memo.proposal for memo in last.briefing.memos if memo.role == role), before)
    wanted, given = _gains(before, asked), _gains(before, last.allocation)
    unit = max(wanted, key=lambda unit: wanted[unit])
    return (unit, given[unit] / wanted[unit]) if wanted[unit] >= 2 else None


def _asides(world: World, position: Position, role: Role, more: list[str], less: str) -> list[str]:
    """Says when a proposal goes against the advisor's own news, so that it looks meant."""
    asides = {}
    for said in statements(world, position):
        fact = said.about
        if not isinstance(fact, Earnings) or fact.conditions or fact.id in position.refuted:
            continue
        if said.holder == fact.holder == role:
            name = world.names[fact.unit]
            if name in said.text and fact.change > 0 and fact.unit == less:
                asides[name] = f"Good as its prospects are, I doubt that {name} needs so much."
            elif name in said.text and fact.change < 0 and fact.unit in more:
                asides[name] = f"For all its troubles, I still want more for {name}."
    return list(asides.values())

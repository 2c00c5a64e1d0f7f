"""The scripted advisors. Each proposes the best legal plan as it sees the company, and says why."""

from collections.abc import Sequence
from functools import lru_cache

from ceo_core.common.words import fill, listed
from ceo_core.engine.briefing import Memo, Passage
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Role
from ceo_core.engine.world.belief import view_of
from ceo_core.engine.world.dynamics import Position
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.scenario import Scenario, Voice
from ceo_core.engine.world.telling import statements

_STOCK = Voice(
    asks=("I recommend more for {more}, paid for mainly by {less}.",),
    holds=("I recommend that we change nothing this round.",),
    opposes=("I would oppose any cut to {keep}.",),
    pleased=("Backing {unit} last round was the right call.",),
    displeased=("Last round {unit} got less than I asked for.",),
)

_PARTLY: dict[Role, str] = {
    "cfo": "Last round met my request for {unit} in part.",
    "cto": "Last round was a start for {unit}, but only a start.",
    "coo": "Last round got {unit} some of what it needed.",
    "cmo": "Last round went part of the way on {unit}.",
}
_REVISED: dict[Role, str] = {
    "cfo": "Last round I argued for {unit}; the figures have changed.",
    "cto": "I backed {unit} last round, and I have thought again.",
    "coo": "Last round I wanted more for {unit}. Not now.",
    "cmo": "I spoke up for {unit} last round, but things have moved on.",
}


def scripted_memo(world: Scenario, position: Position, role: Role, past: Sequence[Round]) -> Memo:
    """An advisor's position, its evidence, what it would oppose, and its view of the last round."""
    advisor, now = world.advisors[role], position.allocation
    proposal = _proposals(world, position)[role]

    def say(part: str, **blanks: str) -> str:
        lines = getattr(advisor.voice, part) or getattr(_STOCK, part)
        return fill(lines[(position.round - 1) % len(lines)], blanks)

    evidence = private_notes(world, position.round, role)
    gains = _gains(now, proposal)
    keep, second, *_ = ranked = sorted(gains, key=lambda unit: -gains[unit])
    names, less = world.names, ranked[-1]
    opening, closing = [], []
    if past and (request := _last_request(role, past[-1])):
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
        asides = _asides(world, position.round, role, more, less)
        closing.append(Passage(text=" ".join([*asides, opposes])))
    fresh = [passage for passage in evidence if not passage.since]
    return Memo(
        role=role,
        name=advisor.name,
        about=advisor.about,
        passages=(Passage(text=" ".join(opening)), *fresh, *closing, *evidence[len(fresh) :]),
        proposal=proposal,
    )


def private_notes(world: Scenario, round: int, role: Role) -> list[Passage]:
    """What one seat knows in a round, newest first."""
    return [
        Passage(text=said.text, since=said.known if said.known < round else None)
        for said in statements(world, round)
        if said.holder == role
    ]


@lru_cache(maxsize=1024)
def _proposals(world: Scenario, position: Position) -> dict[Role, Allocation]:
    """Cached, because many teams in a class stand in the same position."""
    planner, now = Planner(world, position), position.allocation
    best = {role: planner.best(view_of(world, role)) for role in world.advisors}
    return {role: world.limits.nearest_whole(now, plan.allocation) for role, plan in best.items()}


def _gains(before: Allocation, after: Allocation) -> dict[str, float]:
    return {u: sum(after[r][u] - before[r][u] for r in RESOURCES) for u in before[RESOURCES[0]]}


def _last_request(role: Role, last: Round) -> tuple[str, float] | None:
    """The unit for which the advisor asked most last round, and the part of that it was given."""
    before = last.briefing.allocation
    asked = next((memo.proposal for memo in last.briefing.memos if memo.role == role), before)
    wanted, given = _gains(before, asked), _gains(before, last.allocation)
    unit = max(wanted, key=lambda unit: wanted[unit])
    return (unit, given[unit] / wanted[unit]) if wanted[unit] >= 2 else None


def _asides(world: Scenario, round: int, role: Role, more: list[str], less: str) -> list[str]:
    """Owns up where a proposal runs against the advisor's own news, which would read as a slip."""
    asides = {}
    for said in statements(world, round):
        fact = said.fact
        if said.holder == fact.holder == role and isinstance(fact, Earnings):
            name = world.names[fact.unit]
            if name in said.text and fact.change > 0 and fact.unit == less:
                asides[name] = f"Good as its prospects are, I doubt that {name} needs so much."
            elif name in said.text and fact.change < 0 and fact.unit in more:
                asides[name] = f"For all its troubles, I still want more for {name}."
    return list(asides.values())

"""The scripted advisors. Each proposes the best legal plan as it sees the company, and says why."""

from collections.abc import Sequence

from ceo_core.base import RESOURCES, Allocation, Role
from ceo_core.briefing import Memo, Passage
from ceo_core.limits import total_moved
from ceo_core.run import Round
from ceo_core.words import fill, listed
from ceo_core.world.belief import view_of
from ceo_core.world.dynamics import Position
from ceo_core.world.planner import Planner
from ceo_core.world.scenario import Scenario, Voice
from ceo_core.world.telling import statements

_STOCK = Voice(
    asks=("I recommend more for {more}, paid for mainly by {less}.",),
    holds=("I recommend that we change nothing this round.",),
    opposes=("I would oppose any cut to {keep}.",),
    pleased=("Backing {unit} last round was the right call.",),
    displeased=("Last round {unit} got less than I asked for.",),
)


def scripted_memo(
    world: Scenario, position: Position, planner: Planner, role: Role, past: Sequence[Round]
) -> Memo:
    """An advisor's position, its evidence, what it would oppose, and its view of the last round."""
    advisor, now = world.advisors[role], position.allocation
    proposal = world.limits.nearest_whole(now, planner.best(view_of(world, role)).allocation)

    def say(part: str, **blanks: str) -> str:
        lines = getattr(advisor.voice, part) or getattr(_STOCK, part)
        return fill(lines[(position.round - 1) % len(lines)], blanks)

    opening = []
    if past and (reaction := _reaction(role, past[-1])):
        opening.append(say(reaction[0], unit=world.names[reaction[1]]))
    closing = []
    if total_moved(now, proposal) < 2:
        opening.append(say("holds"))
    else:
        gains = _gains(now, proposal)
        keep, second, *_ = ranked = sorted(gains, key=lambda unit: -gains[unit])
        more = [keep, second] if gains[second] > gains[keep] / 2 else [keep]
        less = world.names[ranked[-1]]
        opening.append(say("asks", more=listed(world.names[unit] for unit in more), less=less))
        closing.append(Passage(text=say("opposes", keep=world.names[keep], less=less)))
    evidence = private_notes(world, position.round, role)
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


def _gains(before: Allocation, after: Allocation) -> dict[str, float]:
    return {u: sum(after[r][u] - before[r][u] for r in RESOURCES) for u in before[RESOURCES[0]]}


def _reaction(role: Role, last: Round) -> tuple[str, str] | None:
    """Whether the last decision went the advisor's way, and the unit that it would name."""
    before = last.briefing.allocation
    asked = next((memo.proposal for memo in last.briefing.memos if memo.role == role), before)
    wanted, given = _gains(before, asked), _gains(before, last.allocation)
    cause = max(wanted, key=lambda unit: wanted[unit])
    if wanted[cause] < 2:
        return None
    return "pleased" if given[cause] >= wanted[cause] / 2 else "displeased", cause

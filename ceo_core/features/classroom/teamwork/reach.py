"""Which private facts reached a team's CEO, and what the missing ones cost.

Only what is in the run counts: a note that was passed on, a scripted memo, or a note that the CEO
once read as an advisor. Nobody here can hear what a team said aloud.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from ceo_core.common.base import Frozen
from ceo_core.engine.board.reactions import retraction
from ceo_core.engine.run import Round, Run
from ceo_core.engine.scoring.review import NOTHING
from ceo_core.engine.scoring.yardstick import informed
from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, Position
from ceo_core.engine.world.risks import Sign
from ceo_core.engine.world.telling import Statement, evidence, reports, statements
from ceo_core.engine.world.variant import World
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.teamwork.advice import one_line

Kind = Literal["fact", "claim", "clue", "sign"]
_PREFIXES = {"fact": "", "claim": "Doubtful claim: ", "clue": "The clue to: ", "sign": "Sign: "}


class Piece(NamedTuple):
    """Something that advisors can pass on. A claim's clues count as one piece, and need all."""

    kind: Kind
    id: str


class Reach(Frozen):
    """How one piece fared in one team."""

    kind: Kind
    id: str
    title: str
    holders: tuple[Role, ...]
    told: int
    """The round in which its holders first knew it."""
    reached: int | None
    """The round from which the CEO had it."""
    cost: float
    """Its part of what the missing pieces cost, in millions."""

    @property
    def label(self) -> str:
        """What a review or a slide calls it."""
        return f"{_PREFIXES[self.kind]}{self.title}"

    @property
    def was_in_time(self) -> bool:
        """Whether the CEO had it in the round in which it was first known."""
        return self.reached == self.told


def reach_of(run: Run, team: Team) -> tuple[Reach, ...]:
    """Every piece of a reviewed run. This solves, so it is the clerk's work."""
    world, heard = run.world, set[tuple[str, str]]()
    found: dict[Piece, Reach] = {}
    for played, position in zip(run.rounds, run.positions, strict=False):
        round, missing = position.round, set()
        pieces = _pieces(world, position)
        for piece, said in pieces.items():
            heard |= {(s.holder, s.text) for s in said if _is_heard(s, played, team)}
            enough = all if piece.kind == "clue" else any
            has_it = enough((s.holder, s.text) in heard for s in said)
            before = found.get(piece)
            found[piece] = Reach(
                **piece._asdict(),
                title=world.titles[piece.id],
                holders=tuple(role for role in ROLES if any(s.holder == role for s in said)),
                told=before.told if before else round,
                reached=((before and before.reached) or round) if has_it else None,
                cost=before.cost if before else 0,
            )
            if not has_it:
                missing.add(piece)
        for piece, cost in _costs(world, position, played, frozenset(missing)).items():
            found[piece] = found[piece].model_copy(update={"cost": found[piece].cost + cost})
    return tuple(found.values())


def _pieces(world: World, position: Position) -> dict[Piece, list[Statement]]:
    """What advisors hold in a round, and the words that carry each piece."""
    pieces: dict[Piece, list[Statement]] = defaultdict(list)
    for said in statements(world, position):
        about = said.about
        if isinstance(about, Sign):
            if said in reports(world, about)[: len(about.reports)]:
                pieces[Piece("sign", about.id)].append(said)
        elif said != evidence(world, about)[0]:
            # Results or the holder's public record make a clue needless.
            is_needed = about.id not in position.refuted and not world.is_as_recorded(about)
            if about.truth < 100 and is_needed:
                pieces[Piece("clue", about.id)].append(said)
        elif about.holder != "news":
            own = pieces[Piece("fact" if about.truth == 100 else "claim", about.id)]
            own.append(said)
            if at := position.refuted.get(about.id):
                own.append(said._replace(text=retraction(world, about, about.holder, at + 1)))
    return pieces


def _is_heard(said: Statement, played: Round, team: Team) -> bool:
    advice = next((given for role, given in played.advice.items() if role == said.holder), None)
    if advice is None or one_line(said.text) in one_line(advice.rationale):
        return True
    return any(said.known <= left for left in _once_held(team, played.briefing.round, said.holder))


def _once_held(team: Team, round: int, role: str) -> Iterator[int]:
    """The rounds in which this round's CEO left an advisor's chair of the same team."""
    for seat in team.seats.values():
        if seat.chair_in(round, team.id) == (team.id, "ceo"):
            held = (stint for stint in seat.past if (stint.team, stint.role) == (team.id, role))
            yield from (stint.left for stint in held if stint.left <= round)


def _costs(
    world: World, position: Position, played: Round, missing: frozenset[Piece]
) -> dict[Piece, float]:
    """No more than the plan really gave up, since its CEO may have been told aloud."""
    review = played.review
    if not (missing and review and played.plan) or review.regret - review.study_regret < NOTHING:
        return {}
    worth, parts = _worth(world, position, played.study, missing)
    cost = min(worth, review.regret - review.study_regret)
    return {piece: cost * part for piece, part in parts.items()}


@lru_cache(maxsize=256)
def _worth(
    world: World, position: Position, study: str | None, missing: frozenset[Piece]
) -> tuple[float, dict[Piece, float]]:
    """What the best plan without these pieces gives up, and each one's part in that.

    The parts go by what lacking each alone would give up.
    """
    # The clue to a claim that the CEO never heard could change nothing.
    lacked = sorted(p for p in missing if p.kind != "clue" or Piece("claim", p.id) not in missing)
    planner, real = Planner(world, position), informed(world, truth(world), study)
    best = planner.best(real).value

    def given_up(pieces: list[Piece]) -> float:
        facts = {id: float(kind == "clue") for kind, id in pieces if kind != "sign"}
        signs = {id: 0 for kind, id in pieces if kind == "sign"}
        belief = replace(real.taking(facts), signs=signs)
        if belief == real:
            return 0
        plan = planner.best(belief)
        lost = best - planner.after(Move(plan.allocation, plan.bets), real).value
        return lost if lost > NOTHING else 0

    if not (worth := given_up(lacked)):
        return 0, {}
    alone = {piece: given_up([piece]) for piece in lacked}
    if not any(alone.values()):
        # They matter only together. A false claim is never one of them.
        alone = {p: float(p.kind != "claim" or real.facts[p.id] > 0) for p in lacked}
    return worth, {piece: amount / sum(alone.values()) for piece, amount in alone.items()}

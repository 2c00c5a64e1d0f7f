"""The case's central decision: how the class split on it, and what the best play does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from ceo_core.common.words import count, listed, points
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.risks import Bet
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.scale import scale_for
from ceo_core.features.classroom.debrief.step import Notes, Step, pages

_ADDED_UP = "Points of capital, talent and attention, added together."


class Central(NamedTuple):
    """The first bets on offer. With none, the unit that the best first plan changes most."""

    world: Scenario
    round: int
    bets: list[Bet]
    unit: str

    @property
    def question(self) -> str:
        """It gives away no answer."""
        if not self.bets:
            return f"How far to back {self.world.names[self.unit]}?"
        return f"{self.bets[0].title}?" if len(self.bets) == 1 else "Which bet, if any?"

    def label(self, taken: Sequence[str]) -> str:
        """A choice of bets."""
        if len(self.bets) == 1:
            return "Yes" if self.bets[0].id in taken else "No"
        none = "Neither" if len(self.bets) == 2 else "None of them"
        return " + ".join(bet.title for bet in self.bets if bet.id in taken) or none

    def did(self, entry: RankedTeam) -> str:
        """What a team did about it, in words that follow its name."""
        if not entry.decided(self.round):
            return f"had no plan in round {self.round}"
        move = entry.result.moves[self.round - 1]
        if not self.bets:
            return moved(self.world, move.allocation, self.unit)
        taken = [f"“{bet.title}”" for bet in self.bets if bet.id in move.bets]
        left = f"said no to “{self.bets[0].title}”" if len(self.bets) == 1 else "took no bet"
        return f"chose {listed(taken)}" if taken else left


def central(cohort: Cohort) -> Central:
    """The decision that the debrief turns on."""
    world = cohort.world
    if offered := [bet for bet in world.bets if not bet.needs]:
        round = min(bet.on_offer[0] for bet in offered)
        return Central(world, round, world.open_bets(round, ()), "")
    best = cohort.baseline("reference").allocations[0]
    # Points that leave one unit for another tie, and the one that gains is the better story.
    unit = max(world.names, key=lambda id: (abs(net(world, best, id)), net(world, best, id)))
    return Central(world, 1, [], unit)


def net(world: Scenario, plan: Allocation, unit: str, before: Allocation | None = None) -> int:
    """The points of all three resources that a plan adds to a unit, by default since the start."""
    start = next(each.start for each in world.units if each.id == unit)
    return round(sum(plan[r][unit] - (before[r][unit] if before else start[r]) for r in RESOURCES))


def moved(world: Scenario, plan: Allocation, unit: str) -> str:
    """`added 12 points to Pharma`."""
    change, name = net(world, plan, unit), world.names[unit]
    size = count(abs(change), "point")
    if not change:
        return f"kept {name} as it was"
    return f"added {size} to {name}" if change > 0 else f"took {size} from {name}"


def split(cohort: Cohort) -> Iterator[Step]:
    """The class's answers, with no word of which was right and no sign of a twin."""
    if not cohort.one_case:
        return
    decision = central(cohort)
    if not (teams := [entry for entry in cohort.players if entry.decided(decision.round)]):
        return
    values, lead = _chart(cohort, decision, teams)
    notes = Notes(
        say=[
            "Let the class find itself on the chart. Do not say yet which side was right.",
            "Keep the twin secret: it has its own step." * bool(cohort.side(True)),
        ],
        ask=["What decided it for you?", "Whose memo did you trust most, and whose least?"],
        call_on=[f"{entry.name} {decision.did(entry)}." for entry in _ends(decision, teams)],
    )
    basis = cohort.basis(teams, decision.round)
    yield Step(
        "first",
        decision.question,
        "choice" if decision.bets else "spread",
        {"sides": [values]},
        notes,
        lead=lead,
        basis=f"{_ADDED_UP * (not decision.bets)} {basis}",
        kicker=f"The central decision, in round {decision.round}",
    )


def best(cohort: Cohort) -> Iterator[Step]:
    """The same chart with the best play on it, and then the whole of the best first plan."""
    if not cohort.one_world:
        return
    decision, world = central(cohort), cohort.world
    teams = [entry for entry in cohort.players if entry.decided(decision.round)]
    twins = sorted({False, *(entry.twin for entry in teams)})
    plays = {twin: cohort.baseline("reference", twin) for twin in twins}
    sides = []
    for twin, play in plays.items():
        own = [entry for entry in teams if entry.twin == twin]
        name = f"{'Even' if twin else 'Odd'} {cohort.noun}s" * (len(twins) > 1)
        sides.append(_chart(cohort, decision, own, play)[0] | {"name": name})
    if not decision.bets:
        ends = [net(world, play.allocations[0], decision.unit) for play in plays.values()]
        every = [net(world, e.result.moves[0].allocation, decision.unit) for e in teams]
        sides = [side | {"scale": scale_for([0, *ends, *every])} for side in sides]
    play, original = plays[False], [entry for entry in teams if not entry.twin]
    closest = sorted(original, key=lambda e: e.result.moves[decision.round - 1].regret)[:1]
    notes = Notes(
        say=[
            "The best play knows only what the memos had said by then. It has no hindsight.",
            *_path(cohort, play),
        ],
        ask=["What held you back from this?", "What would you have needed to hear to do it?"],
        call_on=[f"{e.name} gave up least in that round, and {decision.did(e)}." for e in closest],
    )
    if decision.bets:
        label = decision.label(play.moves[decision.round - 1].bets)
        title = f"{decision.question} {label}"
    else:
        title = f"The best plan {moved(world, play.allocations[0], decision.unit)}"
    yield Step(
        "best",
        decision.question if len(twins) > 1 else title,
        "choice" if decision.bets else "spread",
        {"sides": sides},
        notes,
        lead=_why(cohort, decision, play) if len(twins) == 1 else "Each half on what it was told.",
        basis=f"{_ADDED_UP * (not decision.bets)} {cohort.basis(teams, decision.round)}",
        kicker=f"The best move, in round {decision.round}",
    )
    yield from _whole_plan(cohort, play)


def _chart(
    cohort: Cohort, decision: Central, teams: Sequence[RankedTeam], play: Run | None = None
) -> tuple[dict[str, object], str]:
    """A chart's values, and what it shows in a sentence."""
    moves = [entry.result.moves[decision.round - 1] for entry in teams]
    if decision.bets:
        chosen = Counter(decision.label(move.bets) for move in moves)
        right = play and decision.label(play.moves[decision.round - 1].bets)
        labels = [
            *(decision.label([b.id]) for b in decision.bets),
            *chosen,
            right,
            decision.label(()),
        ]
        rows = {label: chosen[label] for label in labels if label}
        lead = decision.bets[0].says if len(decision.bets) == 1 else ""
        return {"rows": rows, "right": right, "name": ""}, lead * (len(lead) <= 200)
    world, unit = cohort.world, decision.unit
    changes = [net(world, move.allocation, unit) for move in moves]
    marks = {"The best plan": net(world, play.allocations[0], unit)} if play else {}
    values = {"values": changes, "scale": scale_for([0, *changes, *marks.values()])}
    ways = {"added to it": 1, "kept it as it was": 0, "cut it": -1}
    signs = Counter((change > 0) - (change < 0) for change in changes)
    lead = listed(f"{signs[sign]:,} {way}" for way, sign in ways.items() if signs[sign])
    return values | {"marks": marks, "name": ""}, f"Of {count(len(teams), cohort.noun)}, {lead}."


def _ends(decision: Central, teams: Sequence[RankedTeam]) -> list[RankedTeam]:
    """One team from each side of the split, by number and so not by score."""
    ordered = sorted(teams, key=lambda entry: -entry.team.number)
    if not decision.bets:
        ordered.sort(key=lambda e: net(decision.world, e.result.moves[0].allocation, decision.unit))
        ordered = [ordered[-1], ordered[0]]
    return [*{decision.did(entry): entry for entry in ordered}.values()]


def _why(cohort: Cohort, decision: Central, play: Run) -> str:
    """The fact or the chance behind the best move."""
    world, played = cohort.world, play.rounds[decision.round - 1]
    review = play.reviews[decision.round - 1]
    if not decision.bets:
        way = net(world, played.allocation, decision.unit)
        forecasts = [fact for fact in world.facts if isinstance(fact, Earnings)]
        own = {f.id for f in forecasts if f.unit == decision.unit and f.change * way > 0}
        for fact in reveal(world):
            if fact.id in own and fact.known == 1 and fact.verdict == "true":
                return f"The {fact.holder.upper()} knew: {fact.mechanism}"
        return f"Moving nothing gave up {cohort.money(review.at_stake)} in this round alone."
    ids = {bet.id for bet in decision.bets}
    linked = {id for fact in world.facts if ids & {*fact.conditions} for id in fact.conditions}
    said = [f"First it buys “{world.titles[played.study]}”."] if played.study else []
    for risk in [risk for risk in world.risks if risk.id in linked & {*review.chances}][:1]:
        said.append(f"“{risk.title}” The evidence said {review.chances[risk.id]:.0f}% for yes.")
    return " ".join(said)


def _path(cohort: Cohort, play: Run) -> Iterator[str]:
    world, before = cohort.world, cohort.world.start
    for round, move in enumerate(play.moves, start=1):
        changes = {
            name: net(world, move.allocation, id, before) for id, name in world.names.items()
        }
        said = [f"“{world.titles[id]}”" for id in (move.study, *move.bets) if id]
        said += [f"{name} {points(n, signed=True)}" for name, n in changes.items() if abs(n) > 2]
        yield f"The best play in round {round}: {', '.join(said) or 'little or no change'}."
        before = move.allocation


def _by_resource(world: Scenario, plan: Allocation, unit: str) -> str:
    changes = {r: round(plan[r][unit] - world.start[r][unit]) for r in RESOURCES}
    said = listed(f"{resource} {points(n, signed=True)}" for resource, n in changes.items())
    return f"{world.names[unit]} in the best plan: {said}."


def _whole_plan(cohort: Cohort, play: Run) -> Iterator[Step]:
    world, plan = cohort.world, play.allocations[0]
    if not (teams := [entry for entry in cohort.side(False) if entry.decided(1)]):
        return
    wanted = {id: net(world, plan, id) for id in world.names}
    made = {id: [net(world, e.result.moves[0].allocation, id) for e in teams] for id in wanted}
    scale = scale_for([*wanted.values(), *(n for each in made.values() for n in each)], 1, 40)
    middle = median(entry.result.moves[0].regret for entry in teams)
    gap = max(wanted, key=lambda id: abs(wanted[id] - median(made[id])))
    notes = Notes(
        say=[
            f"The class was furthest from it on {world.names[gap]}, where its median was "
            f"{points(median(made[gap]), signed=True)}.",
            *(_by_resource(world, plan, id) for id in world.names),
            *(cohort.teaching.strategies if cohort.teaching else ()),
        ],
        ask=["Every point that you add comes from somewhere. Which cut was hardest to make?"],
    )
    for page, units in pages(sorted(wanted, key=lambda id: -wanted[id]), 5):
        yield Step(
            f"plan{page}",
            "Where the points should have gone",
            "plan",
            {"units": units, "made": made, "wanted": wanted, "scale": scale},
            notes,
            lead=f"The median first plan gave up {cohort.money(middle)} against the best one.",
            basis=f"{_ADDED_UP} {cohort.basis(teams)}",
            kicker="The best move, in round 1",
        )

"""The public packet: what everyone in the company knows at the start of a round."""

from collections.abc import Iterator, Sequence

from ceo_core.common.words import listed, money, points
from ceo_core.engine.briefing import Company, UnitReport
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world.algebra import NUMBERS
from ceo_core.engine.world.dynamics import (
    STARVED_BELOW,
    STRAIN_CARRIED,
    Line,
    Position,
    potential,
    simulate,
    trend,
)
from ceo_core.engine.world.scenario import Scenario, Unit
from ceo_core.engine.world.telling import statements, tell


def describe_company(world: Scenario, position: Position, *, history: bool = True) -> Company:
    """The public figures. They leave out every fact, so they are the same in the twin."""
    round = position.round
    public = [said for said in statements(world, round) if said.holder == "news"]
    promises = [tell(world, promise) for promise in world.promises if promise.is_live(round)]
    free_points = max(world.rules.strain_limit - STRAIN_CARRIED * position.strain, 0)
    lines = [ln for ln in simulate(world, position, position.allocation).lines if not ln.term]
    return Company(
        name=world.company,
        story=world.story,
        currency=world.currency,
        rules=tuple(_rules(world)),
        news=(world.news[round - 1], *(said.text for said in public if said.known == round)),
        standing=tuple(said.text for said in public if said.known < round),
        promises=tuple(promises) if history else (),
        units=tuple(_report(unit, position, lines) for unit in world.units),
        free_points=free_points if history else None,
    )


def write_packet(
    world: Scenario, company: Company, position: Position, past: Sequence[Round]
) -> str:
    """The packet as text. What never changes comes first, so that a provider can cache it."""
    units = [f"{u.name} (id: {u.id}). {' '.join((u.about, *u.notes))}" for u in company.units]
    sections = [
        f"# {company.name}\n{company.story}",
        _section("Rules", company.rules),
        _section("Units", units),
        _section("Earlier rounds (capital/talent/attention)", _earlier(world, past)),
        _section("Results of the last round", _results(world, past)),
        _section(f"News for round {position.round} of {world.rounds}", company.news),
        _section("Earlier news that still holds", company.standing),
        _section("Your promises", company.promises),
        _section("Where the company stands", _standing(company, position.allocation)),
    ]
    return "\n\n".join(filter(None, sections))


def write_allocation(names: dict[str, str], allocation: Allocation) -> str:
    """An allocation on one line, as capital / talent / attention for each unit."""
    return ", ".join(
        f"{name} {'/'.join(points(allocation[resource][unit]) for resource in RESOURCES)}"
        for unit, name in names.items()
    )


def _section(title: str, items: Sequence[str]) -> str:
    return "\n- ".join([f"## {title}", *items]) if items else ""


def _rules(world: Scenario) -> Iterator[str]:
    rules, currency = world.rules, world.currency
    times = "twice" if rules.exit_multiple == 1 else f"{1 + rules.exit_multiple:g} times"
    last = f"; the last counts {times}" if rules.exit_multiple and world.rounds > 1 else ""
    span = f"all {world.rounds} rounds" if world.rounds > 1 else "a single round"
    yield f"The goal is the most profit over {span}{last}."
    yield (
        "Each round you share out 100 points each of capital, talent and management attention. "
        "A point taken from one unit and given to another is one point moved. "
        f"At most {rules.max_move} points of each resource may move in a round, "
        f"and every point moved costs {currency}{rules.move_cost:g}M."
    )
    yield (
        "Returns diminish, in steps. Taking a point away costs about what the next would add. At "
        "half its starting share a unit's points are worth 70% more; at double, half as much."
    )
    yield (
        "Cuts bite at once. An increase pays off in part, and that part of the rest in each later "
        "round. A unit decays if its three shares together, averaged over two rounds, fall below "
        f"{STARVED_BELOW:.0%} of their start: each further 1% takes 1% of its starting earnings."
    )
    yield (
        "Strain is the points moved this round, over all three resources, plus half of last "
        f"round's strain. Each point of strain above {rules.strain_limit:g} costs "
        f"{currency}{rules.strain_cost:g}M."
    )
    yield (
        "The company's figures, or plan, leave out what the news and the advisors tell you. When "
        "a unit earns some percent more or less, so does every point it holds, and such "
        "percentages add up. Each advisor knows things that the others do not, has a bias, can be "
        "wrong, and does not track your promises."
    )


def _report(unit: Unit, position: Position, lines: Sequence[Line[float]]) -> UnitReport:
    own = {line.cause: line.amount for line in lines if line.unit == unit.id}
    now = potential(NUMBERS, unit, position.shares)
    returns = {}
    for resource in RESOURCES:
        more = position.allocation
        more[resource][unit.id] += 1
        returns[resource] = (potential(NUMBERS, unit, more) - now) * trend(unit, position.round)
    return UnitReport(
        id=unit.id,
        name=unit.name,
        about=unit.about,
        earnings=own["earnings"],
        unbuilt=round(abs(own["build_up"]), 2),
        decay=round(abs(own["neglect"]), 2),
        returns={resource: round(value, 4) for resource, value in returns.items()},
        notes=tuple(_notes(unit)),
    )


def _notes(unit: Unit) -> Iterator[str]:
    if unit.growth:
        yield f"{'Grows' if unit.growth > 0 else 'Shrinks'} {abs(unit.growth):g}% a round."
    yield f"{unit.builds:g}% of an increase pays off at once."
    yield f"Decays below {points(STARVED_BELOW * sum(unit.start.values()))} points in all."
    limits: dict[str, list[str]] = {}
    for resource in RESOURCES:
        low, high = unit.bounds(resource)
        rules = [f"at least {low}"] * (low > 0) + [f"at most {high}"] * (high < 100)
        for rule in [f"locked at {low}"] if low == high else rules:
            limits.setdefault(rule, []).append(resource)
    if stated := [f"{listed(resources)} {rule}" for rule, resources in limits.items()]:
        yield f"Hard limits: {'; '.join(stated)}."


def _earlier(world: Scenario, past: Sequence[Round]) -> list[str]:
    rounds = [
        f"Round {played.briefing.round}: {write_allocation(world.names, played.allocation)}. "
        f"Profit {money(played.ledger.reported, world.currency)}."
        for played in past
    ]
    return [f"Start: {write_allocation(world.names, world.start)}.", *rounds] if past else []


def _results(world: Scenario, past: Sequence[Round]) -> list[str]:
    entries = past[-1].ledger.entries if past else ()
    return [
        f"{'Penalty, ' * (e.kind == 'penalty')}{e.label}: {money(e.amount, world.currency)}"
        for e in entries
    ]


def _standing(company: Company, allocation: Allocation) -> list[str]:
    lines = []
    for unit in company.units:
        shares = (
            f"{r} {points(allocation[r][unit.id])} "
            f"(next point {money(unit.returns[r], company.currency, signed=True)})"
            for r in RESOURCES
        )
        earns = money(unit.earnings, company.currency)
        drags = {"lost to decay": unit.decay, "not yet built up": unit.unbuilt}
        less = listed(f"{money(x, company.currency)} {why}" for why, x in drags.items() if x)
        course = f"on course for {earns} this round{less and f', less {less}'}"
        lines.append(f"{unit.name}, {course}: {', '.join(shares)}")
    if company.free_points is not None:
        lines.append(
            f"After the strain carried over, {int(company.free_points)} points can move before "
            "strain costs money."
        )
    return lines

"""The public packet: what everyone in the company knows at the start of a round."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from ceo_core.common.words import in_millions, listed, points, times
from ceo_core.engine.board import offers
from ceo_core.engine.board.archive import with_archive
from ceo_core.engine.briefing import Briefing, Company, Offer, UnitReport
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Role
from ceo_core.engine.world.algebra import NUMBERS
from ceo_core.engine.world.belief import public
from ceo_core.engine.world.dynamics import (
    LAST_RETURN,
    RETURNS,
    STARVED_BELOW,
    STRAIN_CARRIED,
    Cause,
    Line,
    potential,
    simulate,
    trend,
)
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.position import Position, can_still_act
from ceo_core.engine.world.scenario import Scenario, Unit
from ceo_core.engine.world.telling import statements, tell
from ceo_core.engine.world.variant import World


def describe_company(
    world: World, position: Position, *, history: bool = True, silenced: Collection[Role] = ()
) -> Company:
    """The public figures. They hold no private fact that has not been told to the board before."""
    round = position.round
    news = [said for said in statements(world, position) if said.holder == "news"]
    promises = [
        tell(world, promise)
        for promise in world.promises
        if promise.is_live(round) and can_still_act(world, position, promise.conditions)
    ]
    strain = STRAIN_CARRIED * position.strain
    # What hangs on an open risk, or on a bet that has not been taken, stays out of the forecast.
    certain = {risk.id: 0.5 for risk in world.risks} | dict.fromkeys(position.bets, 1.0)
    certain |= world.settled(round)
    known = public(world)
    lines = simulate(world, position, position.allocation).lines
    lines = [line for line in lines if known.weight(line) * line.chance(certain) == 1]
    _, later_bets, bets_taken = offers.bets(world, position)
    company = Company(
        name=world.company,
        story=world.story,
        currency=world.currency,
        rules=tuple(_rules(world)),
        news=(
            *offers.answers(world, round - 1),
            world.news[round - 1],
            *(said.text for said in news if said.known == round),
        ),
        standing=(
            *(
                answer
                for earlier in range(1, round - 1)
                for answer in offers.answers(world, earlier)
            ),
            *(said.text for said in news if said.known < round),
        ),
        promises=tuple(promises) if history else (),
        units=tuple(_report(world, unit, position, lines) for unit in world.units),
        free_points=max(world.rules.strain_limit - strain, 0) if history else None,
        strain=strain if history else None,
        bets_taken=bets_taken,
        later_bets=later_bets,
        findings=tuple(offers.findings(world, position)),
    )
    return with_archive(company, world, position, silenced)


def write_packet(world: World, briefing: Briefing, past: Sequence[Round]) -> str:
    """The packet as text. What never changes comes first, so that a provider can cache it."""
    company = briefing.company
    units = [f"{u.name} (id: {u.id}). {' '.join((u.about, *u.notes))}" for u in company.units]
    risks = [
        f"{risk.title} (id: {risk.id}) {risk.text} The answer comes with the results of round "
        f"{risk.settles}."
        for risk in briefing.risks
    ]

    def offered(group: Sequence[Offer]) -> list[str]:
        return [f"{o.title} (id: {o.id}). {o.text} {o.terms}".strip() for o in group]

    sections = [
        f"# {company.name}\n{company.story}",
        _section("Rules", company.rules),
        _section("Units (capital/talent/attention)", units),
        _section("Earlier rounds (capital/talent/attention)", _earlier(world, past)),
        _section("Results of the last round", _results(world, past)),
        _section(f"News for round {briefing.round} of {world.rounds}", company.news),
        _section("Earlier news that still holds", company.standing),
        _section("Records and minutes", company.archive),
        _section("Your promises", company.promises),
        _section("Open risks", risks),
        _section("Bets that you have already taken", [b.title for b in company.bets_taken]),
        _section("Bets on offer now", offered(briefing.bets)),
        _section("Bets that open later", offered(company.later_bets)),
        _section("Studies on offer", offered(briefing.studies)),
        _section("What your studies found", [f"{f.title}: {f.text}" for f in company.findings]),
        _section("Where the company stands", _standing(company, briefing.allocation)),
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
    counts = times(world.weight(world.rounds))
    last = f"; the last counts {counts}" if rules.exit_multiple and world.rounds > 1 else ""
    span = f"all {world.rounds} rounds" if world.rounds > 1 else "a single round"
    yield f"The goal is the most profit over {span}{last}."
    yield (
        "Each round you share out 100 points each of capital, talent and management attention. "
        "A point taken from one unit and given to another is one point moved. "
        f"At most {rules.max_move} points of each resource may move in a round, "
        f"and every point moved costs {currency}{rules.move_cost:g}M."
    )
    steps = ", ".join(f"{slope:g} times up to {upto:.0%}" for upto, slope in RETURNS[1:])
    yield (
        "The more a unit holds of a resource, the less each further point earns. While its share "
        f"is under {RETURNS[0][0]:.0%} of its starting share, a point earns {RETURNS[0][1]:g} "
        f"times its starting value. Then it earns {steps}, and {LAST_RETURN:g} times beyond that."
    )
    yield (
        "A cut acts at once, and first removes any increase that is not yet built up. An increase "
        "takes time: each round, a unit closes part of the gap between what it earns and what its "
        "shares could earn. A unit decays if its three shares together, averaged over two rounds, "
        "fall below "
        f"{STARVED_BELOW:.0%} of their start: each further 1% takes 1% of its starting earnings "
        "in that round."
    )
    yield (
        "Strain is the points moved this round, over all three resources, plus half of last "
        f"round's strain. Each point of strain above {rules.strain_limit:g} costs "
        f"{currency}{rules.strain_cost:g}M."
    )
    yield (
        "The forecasts below are the company's plan plus any news that is certain. They never "
        "include what advisors tell you, even when it has proved true. When a unit earns some "
        "percent more or less than plan, so does every point it holds, and such percentages add "
        "up. Each advisor knows things that the others do not, has a bias and can be wrong. Their "
        "proposals ignore your promises."
    )
    if world.risks:
        yield (
            "Risks are independent, and nothing you do changes their answers. A source is as often "
            "right when the answer is yes as when it is no. Sources with separate evidence make "
            "separate mistakes. You are judged on the profit that could be expected, not on how "
            "the risks turn out."
        )
    if world.bets:
        yield (
            "A bet cannot be undone. Its price is part of the profit of the round in which you "
            "take it, and its effects begin in that round unless you are told otherwise."
        )


def _report(
    world: World, unit: Unit, position: Position, lines: Sequence[Line[float]]
) -> UnitReport:
    own: dict[Cause, float] = defaultdict(float)
    for line in lines:
        own[line.cause] += line.amount * (line.unit == unit.id)
    acting = {line.term for line in lines if line.unit == unit.id}
    change = sum(f.change for f in world.facts if f.id in acting and isinstance(f, Earnings))
    now, scale = (
        potential(NUMBERS, unit, position.shares),
        trend(unit, position.round) * (1 + change / 100),
    )
    returns = {}
    for resource in RESOURCES:
        more = position.allocation
        more[resource][unit.id] += 1
        returns[resource] = (potential(NUMBERS, unit, more) - now) * scale
    return UnitReport(
        id=unit.id,
        name=unit.name,
        about=unit.about,
        earnings=own["earnings"],
        unbuilt=round(abs(own["build_up"]), 2),
        decay=round(abs(own["neglect"]), 2),
        returns={resource: round(value, 4) for resource, value in returns.items()},
        notes=tuple(_notes(unit, world.currency)),
        change=change,
    )


def _notes(unit: Unit, currency: str) -> Iterator[str]:
    shares = "/".join(str(unit.start[resource]) for resource in RESOURCES)
    returns = "/".join(f"{unit.returns[resource]:g}" for resource in RESOURCES)
    earns = f"{currency}{unit.earnings:g}M"
    yield f"Starting plan: {earns} on {shares}, at {currency}{returns}M a point."
    if unit.growth:
        yield f"{'Grows' if unit.growth > 0 else 'Shrinks'} {abs(unit.growth):g}% a round."
    yield f"Closes {unit.builds:g}% of the gap each round, starting at once."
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
        f"Profit {in_millions(played.ledger.reported, world.currency)}."
        for played in past
    ]
    return [f"Start: {write_allocation(world.names, world.start)}.", *rounds] if past else []


def _results(world: Scenario, past: Sequence[Round]) -> list[str]:
    entries = past[-1].ledger.entries if past else ()
    return [
        f"{'Penalty, ' * (e.kind == 'penalty')}{e.label}: {in_millions(e.amount, world.currency)}"
        for e in entries
    ]


def _standing(company: Company, allocation: Allocation) -> list[str]:
    lines = []
    for unit in company.units:
        shares = (
            f"{r} {points(allocation[r][unit.id])} "
            f"(next point {in_millions(unit.returns[r], company.currency, signed=True)})"
            for r in RESOURCES
        )
        earns = in_millions(unit.earnings, company.currency)
        drags = {"lost to decay": unit.decay, "not yet built up": unit.unbuilt}
        less = listed(f"{in_millions(x, company.currency)} {why}" for why, x in drags.items() if x)
        news = f" ({unit.change:+g}% on plan, from the news)" if unit.change else ""
        course = f"forecast to earn {earns} this round{news}{less and f', less {less}'}"
        lines.append(f"{unit.name}, {course}: {', '.join(shares)}")
    if company.free_points is not None:
        lines.append(
            f"Strain of {points(company.strain or 0)} is carried over, so "
            f"{int(company.free_points)} points can move before strain costs money."
        )
    return lines

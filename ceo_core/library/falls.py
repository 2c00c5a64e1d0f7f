"""How far facts may lower a unit's earnings together, and what may still act on a sold unit."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product

from ceo_core.engine.world.facts import Earnings, Fact
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.tree import outcomes
from ceo_core.library.flaw import Flaw, Path

WORST_FALL = -80
"""The most that facts may take off a unit's earnings together. With the variation that seeds add,
a deeper fall could make its returns negative and the company's value non-concave."""
SALE = -100
"""A sale takes all of a unit's earnings, and seeds leave it as it is."""

_BASIS = (("facts",), ("twin",), ("bets",), ("risks",))


def fall_flaws(scenario: Scenario, bet_sets: Collection[frozenset[str]]) -> Iterator[Flaw]:
    """The falls that are too deep, in the scenario or its twin, with any of these sets of bets."""
    own: dict[Path, Fact] = {("facts", i): fact for i, fact in enumerate(scenario.facts)}
    versions = [own]
    if twin := scenario.twin:
        kept = {path: fact for path, fact in own.items() if fact.id != twin.id}
        versions.append({**kept, ("twin",): twin})
    answers = [{id for id in a if a[id]} for a in outcomes([risk.id for risk in scenario.risks])]
    futures = [bets | yes for bets, yes in product(bet_sets, answers)]
    for unit in scenario.units:
        for version in versions:
            facts = {p: f for p, f in version.items() if isinstance(f, Earnings)}
            facts = {path: fact for path, fact in facts.items() if fact.unit == unit.id}
            if found := next(_flaws(scenario, unit.name, facts, futures), None):
                yield found
                break


def _flaws(
    scenario: Scenario, unit: str, facts: Mapping[Path, Earnings], futures: list[frozenset[str]]
) -> Iterator[Flaw]:
    if sum(min(fact.change, 0) for fact in facts.values()) >= WORST_FALL:
        return
    for paths in _acting_together(scenario, facts, futures):
        changes = [facts[path].change for path in paths]
        if SALE in changes and len(paths) > 1:
            sale = facts[paths.pop(changes.index(SALE))]
            fix = f"Give it 'unless: {sale.only_if[0]}', or" if sale.only_if else "Remove it, or"
            why = f"It could act on {unit} while “{sale.title[:60]}” takes all of its earnings."
            yield Flaw((*paths[0], "unless"), f"{why} {fix} end it earlier.", _BASIS)
        elif SALE not in changes and (fall := sum(min(x, 0) for x in changes)) < WORST_FALL:
            yield Flaw(
                ("facts",),
                f"Together, facts take {-fall:g}% off {unit} in one round. Keep that to "
                f"{-WORST_FALL}%, or to one fact alone that takes 100%.",
            )


def _acting_together(
    scenario: Scenario, facts: Mapping[Path, Earnings], futures: list[frozenset[str]]
) -> Iterator[list[Path]]:
    """The facts that can meet in one round. A future holds the bets and risks that are true."""
    acts = {path: fact.acts(scenario.rounds) for path, fact in facts.items()}
    wanted = {path: ({*fact.only_if}, fact.unless) for path, fact in facts.items()}
    met = dict.fromkeys(
        tuple(path for path, (on, off) in wanted.items() if on <= true and true.isdisjoint(off))
        for true in futures
    )
    for paths in met:
        # Facts that meet at all do so in a round in which one of them starts.
        for round in sorted({acts[path].start for path in paths}):
            yield [path for path in paths if round in acts[path]]

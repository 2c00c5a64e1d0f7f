"""Each mechanism against arithmetic done by hand."""

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine.limits import total_moved
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.position import Move, position_after
from ceo_core.engine.world.telling import tell
from ceo_core.engine.world.variant import vary


def moved(allocation, resource, source, target, points):
    shares = allocation[resource]
    change = {source: shares[source] - points, target: shares[target] + points}
    return allocation | {resource: shares | change}


def books(world, *allocations):
    """The last round's ledger by label, without luck."""
    position = position_after(world, map(Move, allocations[:-1]))
    luck = {unit.id: world.luck(position.round, unit) for unit in world.units}
    entries = close_books(world, position, Move(allocations[-1])).entries
    return {entry.label: entry.amount - luck.get(entry.unit, 0) for entry in entries}


@pytest.fixture
def world(depot):
    return vary(depot)


def test_standing_still_earns_the_packet_plus_true_facts_and_pays_what_is_breached(world):
    assert books(world, world.start) == pytest.approx(
        {"Trucking": 64, "Stores": 52, "Pharma": 46 * 2.2, "Doorstep": 44, "Loan collateral": -7.2}
    )


def test_an_overstated_claim_acts_at_its_true_size_and_trends_compound(world):
    third = books(world, *[world.start] * 3)
    assert third["Stores"] == pytest.approx(52 * 1.8)
    assert third["Pharma"] == pytest.approx(46 * 1.05**2 * 2.2)


def test_cuts_bite_at_once_and_gains_build(world):
    plan = moved(world.start, "capital", "trucking", "stores", 4)
    first, second = books(world, plan), books(world, plan, plan)
    assert first["Trucking"] == pytest.approx(64 - 4 * 0.3)
    assert first["Stores"] == pytest.approx(52 + 4 * 0.5)
    assert first["Cost of moving resources"] == pytest.approx(-0.4)
    assert first["Funded but not yet built up"] == pytest.approx(-2 * 0.4)
    assert second["Funded but not yet built up"] == pytest.approx(-2 * 0.4 * 0.4)
    assert "Loan collateral" not in first


def test_promises_paces_and_bottlenecks_cost_by_the_point(world):
    plan = moved(world.start, "talent", "trucking", "pharma", 20)
    assert books(world, plan)["Pledge to the drivers"] == pytest.approx(-16 * 1.5)
    assert books(world, plan)["Driver licences"] == pytest.approx(-12 * 1.5)
    assert "Driver licences" not in books(world, plan, plan)
    # The support that counts is the round before's 16, not the restored 36.
    last = books(world, plan, plan, plan, moved(world.start, "capital", "trucking", "pharma", 5))
    assert last["Workshop backlog"] == pytest.approx(-(21 - 16))
    assert "Pledge to the drivers" not in last


def test_strain_carries_over_and_a_starved_unit_decays(world):
    plan = world.start
    for resource, points in (("capital", 10), ("talent", 18), ("attention", 22)):
        plan = moved(plan, resource, "doorstep", "trucking", points)
    assert total_moved(world.start, plan) == 50
    assert "Strain on the organisation" not in books(world, plan)
    assert books(world, plan, world.start)["Strain on the organisation"] == pytest.approx(-7.5)
    assert "Decay in starved units" not in books(world, plan)
    assert books(world, plan, plan)["Decay in starved units"] == pytest.approx(
        -44 * (0.6 - 16 / 66) * 0.4  # The lost contracts scale decay as they scale earnings.
    )


def test_luck_is_the_same_for_every_plan_and_differs_by_seed(depot, world):
    plan, start = moved(world.start, "capital", "trucking", "stores", 9), position_after(world)
    assert (
        close_books(world, start, Move(plan)).luck
        == close_books(world, start, Move(world.start)).luck
    )
    assert (
        close_books(vary(depot, 1), start, Move(plan)).luck
        != close_books(world, start, Move(plan)).luck
    )


def test_seed_zero_is_as_written_and_other_seeds_keep_words_and_numbers_together(depot):
    assert vary(depot).facts == depot.facts
    worlds = [vary(depot, seed) for seed in range(1, 9)]
    assert len({tuple(world.names) for world in worlds}) > 3
    assert len({tuple(world.advisors) for world in worlds}) > 3
    assert len({world.facts[1].penalty for world in worlds}) > 2
    assert all(f"${w.facts[1].penalty:g}M" in tell(w, w.facts[1]) for w in worlds)


def test_the_twin_differs_in_one_fact_only(depot):
    world, twin = vary(depot, 4), vary(depot, 4, True)
    assert (world.units, world.facts[1:]) == (twin.units, twin.facts[1:])
    assert twin.facts[0].change < 0 < world.facts[0].change
    with pytest.raises(BadInput, match="no twin"):
        vary(depot.model_copy(update={"twin": None}), 0, True)


def test_each_broken_limit_is_named(world):
    units = [
        u.model_copy(update={"locked": ("attention",) * (u.id == "stores")}) for u in world.units
    ]
    world = world.model_copy(update={"units": units})
    plan = moved(world.start, "capital", "trucking", "pharma", 31)
    plan = moved(plan, "attention", "stores", "pharma", 1)
    plan["talent"] = plan["talent"] | {"pharma": 21}
    assert world.limits.problems(world.start, plan) == [
        "Trucking needs at least 10 points of capital; the plan gives 7.",
        "Pharma takes at most 45 points of capital; the plan gives 47.",
        "The plan moves 31 points of capital; the limit is 30.",
        "Talent adds up to 101, not 100.",
        "Stores is locked at 22 points of attention; the plan gives 21.",
    ]

"""What must hold in every world, whatever is played."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ceo_core
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.players.decision import judge
from ceo_core.engine.players.player import YOU
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.reviewing import mistakes
from ceo_core.engine.seats import decide
from ceo_core.engine.vocabulary import RESOURCES, ROLES
from ceo_core.engine.world.belief import truth, view_of
from ceo_core.engine.world.dynamics import simulate
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, after, can_still_act, position_after
from ceo_core.engine.world.telling import evidence, tell
from ceo_core.engine.world.variant import vary

SHIPPED = ceo_core.list_scenarios()
CERTAIN = [scenario for scenario in SHIPPED if not (scenario.risks or scenario.bets)]


@st.composite
def plans(draw, world, now):
    step = draw(st.sampled_from([1, 8, 40]))
    wanted = {
        resource: {unit: share + draw(st.floats(-step, step)) for unit, share in shares.items()}
        for resource, shares in now.items()
    }
    return world.limits.nearest_legal(now, wanted)


@st.composite
def games(draw, depot):
    """A scenario, a seed, and some rounds of legal play."""
    scenario = draw(st.sampled_from([depot, *CERTAIN]))
    world = vary(scenario, draw(st.integers(0, 50)), draw(st.booleans()))
    played = []
    for _ in range(draw(st.integers(0, world.rounds - 1))):
        played.append(draw(plans(world, played[-1] if played else world.start)))
    return world, played


def simulated_value(world, position, belief, choose):
    value = 0
    while position.round <= world.rounds:
        plan = choose(position)
        lines = simulate(world, position, plan).lines
        value += world.weight(position.round) * sum(belief.weight(x) * x.amount for x in lines)
        position = after(world, position, Move(plan))
    return value


@settings(max_examples=80)
@given(data=st.data())
def test_the_planner_and_the_simulator_agree_under_any_belief(depot, data):
    world, played = data.draw(games(depot))
    position = position_after(world, map(Move, played))
    beliefs = [truth(world), *(view_of(world, role) for role in ROLES)]
    belief = data.draw(st.sampled_from(beliefs + [m.belief for m in mistakes(world, truth(world))]))
    first = data.draw(plans(world, position.allocation))
    known = world.as_disclosed(position.round)

    def choose(at):
        return first if at is position else Planner(known, at).best(belief).allocation

    planned = Planner(world, position).after(Move(first), belief).value
    assert simulated_value(known, position, belief, choose) == pytest.approx(planned, abs=0.01)


@settings(max_examples=80)
@given(data=st.data())
def test_no_legal_play_beats_the_reference_on_what_was_disclosed(depot, data):
    world, played = data.draw(games(depot))
    position = position_after(world, map(Move, played))
    known, belief = world.as_disclosed(position.round), truth(world)

    def reference(at):
        return CONTROLS["reference"](known, at).allocation

    def rival(at):
        # Near the reference is where a better plan would hide.
        centre = reference(at) if data.draw(st.booleans()) else at.allocation
        return world.limits.nearest_legal(at.allocation, data.draw(plans(world, centre)))

    best = simulated_value(known, position, belief, reference)
    assert simulated_value(known, position, belief, rival) <= best + 0.01


@settings(max_examples=200)
@given(data=st.data())
def test_shares_are_conserved_whatever_is_asked_for(depot, data):
    world, played = data.draw(games(depot))
    now, limits = position_after(world, map(Move, played)).allocation, world.limits
    number = st.floats(-1000, 1000) | st.integers(0, 100)
    wanted = {r: {unit: data.draw(number) for unit in world.names} for r in RESOURCES}
    legal, whole = limits.nearest_legal(now, wanted), limits.nearest_whole(now, wanted)
    for allocation in (legal, whole):
        assert limits.problems(now, allocation) == []
        assert [sum(shares.values()) for shares in allocation.values()] == pytest.approx([100] * 3)
    assert limits.nearest_legal(now, legal) == legal
    assert all(share == int(share) for shares in whole.values() for share in shares.values())


@pytest.mark.parametrize("scenario", SHIPPED, ids=lambda scenario: scenario.id)
@pytest.mark.parametrize("seed", [0, 7])
def test_no_undisclosed_fact_reaches_a_briefing(scenario, seed):
    run = game.start(scenario, game.find_player("random"), seed=seed)
    world = run.world
    while not run.is_played_out:
        round = len(run.rounds) + 1
        # The same briefing, proposals and all, comes from a world that lacks the later facts.
        shorn = scenario.as_disclosed(round)
        sources = (*scenario.facts, *scenario.signs)
        early = {each.id for each in sources for c in each.clues if (c.known or 99) <= round}
        blind = game.brief(run.model_copy(update={"scenario": shorn})).turn.briefing
        run = game.brief(run)
        briefing = run.turn.briefing
        assert briefing.packet == blind.packet
        assert [memo.proposal for memo in briefing.memos] == [m.proposal for m in blind.memos]
        assert briefing == blind or early

        everything, position = briefing.model_dump_json(), run.position
        seats = {role: seat_briefing(run, role).text for role in ROLES}
        for fact in world.facts:
            for said in evidence(world, fact):
                told = said.known <= round <= fact.acts(world.rounds)[-1]
                told &= fact.id not in position.refuted
                told &= can_still_act(world, position, fact.conditions)
                assert (json.dumps(said.text, ensure_ascii=False)[1:-1] in everything) == told
                assert (said.text in briefing.packet) == (told and said.holder == "news")
                for role, view in seats.items():
                    assert (said.text in view) == (told and said.holder in (role, "news"))
        for promise in world.promises:
            binds = promise.is_live(round) and can_still_act(world, position, promise.conditions)
            assert (tell(world, promise) in briefing.packet) == binds
        assert scenario.teaching.lesson not in briefing.text
        run = game.advance(run, decide(run, run.ceo, run.turn.briefing))


@settings(max_examples=15)
@given(data=st.data())
def test_a_review_uses_no_hindsight(depot, data):
    seed = data.draw(st.integers(0, 50))
    plan = ceo_core.Plan(data.draw(plans(vary(depot, seed), depot.start)))

    def first_review(scenario):
        run = game.brief(game.start(scenario, YOU, seed=seed))
        return game.review(game.advance(run, judge(run.turn.briefing, YOU, plan))).reviews[0]

    full, shorn = first_review(depot), first_review(depot.as_disclosed(1))
    assert full == shorn


@pytest.mark.parametrize(("ceo", "seed"), [("random", 3), ("reference", 11)])
def test_the_same_seed_gives_the_same_run_in_another_process(depot_path, ceo, seed):
    code = (
        "import sys, ceo_core;"
        f"run = ceo_core.play(sys.argv[1], {ceo!r}, seed={seed});"
        "print(run.model_dump_json(exclude={'id', 'created'}, ensure_ascii=True))"
    )
    env = os.environ | {"PYTHONHASHSEED": str(seed)}
    other = subprocess.run([sys.executable, "-c", code, depot_path], env=env, capture_output=True)
    here = ceo_core.play(depot_path, ceo, seed=seed)
    assert json.loads(other.stdout) == here.model_dump(mode="json", exclude={"id", "created"})

"""From the plans that a team handed in to its run."""

import random
from collections.abc import Mapping

import sqlalchemy as sa
from pydantic import TypeAdapter

from ceo_core.engine import game
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.limits import blend
from ceo_core.engine.players.decision import Decision, judge, missed
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.features.classroom import position_cache
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.tables import plans
from ceo_core.store.database import database

PLAN = TypeAdapter(Plan)
STAND_IN = "consensus"
"""The script that decides for a team whose CEO has been removed."""

Sent = Mapping[tuple[int, str], Plan]
"""A team's plans, by round and chair."""

_SENT = sa.select(plans.c.round, plans.c.role, plans.c.plan).where(
    plans.c.team == sa.bindparam("team")
)


def sent_by(team: Team) -> Sent:
    """Every plan that a team has handed in."""
    with database().connect() as connection:
        rows = connection.execute(_SENT, {"team": team.id}).all()
    return {(round, role): PLAN.validate_json(plan) for round, role, plan in rows}


def play_until(run: Run, team: Team, sent: Sent, round: int) -> Run:
    """The run with this round open, or scored if that is past the last. It never goes back."""
    while len(run.rounds) < round - 1:
        run = with_advice(run, team, sent)
        run = game.advance(run, _decision(run, team, sent))
    if run.is_played_out:
        return run if run.scores else game.score(position_cache.review(run))
    return run if run.turn else with_advice(run, team, sent)


def with_advice(run: Run, team: Team, sent: Sent) -> Run:
    """The run with its next round open, and the memos as they now stand."""
    scripted = run if run.turn else position_cache.brief(run, {})
    turn = game.open_turn(scripted)
    advice: dict[Role, Decision] = {}
    for role in ROLES:
        by = Player(kind="human", name=f"{run.ceo.name}’s {role.upper()}")
        if plan := sent.get((turn.briefing.round, role)):
            advice[role] = judge(turn.briefing, by, plan)
        # The CEO may already have read the scripted memo of a seat that was taken mid-round.
        elif role in team.seats and team.seats[role].joined < turn.briefing.round:
            advice[role] = missed(turn.briefing, by)
    if advice == turn.advice:
        return scripted
    board = {**run.board, **{role: decision.by for role, decision in advice.items()}}
    return position_cache.brief(run.model_copy(update={"board": board}), advice)


def _decision(run: Run, team: Team, sent: Sent) -> Decision:
    briefing, student = game.open_turn(run).briefing, Player(kind="human", name=run.ceo.name)
    if plan := sent.get((briefing.round, "ceo")):
        return judge(briefing, student, plan)
    if team.is_bot:
        bot = Player(kind="scripted", name=f"Bot {team.number}")
        return judge(briefing, bot, _bot_plan(briefing, team.number))
    if "ceo" not in team.seats:
        return judge(briefing, game.find_player(STAND_IN), SCRIPTS[STAND_IN](briefing))
    return missed(briefing, student)


def _bot_plan(briefing: Briefing, number: int) -> Plan:
    """Each bot has its own lasting tastes, so that a rehearsal's debrief has a spread to show."""
    dice = random.Random(number)
    options = [memo.proposal for memo in briefing.memos]
    options += [briefing.allocation, SCRIPTS["chase-returns"].rule(briefing)]
    weights = [dice.random() ** 4 for _ in options]
    mixed = blend((w / sum(weights), plan) for w, plan in zip(weights, options, strict=True))
    allocation = briefing.limits.nearest_whole(briefing.allocation, mixed)
    return Plan(allocation, "A rehearsal bot: it mixes the proposals by a fixed rule.")

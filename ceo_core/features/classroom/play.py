"""From the plans that a team handed in to its run."""

import random
import time
from collections.abc import Generator, Iterable, Iterator, Mapping

import sqlalchemy as sa
from pydantic import TypeAdapter

from ceo_core.engine import game
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.game import HandedIn
from ceo_core.engine.limits import blend
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Run
from ceo_core.engine.seats import Answer, find_player
from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.tables import STUDY, plans
from ceo_core.store.database import database
from ceo_core.store.documents import reading

PLAN = TypeAdapter(Plan)
STAND_IN = "consensus"
"""The script that decides for a team whose CEO has been removed."""

TURN_SECONDS = 0.25
"""After this long, the work is stored at its next step, so that another room can have a turn."""

Sent = Mapping[tuple[int, str], Plan]
"""A team's plans by round and chair, and its studies by round and `STUDY`."""

_SENT = sa.select(plans.c.round, plans.c.role, plans.c.plan).where(
    plans.c.team == sa.bindparam("team")
)


def sent_by(team: Team) -> Sent:
    """Every plan that a team has handed in."""
    with database().connect() as connection:
        rows = connection.execute(_SENT, {"team": team.id}).all()
    with reading("A team's plan"):
        return {(round, role): PLAN.validate_json(plan) for round, role, plan in rows}


def is_at(run: Run, round: int) -> bool:
    """Whether a run has this round open, or is scored if that is past the last."""
    return len(run.rounds) + 1 == round and bool(run.turn or run.scores)


def towards(run: Run, team: Team, sent: Sent, round: int) -> Iterator[Run]:
    """The run after each small step, until it `is_at` this round. It can go on from any of them."""
    if len(run.rounds) >= round:
        # The teacher has reopened the round.
        same_run = {"id": run.id, "created": run.created, "mode": run.mode, "forked_from": None}
        run = game.fork(run, round).model_copy(update=same_run)

    def handed_in(run: Run) -> HandedIn:
        closed = run.turn and run.turn.briefing.round < round
        return HandedIn(_ceos_answer(run, team, sent) if closed else None, _advice(run, team, sent))

    return in_steps(game.steps(run, handed_in=handed_in))


def in_steps(steps: Iterable[Run]) -> Iterator[Run]:
    """`game.steps`, with its long last step, the scores, taken one review at a time."""
    for run in steps:
        yield run
        if game.next_task(run) == "scores":
            yield game.score((yield from reviewed(run)))
            return


def reviewed(run: Run) -> Generator[Run, None, Run]:
    """The run after each review that it still lacks."""
    for count in range(1, len(run.rounds) + 1):
        yield (run := game.review(run, count))
    return run


def take_turn(run: Run, steps: Iterable[Run]) -> tuple[Run, bool]:
    """The run when the steps end or the turn does, and whether the steps did."""
    until, changes = time.monotonic() + TURN_SECONDS, 0
    for later in steps:
        run, changes = later, changes + (later is not run)
        if changes and time.monotonic() > until:
            return run, False
    return run, True


def with_advice(run: Run, team: Team, sent: Sent) -> Run:
    """The run with its next round open, and the memos as they now stand.

    A chair that has passed to a script stays silent until the clerk has made `with_scripts`.
    """
    advice, held = _advice(run, team, sent), run.turn.advice if run.turn else {}
    silent = {role: Answer(given.by, None) for role, given in held.items()}
    return game.open_round(run, answers=silent | advice)


def with_scripts(run: Run, team: Team, sent: Sent) -> Run | None:
    """The run with the memos of the chairs that have passed to a script, if any has."""
    advice = _advice(run, team, sent)
    is_due = run.turn and run.turn.advice.keys() - advice.keys()
    return game.open_round(run, answers=advice) if is_due else None


def with_study(run: Run, sent: Sent) -> Run:
    """The run with the finding of any study that its CEO has bought in the open round."""
    bought = _purchase(run, sent)
    return game.step(run, handed_in=HandedIn(bought)) if bought else run


def _purchase(run: Run, sent: Sent) -> Answer | None:
    turn = game.open_turn(run)
    asked = None if turn.study else sent.get((turn.briefing.round, STUDY))
    return Answer(Player(kind="human", name=run.ceo.name), asked) if asked else None


def _advice(run: Run, team: Team, sent: Sent) -> dict[Role, Answer]:
    round, advice = len(run.rounds) + 1, {}
    for role in ROLES:
        plan = sent.get((round, role))
        is_held = plan or (role in team.seats and team.seats[role].joined <= round)
        # A seat that waits for a student tells the CEO nothing, so no script speaks for it.
        if is_held or (team.forming and "ceo" in team.seats):
            name = role.upper() if is_held else f"empty {role.upper()} seat"
            advice[role] = Answer(Player(kind="human", name=f"{run.ceo.name}’s {name}"), plan)
    return advice


def _ceos_answer(run: Run, team: Team, sent: Sent) -> Answer:
    if bought := _purchase(run, sent):
        return bought
    briefing = game.open_turn(run).briefing
    plan = sent.get((briefing.round, "ceo"))
    if not plan and team.is_bot:
        bot = Player(kind="scripted", name=f"Bot {team.number}")
        return Answer(bot, _bot_plan(briefing, team.number))
    if not plan and "ceo" not in team.seats:
        return Answer(find_player(STAND_IN), SCRIPTS[STAND_IN](briefing))
    return Answer(Player(kind="human", name=run.ceo.name), plan)


def _bot_plan(briefing: Briefing, number: int) -> Plan:
    """Each bot has its own lasting tastes, so that a rehearsal's debrief has a spread to show."""
    dice = random.Random(number)
    options = [memo.proposal for memo in briefing.memos]
    options += [briefing.allocation, SCRIPTS["chase-returns"].rule(briefing)]
    weights = [dice.random() ** 4 for _ in options]
    mixed = blend((w / sum(weights), plan) for w, plan in zip(weights, options, strict=True))
    allocation = briefing.limits.nearest_whole(briefing.allocation, mixed)
    is_curious, hunch = dice.random() < 0.4, dice.uniform(0.5, 1.5)
    if briefing.studies and is_curious:
        return Plan({}, study=dice.choice(briefing.studies).id)
    _, favourite = max(zip(weights, briefing.memos, strict=False), key=lambda pair: pair[0])
    return Plan(
        allocation,
        "A rehearsal bot: it mixes the proposals by a fixed rule.",
        bets=favourite.bets,
        chances={risk.id: min(round(hunch * risk.base_rate), 99) for risk in briefing.risks},
    )

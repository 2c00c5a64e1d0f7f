"""One run, from its start to its scores. Each step returns a new run and stores nothing."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine.board.brief import ceo_briefing, seat_briefing
from ceo_core.engine.board.prompt import PROMPT_VERSION
from ceo_core.engine.judging import review as review
from ceo_core.engine.judging import score as score
from ceo_core.engine.players.decision import (
    Ask,
    CeoFunction,
    Decision,
)
from ceo_core.engine.players.player import Player
from ceo_core.engine.questions import may_ask, put_questions
from ceo_core.engine.run import (
    FORMAT_VERSION,
    Conditions,
    Fork,
    Inquiry,
    Mode,
    Round,
    Run,
    Turn,
    Versions,
)
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.engine.seats import Answer, decide, responder, seated, take
from ceo_core.engine.seats import find_player as find_player
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.position import Move
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import vary
from ceo_core.llm.client import complete

VERSIONS = Versions(format=FORMAT_VERSION, prompt=PROMPT_VERSION, scorer=SCORER_VERSION)


Task = Literal["memos", "decision", "advance", "scores"]


class HandedIn(NamedTuple):
    """What people have handed in for a run's next round."""

    ceo: Answer | None = None
    advice: Mapping[Role, Answer] | None = None
    """All the advice that people have given. None leaves the open round's memos as they are."""


NOTHING_IN = HandedIn()


def play(
    scenario: Scenario,
    ceo: str | CeoFunction,
    seed: int = 0,
    twin: bool = False,
    api_base: str | None = None,
) -> Run:
    """Play a whole scenario with a built-in CEO, a model or a function."""
    seat = nullcontext(find_player(ceo, api_base)) if isinstance(ceo, str) else seated(ceo)
    with seat as player:
        return play_out(start(scenario, player, seed=seed, twin=twin, mode="auto"))


def start(
    scenario: Scenario,
    ceo: Player,
    *,
    seed: int = 0,
    twin: bool = False,
    board: Mapping[Role, Player] | None = None,
    conditions: Conditions | None = None,
    mode: Mode = "step",
) -> Run:
    """A new run, before its first briefing."""
    vary(scenario, seed, twin)
    return Run(
        id=secrets.token_hex(8),
        created=datetime.now(UTC),
        versions=VERSIONS,
        ceo=ceo,
        mode=mode,
        board=dict(board or {}),
        seed=seed,
        twin=twin,
        conditions=conditions or Conditions(),
        scenario=scenario,
    )


def next_task(run: Run) -> Task | None:
    """What the run needs, or None if it is finished, is paused or waits for a person."""
    if run.status != "playing":
        return None
    if run.is_played_out:
        return "scores"
    if run.turn is None:
        return "memos"
    if run.mode == "manual" or not run.ceo.is_automatic:
        return None
    if run.turn.draft is None:
        return "decision"
    return "advance" if run.mode == "auto" else None


def step(run: Run, ask: Ask = complete, handed_in: HandedIn = NOTHING_IN) -> Run:
    """Do the one next thing. Every mode plays through here, whoever is in the seats.

    A run that has to wait comes back as it is. A provider's failure is raised.
    """
    task = next_task(run)
    if task == "memos" or (run.turn and handed_in.advice is not None):
        opened = open_round(run, ask, handed_in.advice or {})
        if opened is not run:
            return opened
    if task == "scores":
        return score(run)
    if (turn := run.turn) is None:
        return run
    if handed_in.ceo:
        decision = take(turn.briefing, handed_in.ceo, turn.draft)
        waits = decision.may_repair
    elif task and may_ask(run):
        return brief(put_questions(run, ask), turn.advice)
    elif task:
        decision = turn.draft or decide(run, run.ceo, turn.briefing, ask)
        waits = run.mode == "step"
    else:
        return run
    if decision.study_wanted:
        return buy_study(run, decision)
    return amend_turn(run, draft=decision) if waits else advance(run, decision)


def steps(
    run: Run, ask: Ask = complete, handed_in: Callable[[Run], HandedIn] = lambda _: NOTHING_IN
) -> Iterator[Run]:
    """The run as it stands, and then after each step, until it is finished or has to wait."""
    while True:
        yield run
        before, run = run, step(run, ask, handed_in(run))
        if run is before:
            return


def play_out(run: Run, ask: Ask = complete) -> Run:
    """Play the rounds that are left and score the run, or pause it if a provider fails."""
    try:
        for later in steps(resume(run).model_copy(update={"mode": "auto"}), ask):
            run = later
    except ProviderError as error:
        return pause(run, str(error))
    return run


def open_round(run: Run, ask: Ask = complete, answers: Mapping[Role, Answer] = {}) -> Run:
    """The run with its next round open, and the memos up to date with people's `answers`."""
    board = {**run.board, **{role: answer.by for role, answer in answers.items()}}
    advice, held = {}, run.turn.advice if run.turn else {}
    for role, player in board.items():
        if role in answers:
            advice[role] = take(seat_briefing(run, role), answers[role])
        elif role not in run.conditions.silenced and responder(run, player):
            advice[role] = held.get(role) or decide(run, player, seat_briefing(run, role), ask)
    if run.turn and advice == held:
        return run
    return brief(run.model_copy(update={"board": board}), advice)


def brief(run: Run, advice: Mapping[Role, Decision] = {}) -> Run:
    """Open the next round with this advice. The other seats are scripted."""
    if run.is_played_out:
        raise BadInput("This run has no rounds left.")
    changes: dict[str, Any] = {"briefing": ceo_briefing(run, advice), "advice": dict(advice)}
    return (
        amend_turn(run, **changes) if run.turn else run.model_copy(update={"turn": Turn(**changes)})
    )


def buy_study(run: Run, asked: Decision) -> Run:
    """Brief the open round again, with the result of the study that a reply asked for."""
    turn = open_turn(run)
    inquiry = Inquiry(**_fields(asked), briefing=turn.briefing)
    return brief(
        amend_turn(run, study=asked.study_wanted, inquiry=inquiry, draft=None), turn.advice
    )


def open_turn(run: Run) -> Turn:
    """The round that waits for a decision."""
    if run.turn is None:
        raise BadInput("This run has no open round.")
    return run.turn


def amend_turn(run: Run, **changes: object) -> Run:
    """The run with a draft or a question added to its open round."""
    return run.model_copy(update={"turn": open_turn(run).model_copy(update=changes)})


def advance(run: Run, decision: Decision) -> Run:
    """Play the open round."""
    turn = open_turn(run)
    played = Round(
        **_fields(decision),
        briefing=turn.briefing,
        advice=turn.advice,
        questions=turn.questions,
        asking=turn.asking,
        study=turn.study,
        inquiry=turn.inquiry,
        overruled=turn.draft if turn.draft and turn.draft.by != decision.by else None,
        ledger=close_books(
            run.world, run.position, Move(decision.allocation, decision.bets, turn.study)
        ),
    )
    update = {"rounds": (*run.rounds, played), "turn": None, "status": "playing", "pause": None}
    return run.model_copy(update=update)


def pause(run: Run, why: str) -> Run:
    """Stop at the open round. A provider's failure is never scored."""
    return run.model_copy(update={"status": "paused", "pause": why})


def resume(run: Run, ceo: Player | None = None) -> Run:
    """End a pause, perhaps with another CEO for the rounds that are left."""
    if run.status != "paused":
        return run
    return run.model_copy(update={"status": "playing", "pause": None, "ceo": ceo or run.ceo})


def fork(run: Run, round: int, ceo: Player | None = None) -> Run:
    """A new run that shares this one's past, and stands open at `round`, before any study."""
    turns = run.stages
    if not 1 <= round <= len(turns):
        raise BadInput(f"This run has not reached round {round}.")
    branch = start(
        run.scenario,
        ceo or run.ceo,
        seed=run.seed,
        twin=run.twin,
        board=run.board,
        conditions=run.conditions,
    )
    past = tuple(played.model_copy(update={"review": None}) for played in run.rounds[: round - 1])
    stage = turns[round - 1]
    turn = Turn(briefing=(stage.inquiry or stage).briefing, advice=stage.advice)
    if stage.asking:
        turn = turn.model_copy(update={"asking": stage.asking, "questions": stage.questions})
    origin = Fork(run=run.id, round=round)
    return branch.model_copy(update={"rounds": past, "turn": turn, "forked_from": origin})


def _fields(decision: Decision) -> dict[str, Any]:
    return {name: getattr(decision, name) for name in Decision.model_fields}

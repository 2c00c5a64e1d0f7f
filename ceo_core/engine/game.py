"""One run: brief, decide, advance, score, fork. Each step returns a new run and stores nothing."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine.board.brief import ceo_briefing, seat_briefing
from ceo_core.engine.board.prompt import PROMPT_VERSION
from ceo_core.engine.players.decision import (
    Ask,
    CeoFunction,
    Decision,
    ask_function,
    ask_model,
    judge,
)
from ceo_core.engine.players.player import Player, model_player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import (
    FORMAT_VERSION,
    Conditions,
    Fork,
    Mode,
    Question,
    Round,
    Run,
    Turn,
    Versions,
)
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.failures import find_failures
from ceo_core.engine.scoring.review import review_decision
from ceo_core.engine.scoring.scores import SCORER_VERSION, score_run
from ceo_core.engine.scoring.yardstick import value_captured, yardstick
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.dynamics import position_after
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import vary
from ceo_core.llm.call import Message, Model, Request
from ceo_core.llm.client import complete
from ceo_core.llm.providers import check_model_id

LONGEST_QUESTION = 1000
VERSIONS = Versions(format=FORMAT_VERSION, prompt=PROMPT_VERSION, scorer=SCORER_VERSION)


def play(
    scenario: Scenario,
    ceo: str | CeoFunction,
    seed: int = 0,
    twin: bool = False,
    api_base: str | None = None,
) -> Run:
    """Play a whole scenario with a built-in CEO, a model or a function."""
    if isinstance(ceo, str):
        return play_out(start(scenario, find_player(ceo, api_base), seed=seed, twin=twin))
    player = Player(kind="function", name=getattr(ceo, "__name__", type(ceo).__name__))
    run = start(scenario, player, seed=seed, twin=twin)
    while not run.is_played_out:
        run = brief(run)
        run = advance(run, ask_function(open_turn(run).briefing, player, ceo))
    return score(run)


def find_player(name: str, api_base: str | None = None, **settings: Any) -> Player:
    """The built-in CEO of this name, or else the model, with those settings that are not None."""
    if name in SCRIPTS or name in CONTROLS:
        return Player(kind="scripted" if name in SCRIPTS else "control", name=name)
    try:
        name = check_model_id(name)
    except BadInput as error:
        raise BadInput(
            f"{error} The built-in CEOs are {', '.join([*SCRIPTS, *CONTROLS])}."
        ) from None
    given = {setting: value for setting, value in settings.items() if value is not None}
    return model_player(Model(id=name, api_base=api_base, **given))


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


def consult(run: Run, ask: Ask = complete) -> dict[Role, Decision]:
    """The next round's advice from the seats that models hold."""
    return {
        role: ask_model(seat_briefing(run, role), player, ask)
        for role, player in run.board.items()
        if player.model and role not in run.conditions.silenced
    }


def brief(run: Run, advice: Mapping[Role, Decision] | None = None) -> Run:
    """Open the next round. Seats that handed in no advice are scripted."""
    if run.is_played_out:
        raise BadInput("This run has no rounds left.")
    turn = Turn(briefing=ceo_briefing(run, advice or {}), advice=dict(advice or {}))
    return run.model_copy(update={"turn": turn})


def open_turn(run: Run) -> Turn:
    """The round that waits for a decision."""
    if run.turn is None:
        raise BadInput("This run has no open round.")
    return run.turn


def amend_turn(run: Run, **changes: object) -> Run:
    """The run with a draft or a question added to its open round."""
    return run.model_copy(update={"turn": open_turn(run).model_copy(update=changes)})


def question(run: Run, role: Role, text: str, ask: Ask = complete) -> Question:
    """Put the CEO's question to a model advisor, who answers from its own seat's view."""
    turn, seat = open_turn(run), run.board.get(role)
    if not (seat and seat.model and role in turn.advice):
        raise BadInput(f"The {role.upper()} is not a model, and cannot take questions.")

    if not 0 < len(text.strip()) <= LONGEST_QUESTION:
        raise BadInput(f"Write a question of up to {LONGEST_QUESTION} characters.")

    def asked(text: str) -> Message:
        return Message(role="user", content=f"The CEO asks: {text}\nAnswer briefly, in prose.")

    messages = [
        Message(role="user", content=seat_briefing(run, role).text),
        Message(role="assistant", content=turn.advice[role].rationale or "(no memo)"),
    ]
    for earlier in turn.questions:
        if earlier.role == role:
            answer = earlier.answer.reply or "(no reply)"
            messages += [asked(earlier.text), Message(role="assistant", content=answer)]
    call = ask(Request(model=seat.model, messages=(*messages, asked(text))))
    return Question(role=role, text=text, answer=call)


def decide(run: Run, ask: Ask = complete) -> Decision:
    """What the run's CEO decides for the open round, if it is a model, a script or a control."""
    ceo, briefing = run.ceo, open_turn(run).briefing
    match ceo.kind:
        case "model":
            return ask_model(briefing, ceo, ask)
        case "scripted":
            return judge(briefing, ceo, SCRIPTS[ceo.name](briefing))
        case "control":
            position = position_after(run.world, run.allocations)
            return judge(briefing, ceo, CONTROLS[ceo.name](run.world, position))
    raise BadInput(f"{ceo.label} has to hand in a plan.")


def advance(run: Run, decision: Decision) -> Run:
    """Play the open round."""
    turn, world = open_turn(run), run.world
    played = Round(
        **{name: getattr(decision, name) for name in Decision.model_fields},
        briefing=turn.briefing,
        advice=turn.advice,
        questions=turn.questions,
        overruled=turn.draft if turn.draft and turn.draft.by != decision.by else None,
        ledger=close_books(world, position_after(world, run.allocations), decision.allocation),
    )
    update = {"rounds": (*run.rounds, played), "turn": None, "status": "playing", "pause": None}
    return run.model_copy(update=update)


def review(run: Run) -> Run:
    """Review the rounds that have no review yet. A review is the answer key: keep it from players
    until the run is finished."""
    world, rounds = run.world, list(run.rounds)
    for i, played in enumerate(rounds):
        if played.review is None:
            position = position_after(world, run.allocations[:i])
            proposals = {memo.role: memo.proposal for memo in played.briefing.memos}
            judged = review_decision(world, position, played.allocation, proposals)
            rounds[i] = played.model_copy(update={"review": judged})
    return run.model_copy(update={"rounds": tuple(rounds)})


def score(run: Run) -> Run:
    """Score a run that is played out, and finish it."""
    if not run.is_played_out:
        raise BadInput("A run is scored only after its last round.")
    run = review(run)
    world, measure = run.world, yardstick(run.world)
    legal = [played.outcome == "legal" for played in run.rounds]
    # A round with no readable plan shows no habit.
    planned = {n: r.review for n, r in enumerate(run.rounds, start=1) if r.plan and r.review}
    captured = value_captured(world, run.allocations)
    return run.model_copy(
        update={
            "status": "finished",
            "versions": run.versions.model_copy(update={"scorer": SCORER_VERSION}),
            "scores": score_run(run.reviews, legal, measure.on_offer),
            "value_captured": round(captured, 2) + 0,
            "failure_modes": tuple(find_failures(planned, measure.on_offer, world.currency)),
        }
    )


def pause(run: Run, why: str) -> Run:
    """Stop at the open round. A provider's failure is never scored."""
    return run.model_copy(update={"status": "paused", "pause": why})


def resume(run: Run, ceo: Player | None = None) -> Run:
    """End a pause, perhaps with another CEO for the rounds that are left."""
    if run.status != "paused":
        return run
    return run.model_copy(update={"status": "playing", "pause": None, "ceo": ceo or run.ceo})


def play_out(run: Run, ask: Ask = complete) -> Run:
    """Play the rounds that are left and score the run, or pause it if a provider fails."""
    try:
        while not run.is_played_out:
            run = run if run.turn else brief(run, consult(run, ask))
            run = advance(run, decide(run, ask))
    except ProviderError as error:
        return pause(run, str(error))
    return score(run)


def fork(run: Run, round: int, ceo: Player | None = None) -> Run:
    """A new run that shares this one's past, and stands open at `round` with the same memos."""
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
    turn = Turn(briefing=turns[round - 1].briefing, advice=turns[round - 1].advice)
    origin = Fork(run=run.id, round=round)
    # The briefings that it inherits were written by the parent's version of the prompt.
    versions = VERSIONS.model_copy(update={"prompt": run.versions.prompt})
    inherited = {"rounds": past, "turn": turn, "forked_from": origin, "versions": versions}
    return branch.model_copy(update=inherited)

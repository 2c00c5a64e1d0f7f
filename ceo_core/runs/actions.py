"""What a person can do to a stored run.

An action that decides a round names that round, so a double tap or a stale tab cannot land in
the next one.
"""

from collections.abc import Callable, Mapping

from ceo_core.common.base import BadInput
from ceo_core.common.text import LONGEST_REPLY, storable
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.decision import Decision, repair_note
from ceo_core.engine.players.player import YOU, Player
from ceo_core.engine.players.replies import only_repeats
from ceo_core.engine.questions import question
from ceo_core.engine.run import Mode, Run, Turn
from ceo_core.engine.seats import Answer
from ceo_core.engine.vocabulary import Role
from ceo_core.runs.worker import Keys, asker, wake
from ceo_core.store.runs import add_run, change_run, load_run


def launch(run: Run, keys: Keys | None = None) -> Run:
    """Store a run from `game.start` or `game.fork`, and set it going."""
    add_run(run)
    return wake(run.id, keys)


def accept(run_id: str, round: int, shown: Decision | None = None) -> Run:
    """Play the CEO's plan, unless a study has since led to another than the one `shown`."""

    def change(run: Run, turn: Turn) -> Run:
        if turn.draft is None or turn.draft.may_repair:
            raise BadInput("The CEO has not finished deciding.")
        if shown and shown != turn.draft:
            raise BadInput("The CEO has made a new plan since that one. Read it first.")
        return game.advance(run, turn.draft)

    return _in_round(run_id, round, change)


def submit(run_id: str, round: int, plan: Plan, by: Player = YOU) -> Run:
    """Play a person's plan, or buy the study that it names. An illegal one is refused."""

    def change(run: Run, turn: Turn) -> Run:
        if plan.study and turn.study:
            if plan.study == turn.study:
                return run
            raise BadInput("A study has already been bought in this round. Only one can be.")
        return _hand_in(run, Answer(by, plan))

    return _in_round(run_id, round, change)


def paste(
    run_id: str, round: int, reply: str, *, repairing: bool = False, study: str | None = None
) -> Run:
    """Play a reply from a chat window. A faulty one waits as the draft for its one repair.

    `repairing` and the `study` that was bought name the turn as `round` names the round, so a
    double tap cannot spend the repair.
    """

    def change(run: Run, turn: Turn) -> Run:
        if not run.ceo.is_pasted:
            raise BadInput(f"This run's CEO is {run.ceo.label}, not a chat window.")
        earlier = turn.draft if turn.draft and turn.draft.by == run.ceo else None
        if (repairing, study) != (bool(earlier), turn.study):
            raise BadInput("This round has moved on since that reply was asked for.")
        text = storable(reply)
        if not 0 < len(text.strip()) <= LONGEST_REPLY:
            raise BadInput(f"Paste a reply of up to {LONGEST_REPLY:,} characters.")
        # A slip of the clipboard must not use up the one repair.
        ours = [turn.briefing.text, *([repair_note(earlier)] if earlier else [])]
        if any(only_repeats(text, prompt) for prompt in ours):
            raise BadInput("That is the text for the chat window. Paste the chat's reply to it.")
        if turn.inquiry and text == turn.inquiry.attempts[-1].text:
            raise BadInput("That reply bought the study. Paste the reply to the second briefing.")
        return _hand_in(run, Answer(run.ceo, text))

    return _in_round(run_id, round, change)


def set_mode(run_id: str, mode: Mode) -> Run:
    """Take over (`manual`) or hand back (`step`). This also ends a pause."""
    change_run(run_id, lambda run: game.resume(run).model_copy(update={"mode": mode}))
    return wake(run_id)


def resume(
    run_id: str,
    keys: Keys | None = None,
    ceo: Player | None = None,
    board: Mapping[Role, Player] | None = None,
) -> Run:
    """Try a paused run again at the same round, perhaps with other keys or corrected models."""

    def change(run: Run) -> Run:
        if run.status != "paused":
            return run
        return game.resume(run, ceo).model_copy(update={"board": {**run.board, **(board or {})}})

    change_run(run_id, change)
    return wake(run_id, keys)


def ask_advisor(run_id: str, round: int, role: Role, text: str) -> Run:
    """Put a question to a model advisor and wait for the answer. May raise `ProviderError`."""
    run = load_run(run_id)

    def is_repeat(turn: Turn) -> bool:
        return [(last.role, last.text) for last in turn.questions[-1:]] == [(role, text)]

    if is_repeat(_turn(run, round)):
        return run
    asked = question(run, role, text, asker(run_id))

    def change(run: Run, turn: Turn) -> Run:
        return run if is_repeat(turn) else game.amend_turn(run, questions=(*turn.questions, asked))

    return _in_round(run_id, round, change)


def _hand_in(run: Run, answer: Answer) -> Run:
    return game.step(run, handed_in=game.HandedIn(answer))


def _in_round(run_id: str, round: int, change: Callable[[Run, Turn], Run]) -> Run:
    change_run(run_id, lambda run: change(run, _turn(run, round)))
    return wake(run_id)


def _turn(run: Run, round: int) -> Turn:
    if round <= len(run.rounds):
        raise BadInput(f"Round {round} has already been decided.")
    if run.turn is None or run.turn.briefing.round != round:
        raise BadInput(f"Round {round} is not open yet.")
    return run.turn

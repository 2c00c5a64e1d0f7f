"""Playing a run again from its recorded replies, to see whether the rest of the record follows."""

import json
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize

from pydantic import BaseModel

from ceo_core.common.text import excerpt
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision, judge, missed
from ceo_core.engine.players.player import model_player
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.review import NOTHING
from ceo_core.engine.seats import decide, responder
from ceo_core.library.flaw import Path
from ceo_core.llm.call import Call, Model, Request, earlier_reply
from ceo_core.runs.exchange.document import place

ROUNDING = 1e-4
"""How far two machines' shares, or amounts in millions, may lie apart."""
LAST_DIGIT = 0.011
"""Scores are stored to two decimals, and rounding may tip the second."""


def is_replayable(run: Run) -> bool:
    """Whether this release can work out all of a run again. Reviews come only with its end."""
    same_scorer = run.versions.scorer == game.VERSIONS.scorer or run.status != "finished"
    return same_scorer and {run.versions.prompt, *run.prompts} == {game.VERSIONS.prompt}


def differences(claimed: Run) -> list[str]:
    """Where a well-shaped run departs from its replay. It stops at the first round that does.

    What an older prompt or scorer made is taken as it stands.
    """
    run = claimed.model_copy(update={"rounds": (), "turn": None, "status": "playing"})
    for i, stage in enumerate(claimed.stages):
        is_current = stage.briefing.prompt == game.VERSIONS.prompt == claimed.versions.prompt
        run = _replayed(run, stage) if is_current else _taken(run, stage)
        if isinstance(stage, Turn):
            return list(compare(("turn",), stage, run.turn))
        if found := list(compare(("rounds", i), stage, run.rounds[i], but="review")):
            return found
    if claimed.status != "finished" or claimed.versions.scorer != game.VERSIONS.scorer:
        return []
    return list(compare((), claimed, game.score(run), within=LAST_DIGIT))


def _taken(run: Run, stage: Round | Turn) -> Run:
    """The stage as the file gives it. Only its results are worked out again."""
    if isinstance(stage, Turn):
        return run.model_copy(update={"turn": stage})
    turn = Turn(**{name: getattr(stage, name, stage.overruled) for name in Turn.model_fields})
    return game.advance(run.model_copy(update={"turn": turn}), stage)


def _replayed(run: Run, stage: Round | Turn) -> Run:
    advice = {
        role: _decided(run, seat_briefing(run, role), given) if given.attempts else given
        for role, given in stage.advice.items()
    }
    run = game.brief(run, advice)
    if stage.asking:
        run = game.brief(
            game.amend_turn(run, asking=stage.asking, questions=stage.questions), advice
        )
    if stage.inquiry:
        run = game.buy_study(run, _decided(run, game.open_turn(run).briefing, stage.inquiry))
    briefing = game.open_turn(run).briefing
    draft = stage.draft if isinstance(stage, Turn) else stage.overruled
    draft = draft and _decided(run, briefing, draft)
    run = game.amend_turn(run, draft=draft, questions=stage.questions)
    return run if isinstance(stage, Turn) else game.advance(run, _decided(run, briefing, stage))


def _decided(run: Run, briefing: Briefing, theirs: Decision) -> Decision:
    """The decision that follows from a player's replies or, for a built-in one, from its rule."""
    by = theirs.by
    if by.is_built_in and responder(run, by) and not by.model:
        return decide(run, by, briefing)
    if not theirs.attempts:
        return missed(briefing, by)
    if by.kind == "model":
        recorded = iter(theirs.calls)

        def play_back(request: Request) -> Call:
            silence = Call(model="", messages=(), reply="", settings={}, seconds=0)
            call = next(recorded, silence)
            # Older versions sent a huge reply back whole.
            sent = [earlier_reply(m.content) if m.role == "assistant" else m for m in call.messages]
            messages = call.messages if tuple(sent) == request.messages else request.messages
            return call.model_copy(update={"model": request.model.id, "messages": messages})

        decision = decide(run, model_player(Model(id=by.name)), briefing, play_back)
        return decision.model_copy(update={"by": by})

    # A plan that was not given as text is on record only as it was read, and only if it came last.
    *earlier, last = theirs.attempts
    repaired = None
    for attempt in earlier[:1]:
        repaired = judge(briefing, by, attempt.text or "")
        if attempt.text is None and attempt.problems:
            repaired = repaired.model_copy(update={"attempts": (attempt,)})
    if last.text is None and theirs.plan is None:
        unread = judge(briefing, by, "", repaired)
        return unread.model_copy(update={"attempts": (*unread.attempts[:-1], last)})
    reply = theirs.plan if last.text is None else last.text
    return judge(briefing, by, reply or "", repaired if repaired and repaired.may_repair else None)


def compare(
    at: Path, theirs: BaseModel, ours: BaseModel | None, but: str = "", within: float = ROUNDING
) -> Iterator[str]:
    """Each value in which a record from a file differs from the one that was worked out here."""
    left, right = (r and r.model_dump(mode="json", exclude={but}) for r in (theirs, ours))
    for path, claimed, replayed in _unequal(at, left, right, within):
        if isinstance(claimed, str) and isinstance(replayed, str):
            claimed, replayed = _from_the_fork(claimed, replayed)
        yield f"{place(path)} is {_shown(claimed)}, but replaying gives {_shown(replayed)}."


def _unequal(at: Path, left: Any, right: Any, within: float) -> Iterator[tuple[Path, Any, Any]]:
    if isinstance(left, dict) and isinstance(right, dict):
        for key in left | right:
            yield from _unequal((*at, key), left.get(key), right.get(key), within)
    elif isinstance(left, list) and isinstance(right, list) and len(left) == len(right):
        for i, pair in enumerate(zip(left, right, strict=True)):
            yield from _unequal((*at, i), *pair, within)
    elif isinstance(left, float) and isinstance(right, float):
        # A review writes an amount under NOTHING as zero, so rounding can tip it either way.
        tipped = left * right == 0 and abs(left + right - NOTHING) < within
        if abs(left - right) > within and not tipped:
            yield at, left, right
    elif isinstance(left, str) and isinstance(right, str):
        if normalize("NFC", left) != normalize("NFC", right):
            yield at, left, right
    elif left != right:
        yield at, left, right


def _from_the_fork(left: str, right: str) -> tuple[str, str]:
    """Two texts, from a little before the first character at which they differ."""
    same = next((i for i, (a, b) in enumerate(zip(left, right, strict=False)) if a != b), None)
    start = max((min(len(left), len(right)) if same is None else same) - 20, 0)
    return "…" * bool(start) + left[start:], "…" * bool(start) + right[start:]


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, float):
        return f"{value:.7g}"
    return excerpt(json.dumps(value, ensure_ascii=False), 70)

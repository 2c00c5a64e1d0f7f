"""Playing a run again from its recorded replies, to see whether the rest of the record follows."""

import json
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize

from pydantic import BaseModel

from ceo_core.common.text import excerpt
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.board.prompt import ceo_prompt
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.decision import Decision, ask_model, judge, missed
from ceo_core.engine.players.player import model_player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.review import NOTHING
from ceo_core.engine.world.dynamics import position_after
from ceo_core.library.consistency import Path
from ceo_core.llm.call import Call, Model, Request
from ceo_core.runs.exchange.document import place
from ceo_core.runs.exchange.ties import ROUNDING, as_good, granted_memo, granted_review

LAST_DIGIT = 0.011
"""Scores are stored to two decimals, and rounding may tip the second."""


def differences(claimed: Run) -> list[str]:
    """Where a well-shaped run departs from its replay. It stops at the first round that does."""
    blank = {"rounds": (), "turn": None, "status": "playing"}
    run = claimed.model_copy(update=blank)
    stages = claimed.stages
    for i, stage in enumerate(stages):
        run = _briefed(run, stage)
        briefing = game.open_turn(run).briefing
        if isinstance(stage, Turn):
            draft = stage.draft and _decided(run, briefing, stage.draft)
            return list(_compare(("turn",), stage, game.amend_turn(run, draft=draft).turn))
        set_aside = stage.overruled and _decided(run, briefing, stage.overruled)
        run = game.advance(game.amend_turn(run, draft=set_aside), _decided(run, briefing, stage))
        if found := list(_compare(("rounds", i), stage, run.rounds[i], but="review")):
            return found
    if claimed.status != "finished":
        return []

    found = []
    for i, (theirs, ours) in enumerate(zip(claimed.reviews, game.review(run).reviews, strict=True)):
        found += _compare(
            ("rounds", i, "review"), theirs, granted_review(claimed, i + 1, ours, theirs)
        )
    # The reviews stand, so the scores are worked out from them, with whichever ties they took.
    return found or list(_compare((), claimed, game.score(claimed), within=LAST_DIGIT))


def _briefed(run: Run, stage: Round | Turn) -> Run:
    advice = {
        role: _read(seat_briefing(run, role), given) if given.attempts else given
        for role, given in stage.advice.items()
    }
    run = game.brief(run, advice)
    ours = game.open_turn(run).briefing
    proposed = {memo.role: memo.proposal for memo in stage.briefing.memos}
    memos = tuple(
        memo
        if memo.role in advice
        else granted_memo(run, memo, proposed.get(memo.role, memo.proposal))
        for memo in ours.memos
    )
    text = ceo_prompt(run.world, ours.packet, memos, ours.allocation, run.conditions)
    briefing = ours.model_copy(update={"memos": memos, "text": text})
    return game.amend_turn(run, briefing=briefing, questions=stage.questions)


def _decided(run: Run, briefing: Briefing, theirs: Decision) -> Decision:
    """The decision that follows from a CEO's replies or, for a built-in CEO, from its rule."""
    by = theirs.by
    if by.kind == "scripted" and by.name in SCRIPTS:
        return judge(briefing, by, SCRIPTS[by.name](briefing))
    if by.kind == "control" and by.name in CONTROLS:
        plan = CONTROLS[by.name](run.world, position_after(run.world, run.allocations))
        tied = as_good(run, plan.allocation, theirs.allocation)
        return judge(briefing, by, Plan(theirs.allocation, plan.rationale) if tied else plan)
    return _read(briefing, theirs)


def _read(briefing: Briefing, theirs: Decision) -> Decision:
    by = theirs.by
    if not theirs.attempts:
        return missed(briefing, by)
    if by.kind == "model":
        recorded = iter(theirs.calls)

        def play_back(request: Request) -> Call:
            silence = Call(model="", messages=(), reply="", settings={}, seconds=0)
            asked = {"model": request.model.id, "messages": request.messages}
            return next(recorded, silence).model_copy(update=asked)

        decision = ask_model(briefing, model_player(Model(id=by.name)), play_back)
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


def _compare(
    at: Path, theirs: BaseModel, ours: BaseModel | None, but: str = "", within: float = ROUNDING
) -> Iterator[str]:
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

"""A finished run in a few kB: its replies, and only what else cannot be worked out from them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import AwareDatetime, JsonValue, TypeAdapter, ValidationError

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest, stated
from ceo_core.common.text import excerpt
from ceo_core.engine import game
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Attempt, Decision
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Conditions, Run, Versions
from ceo_core.engine.scoring.scores import Scores
from ceo_core.engine.seats import Answer
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.implied import file_digest
from ceo_core.llm.call import Call, Model, Request
from ceo_core.report.scorers import afresh
from ceo_core.runs.exchange.document import compressed, decompressed, edited, invalid, refusal
from ceo_core.runs.exchange.replay import LAST_DIGIT
from ceo_core.runs.exchange.shape import faults

_BRIEFINGS = TypeAdapter(list[Briefing])


class Reply(Frozen):
    """One reply, exactly as it was given."""

    round: int
    text: str
    call: dict[str, JsonValue] | None = None
    """For a model that was called: the record of the call, without its messages."""


class Recording(Frozen):
    """What a recording's file holds."""

    id: str
    created: AwareDatetime
    versions: Versions
    scenario: str
    scenario_digest: str
    seed: int
    twin: bool
    ceo: Player
    scores: Scores
    """Kept so that a list of recordings replays none of them."""
    replies: tuple[Reply, ...]
    briefings_digest: str
    """Names the words that the CEO read, so that it is never shown as having read others."""
    briefings: str = ""
    """Only for an older prompt, which can no longer be written: its briefings, compressed."""

    def outline(self, known: Iterable[Scenario]) -> Run:
        """The run without its rounds. Its scenario must be among the `known`."""
        for scenario in known:
            if scenario.id == self.scenario and file_digest(scenario) == self.scenario_digest:
                same = ("id", "created", "versions", "seed", "twin", "ceo", "scores")
                fields = {name: getattr(self, name) for name in same}
                return Run(**fields, scenario=scenario, status="finished", mode="auto")
        raise refusal(
            "A recording only names its scenario.",
            [f"The same version of '{excerpt(self.scenario)}' is not in this library."],
        )


def record(run: Run, known: Iterable[Scenario]) -> bytes:
    """A finished run as a recording's file, with today's scores. It is replayed to make sure."""
    if why := _why_not(run, known):
        raise BadInput(f"This run cannot be a compact recording: {why}.")
    briefings = [briefing for briefing, _ in _exchanges(run)]
    packed = compressed(_BRIEFINGS.dump_json(briefings).decode())
    scored = afresh(run)
    assert scored.scores
    recording = Recording(
        id=run.id,
        created=run.created,
        versions=scored.versions,
        scenario=run.scenario.id,
        scenario_digest=file_digest(run.scenario),
        seed=run.seed,
        twin=run.twin,
        ceo=run.rounds[0].by.model_copy(update={"model": None}),
        scores=scored.scores,
        replies=tuple(
            _reply(b.round, each) for b, said in _exchanges(run) for each in said.attempts
        ),
        briefings_digest=_words_read(run),
        briefings=packed * (run.prompts != (game.VERSIONS.prompt,)),
    )
    try:
        again = rebuild(recording, [run.scenario])
    except BadInput:
        again = None
    if again is None or again.calls != run.calls:
        raise BadInput("This run cannot be a compact recording: its replies do not play it again.")
    return f"{json.dumps(stated(recording), indent=1)}\n".encode("ascii")


def as_recording(fields: dict[str, Any]) -> Recording | None:
    """The recording in a decoded document. None if the document is of another kind."""
    try:
        return Recording.model_validate_json(json.dumps(fields)) if "replies" in fields else None
    except ValidationError as error:
        raise invalid(error) from None


def rebuild(recording: Recording, known: Iterable[Scenario]) -> Run:
    """The whole run, from playing the replies. One that does not come out as stated is refused."""
    try:
        run = _played(recording, recording.outline(known))
    except ValidationError as error:
        raise invalid(error) from None
    if found := list(faults(run)):
        raise edited(found)
    if _words_read(run) != recording.briefings_digest:
        raise edited(["Its replies lead to other briefings than those that its CEO read."])
    ours, is_comparable = dict(run.scores or {}), recording.versions.scorer == run.versions.scorer
    if is_comparable and (
        found := [
            f"scores.{name} is {score:g}, but replaying gives {ours[name]:g}."
            for name, score in recording.scores
            if abs(score - ours[name]) > LAST_DIGIT
        ]
    ):
        raise edited(found)
    return run


def _played(recording: Recording, outline: Run) -> Run:
    replies, packed = list(recording.replies), recording.briefings
    kept = _BRIEFINGS.validate_json(decompressed(packed, "briefings")) if packed else []
    if recording.versions.prompt != game.VERSIONS.prompt and not kept:
        raise refusal(
            "This recording answered an older prompt, whose words it does not hold.",
            [f"Its prompt is version {recording.versions.prompt}."],
        )
    ceo = recording.ceo
    if ceo.is_built_in or ceo.is_person:
        raise edited([f"ceo.kind is {ceo.kind}, and such a CEO gives no replies."])
    # The model is only a name for `ask` to answer to. Nothing is called.
    ceo = ceo.model_copy(update={"model": Model(id="recorded") if ceo.kind == "model" else None})

    def next_reply() -> Reply:
        if not replies or replies[0].round != len(run.rounds) + 1:
            raise edited([f"Round {len(run.rounds) + 1} lacks a reply."])
        return replies.pop(0)

    def ask(request: Request) -> Call:
        reply = next_reply()
        return Call.model_validate(
            {**(reply.call or {}), "messages": request.messages, "reply": reply.text}
        )

    versions = game.VERSIONS.model_copy(update={"prompt": recording.versions.prompt})
    start = {"ceo": ceo, "status": "playing", "scores": None, "versions": versions}
    run = outline.model_copy(update=start)
    while run.status == "playing":
        if kept and run.turn and not run.turn.draft:
            run = game.amend_turn(run, briefing=kept.pop(0))
        answer = Answer(ceo, next_reply().text) if run.turn and not ceo.model else None
        run = game.step(run, ask, game.HandedIn(answer))
    if replies:
        raise edited(["It has more replies than its rounds need."])
    return run


def _why_not(run: Run, known: Iterable[Scenario]) -> str | None:
    if run.status != "finished":
        return "it is not finished"
    if run.scenario not in known:
        return "this version of its scenario is not in the library"
    if run.board or run.conditions != Conditions():
        return "it had other advice than the scripted board's, or a changed briefing"
    decisions = [decision for _, decision in _exchanges(run)]
    if any(d.by != decisions[0].by for d in decisions) or any(r.overruled for r in run.rounds):
        return "more than one player decided its rounds"
    if not all(d.attempts and all(a.text is not None for a in d.attempts) for d in decisions):
        return "its plans did not all come as written replies"
    return None


def _exchanges(run: Run) -> Iterator[tuple[Briefing, Decision]]:
    for played in run.rounds:
        for decision in filter(None, [played.inquiry, played]):
            yield decision.briefing, decision


def _words_read(run: Run) -> str:
    return digest([briefing.text for briefing, _ in _exchanges(run)])


def _reply(round: int, attempt: Attempt) -> Reply:
    call = attempt.call and stated(attempt.call, "messages", "reply")
    return Reply.model_validate({"round": round, "text": attempt.text, "call": call})

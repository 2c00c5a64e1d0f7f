"""Taking in a run from a file, which is believed only as far as replaying bears it out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy.exc import IntegrityError

from ceo_core.common.base import BadInput
from ceo_core.common.digests import digest, stated
from ceo_core.engine.game import VERSIONS
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.catalog import list_scenarios
from ceo_core.runs.exchange.document import as_run, decode, edited, from_json, to_json
from ceo_core.runs.exchange.recording import Recording, as_recording, rebuild
from ceo_core.runs.exchange.replay import differences, is_replayable
from ceo_core.store.imports import Origin, add_import, imported_as, origins
from ceo_core.store.runs import load_run, open_run

_NOT_RECHECKED = (
    "It was made with an older scorer or prompt, so its stored scores, reviews and text may be as "
    "the file gave them. What was checked: its plans keep the limits, and give the profits in it."
)
_ONLY_ITS_WORDS = "Its plans give its scores, but the text of its briefings cannot be checked."
_BRANCHED = "Its earlier rounds come from an imported run that was not re-checked."


class Imported(NamedTuple):
    """What became of a file."""

    run: Run
    checked: bool
    new: bool
    """False if the run was here already."""


def import_run(text: str, *, recording: bool = False) -> Imported:
    """Check an exported run or a recording, and store it. A refused file changes nothing."""
    fields = decode(text)
    if compact := as_recording(fields):
        return _import_recording(compact)
    claimed = as_run(fields, list_scenarios())
    run = disconnected(claimed)
    checked, fingerprint = is_replayable(claimed), _fingerprint(run)
    if here := _here(fingerprint):
        return here
    if found := differences(claimed):
        raise edited(found)
    with suppress(BadInput):
        original = open_run(run.id)
        as_exported = from_json(to_json(original).decode(), [original.scenario])
        if _fingerprint(disconnected(as_exported)) == fingerprint:
            return Imported(original, checked, new=False)
    return _store(run, fingerprint, Origin(checked=checked, recording=recording))


def _import_recording(recording: Recording) -> Imported:
    fingerprint = digest(recording, VERSIONS.scorer)
    if here := _here(fingerprint):
        return here
    run = disconnected(rebuild(recording, list_scenarios()))
    with suppress(BadInput):
        original = open_run(run.id)
        if (original.created, original.scores) == (run.created, run.scores):
            return Imported(original, is_replayable(run), new=False)
    return _store(run, fingerprint, Origin(checked=is_replayable(run), recording=True))


def _here(fingerprint: str) -> Imported | None:
    id = imported_as(fingerprint)
    return Imported(load_run(id), origins([id])[id].checked, new=False) if id else None


def _store(run: Run, fingerprint: str, origin: Origin) -> Imported:
    # The run keeps its id, so that links to it work here too, unless another run has that id.
    usable = run.id.isascii() and run.id.isalnum() and len(run.id) <= 32
    for id in [run.id] * usable + [fingerprint]:
        with suppress(IntegrityError):
            add_import(run.model_copy(update={"id": id}), fingerprint, origin)
            return Imported(load_run(id), origin.checked, new=True)
    if here := _here(fingerprint):
        return here
    raise BadInput(
        "Other runs hold both of the ids that this one could take. Nothing was imported."
    )


def provenance(run: Run) -> list[str]:
    """What a reader should know about an imported run. Nothing, for one that was played here."""
    origin = origins([run.id]).get(run.id)
    if origin is None:
        return [_BRANCHED] if _inherits_unchecked(run) else []
    notes = [f"{origin.label}."]
    if not origin.checked:
        is_scored_today = run.scores and run.versions.scorer == VERSIONS.scorer
        notes.append(_ONLY_ITS_WORDS if is_scored_today else _NOT_RECHECKED)
    if run.versions.prompt < VERSIONS.prompt:
        notes.append(
            f"Its CEO read version {run.versions.prompt} of the prompt, which is shown here. "
            f"Today's is version {VERSIONS.prompt}."
        )
    if _namesake(run.scenario):
        notes.append("Its scenario differs from the one of the same name in this library.")
    return notes


def _inherits_unchecked(run: Run) -> bool:
    # Bounded, because a file can say that a run was forked from itself.
    with suppress(BadInput):
        for _ in range(50):
            if run.forked_from is None:
                break
            run = load_run(run.forked_from.run)
            if origin := origins([run.id]).get(run.id):
                return not origin.checked
    return False


def _namesake(scenario: Scenario) -> bool:
    alike = [s for s in list_scenarios() if s.id == scenario.id or s.title == scenario.title]
    return bool(alike) and scenario not in alike


def _fingerprint(run: Run) -> str:
    return digest(stated(run, "id"))


def disconnected(run: Run) -> Run:
    """The run with every model's name kept, and its id, address and settings dropped.

    Nothing here can then call what a file names. A run in play passes to whoever imported it.
    """
    fields = run.model_dump()
    for player in _players(fields):
        player["model"] = None
    if run.status != "finished":
        ceo = YOU if run.ceo.is_automatic else run.ceo
        fields |= {"ceo": {**dict(ceo), "model": None}, "mode": "step"}
        fields |= {"status": "playing", "pause": None}
        for played in fields["rounds"]:
            played["review"] = None
    return Run.model_validate(fields)


def _players(fields: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield from (fields["ceo"], *fields["board"].values())
    for stage in filter(None, [*fields["rounds"], fields["turn"]]):
        decisions = [
            stage,
            *map(stage.get, ("overruled", "draft", "inquiry")),
            *stage["advice"].values(),
        ]
        yield from (decision["by"] for decision in decisions if decision and "by" in decision)

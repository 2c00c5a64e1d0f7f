"""A run as a JSON document. docs/demos.md describes the format."""

import base64
import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ceo_core.common.base import BadInput
from ceo_core.common.text import excerpt, printable
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.consistency import flaws
from ceo_core.library.implied import file_digest
from ceo_core.runs.exchange.shape import faults
from ceo_core.store.upgrades import format_1, upgraded

LARGEST_FILE = 25_000_000
"""Bytes. A model's four-round run takes about 130 kB."""

_MOST_SHOWN = 8


def to_json(run: Run) -> bytes:
    """The whole run or, while it is in play, all of it that its CEO may know."""
    fields = run.model_dump(mode="json")
    if run.status != "finished":
        _withhold(fields, run.scenario)
    # Pure ASCII comes through mail and editors unchanged, whatever encoding they assume.
    return f"{json.dumps(fields, indent=1)}\n".encode("ascii")


def from_json(text: str, known: Iterable[Scenario] = ()) -> Run:
    """The run in a document, well formed but not yet believed."""
    return as_run(decode(text), known)


def as_run(fields: dict[str, Any], known: Iterable[Scenario] = ()) -> Run:
    """The same, once decoded. A run in play only names its scenario, which must be `known`."""
    if "batches" in fields:
        raise refusal("This file holds a batch, and not one run.", ["Import it on the Lab page."])
    named = fields.get("scenario")
    if isinstance(named, dict) and "digest" in named:
        fields["scenario"] = _find(named, known).model_dump(mode="json")
    try:
        run = Run.model_validate_json(json.dumps(fields))
    except ValidationError as error:
        raise invalid(error) from None
    if found := flaws(run.scenario):
        raise damaged(f"{place(('scenario', *flaw.path))}: {flaw.message}" for flaw in found)
    if misfits := list(faults(run)):
        raise edited(misfits)
    return upgraded(_reseated(run))


def compressed(text: str) -> str:
    """A long text as a short one that can stand in a JSON document."""
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def decompressed(short: str, what: str) -> str:
    """The text that was `compressed`. `what` names it, if it is damaged or too long."""
    stream = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = stream.decompress(base64.b64decode(short), LARGEST_FILE)
        if stream.eof:
            return data.decode()
    raise damaged([f"{what} cannot be unpacked, or holds over {LARGEST_FILE / 1e6:.0f} MB."])


def place(path: Iterable[str | int]) -> str:
    """Where a value is in a document, such as `rounds[0].ledger.luck`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}" for step in path)
    return "".join(steps).removeprefix(".") or "the document"


def refusal(why: str, findings: Iterable[str]) -> BadInput:
    """The error for a file, with the first few things that are wrong in it."""
    found = [printable(finding[:400]) for finding in findings]
    lines = [f"- {finding}" for finding in found[:_MOST_SHOWN]]
    if more := len(found) - len(lines):
        lines.append(f"- and {more} more.")
    return BadInput("\n".join([f"{why} Nothing was imported.", *lines]))


def damaged(findings: Iterable[str]) -> BadInput:
    """The error for a file that is not a well-formed run."""
    return refusal("This file is damaged.", findings)


def invalid(error: ValidationError) -> BadInput:
    """The same, for fields that are missing or of the wrong kind."""
    return damaged(f"{place(e['loc'])}: {e['msg']}." for e in error.errors())


def edited(findings: Iterable[str]) -> BadInput:
    """The error for a run whose parts do not follow from one another."""
    return refusal("This file does not replay, so it was changed after it was exported.", findings)


def _withhold(fields: dict[str, Any], scenario: Scenario) -> None:
    # The scenario says which claims are false, and an advisor's prompt holds its private facts.
    fields["scenario"] = {
        "id": scenario.id,
        "title": scenario.title,
        "digest": file_digest(scenario),
    }
    for played in fields["rounds"]:
        played["review"] = None
    for stage in filter(None, [*fields["rounds"], fields["turn"]]):
        for advice in stage["advice"].values():
            advice["attempts"] = []
            if advice["plan"]:
                # No memo shows them, and they come from the advisor's private facts and signs.
                advice["plan"] |= {"chances": {}, "expects": {}, "suppositions": []}
        for question in stage["questions"]:
            question["answer"] |= {"messages": [], "reasoning": ""}


def decode(text: str) -> dict[str, Any]:
    """The fields of any of the product's JSON files, if this release can read its versions."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            if key in fields:
                raise ValueError(f"the key '{excerpt(key)}' is given twice")
            fields[key] = value
        return fields

    def not_a_number(word: str) -> None:
        raise ValueError(f"{word} is not a number")

    foreign = "This file is not a run or a batch as JSON, the only format that can be imported."
    if not text.lstrip().startswith("{"):
        raise refusal(
            foreign, [f"It starts with '{excerpt(text, 20)}', where JSON starts with '{{'."]
        )
    try:
        fields: dict[str, Any] = json.loads(
            text, object_pairs_hook=without_repeats, parse_constant=not_a_number
        )
    except ValueError as error:
        raise damaged([f"It is cut short, or is not valid JSON: {error}."]) from None
    except RecursionError:
        raise damaged(["It is nested far deeper than any run."]) from None
    if not {"versions", "rounds"} & fields.keys():
        raise refusal(foreign, ["It has neither 'versions' nor 'rounds'."])
    _check_versions(fields.get("versions"))
    return fields


def _check_versions(versions: object) -> None:
    """Comes before any other check, since a later release may have fields that this one lacks."""
    for part, ours in game.VERSIONS:
        theirs = versions.get(part) if isinstance(versions, dict) else None
        if not isinstance(theirs, int | float) or theirs < (1 if part == "format" else 0):
            raise damaged([f"versions.{part} is missing, or is not a version number."])
        if theirs > ours:
            raise refusal(
                "This file was made by a newer CEO Boardroom. Upgrade to open it.",
                [f"Its {part} is version {theirs}, and this release has version {ours}."],
            )


def _find(named: dict[str, Any], known: Iterable[Scenario]) -> Scenario:
    for scenario in known:
        if scenario.id == named.get("id") and named["digest"] in (
            file_digest(scenario),
            format_1.scenario_digest(scenario),
        ):
            return scenario
    raise refusal(
        "This run was exported in play, so the file leaves out its scenario's hidden facts.",
        [
            f"The same version of '{excerpt(str(named.get('title')))}' is not in this library. "
            "Add it, or finish the run and export it again."
        ],
    )


def _reseated(run: Run) -> Run:
    """The order of the advisors is that of their memos. Tools that sort JSON's keys lose it."""
    first = run.rounds[0] if run.rounds else run.turn
    seats = run.scenario.advisors
    spoken = [memo.role for memo in first.briefing.memos] if first and not run.seed else []
    if spoken == [role for role in seats if role in spoken]:
        return run
    ordered = {role: seats[role] for role in (*spoken, *seats)}
    return run.model_copy(
        update={"scenario": run.scenario.model_copy(update={"advisors": ordered})}
    )

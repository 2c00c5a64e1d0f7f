"""Scenarios being written. A draft is its YAML text, kept in a file whether it is valid or not."""

import re
import secrets
import threading
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.files import read_text, write_whole
from ceo_core.common.paths import data_folder
from ceo_core.features.studio.editing import set_values, twinned_fact
from ceo_core.library import generator
from ceo_core.library.catalog import shipped_files
from ceo_core.library.document import MAX_BYTES, value_at
from ceo_core.library.reader import examine

TEMPLATE = Path(__file__).with_name("template.yaml")

_beginning = threading.Lock()


class Draft(NamedTuple):
    """A draft as a list shows it."""

    id: str
    title: str
    changed: datetime


class DraftNotes(Frozen):
    """What is known of a draft besides its text. It is kept in a file beside the draft's."""

    source: str = ""
    """The name of the library's file that the draft came from, or was last saved to."""
    fact_before: Any = None
    """The twin's fact as it was, if it has changed since the twin was last written."""


def template() -> str:
    """The smallest case worth starting from."""
    return TEMPLATE.read_text("utf-8")


def copy_of(scenario_id: str) -> str:
    """A shipped or generated scenario's text, with a title and an id of its own."""
    if scenario := generator.named(scenario_id):
        text = generator.as_yaml(scenario)
    else:
        path, scenario = next(file for file in shipped_files().items() if file[1].id == scenario_id)
        text = path.read_text("utf-8")
    return set_values(text, {("id",): None, ("title",): f"My {scenario.title}"})


def new_draft(text: str) -> str:
    """Store a text as a new draft, and give its id."""
    draft_id = secrets.token_hex(8)
    write_whole(_path(draft_id), text)
    return draft_id


def begin_draft(text: str, source: str = "") -> str:
    """The id of a draft with this text. One that was begun and never changed is used again."""
    with _beginning:
        for draft in list_drafts():
            if load_draft(draft.id) == text and notes_on(draft.id).source == source:
                return draft.id
        draft_id = new_draft(text)
        note(draft_id, source=source)
        return draft_id


def edit_file(path: Path) -> str:
    """The id of a draft of one of the library's files, which saving will replace."""
    return begin_draft(read_text(path, max_bytes=MAX_BYTES), path.name)


def update_draft(draft_id: str, before: str, after: str) -> str:
    """Store a change, and give the id. A draft that no longer holds `before` is not overwritten."""
    notes = notes_on(draft_id)
    if _path(draft_id).exists() and load_draft(draft_id) == before:
        write_whole(_path(draft_id), after)
    else:
        draft_id = new_draft(after)
    (old_fact, old_twin), (fact, twin) = _fact_and_twin(before), _fact_and_twin(after)
    remembered = notes.fact_before
    if twin == old_twin and fact != old_fact:
        remembered = None if fact == remembered else remembered or old_fact
    elif twin != old_twin and fact in (old_fact, None):
        remembered = None
    note(draft_id, source=notes.source, fact_before=remembered)
    return draft_id


def notes_on(draft_id: str) -> DraftNotes:
    """A draft's notes. It may have none."""
    with suppress(OSError, ValueError):
        return DraftNotes.model_validate_json(_path(draft_id, "json").read_bytes())
    return DraftNotes()


def note(draft_id: str, **changes: Any) -> None:
    """Change some of a draft's notes."""
    notes = notes_on(draft_id)
    if (changed := notes.model_copy(update=changes)) != notes:
        write_whole(_path(draft_id, "json"), changed.model_dump_json())


def load_draft(draft_id: str) -> str:
    """A draft's text, exactly as it was kept."""
    try:
        return _path(draft_id).read_bytes().decode(errors="replace")
    except OSError:
        raise BadInput("There is no such draft. It may have been discarded.") from None


def discard_draft(draft_id: str) -> None:
    """Delete a draft. What was saved from it stays in the library."""
    for suffix in ("yaml", "json"):
        _path(draft_id, suffix).unlink(missing_ok=True)


def list_drafts() -> list[Draft]:
    """Every draft, the latest first."""
    drafts = [
        Draft(
            path.stem,
            title_of(load_draft(path.stem)),
            datetime.fromtimestamp(path.stat().st_mtime, UTC),
        )
        for path in (data_folder() / "drafts").glob(f"{'[0-9a-f]' * 16}.yaml")
    ]
    return sorted(drafts, key=lambda draft: draft.changed, reverse=True)


def title_of(text: str) -> str:
    """A draft's title, even while the rest of it cannot be read."""
    line = re.search(r"(?im)^title *:.*(\n +\S.*)*", text)
    document = examine(line[0]).document if line else None
    title = document.tree.get("title") if document else None
    return " ".join(str(title or "").split())[:120] or "Untitled"


def _fact_and_twin(text: str) -> tuple[Any, Any]:
    """The fact that the twin replaces, and the twin. A form may add ids, so they do not count."""
    document = examine(text).document
    if not document or (index := twinned_fact(document.tree)) is None:
        return None, None
    fact, twin = (
        value_at(document.tree, at) | {"id": None} for at in (("facts", index), ("twin",))
    )
    return fact, twin


def _path(draft_id: str, suffix: str = "yaml") -> Path:
    if not re.fullmatch(r"[0-9a-f]{16}", draft_id):
        raise BadInput("There is no such draft.")
    return data_folder() / "drafts" / f"{draft_id}.{suffix}"

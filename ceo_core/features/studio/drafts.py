"""Scenarios being written. A draft is its YAML text, kept in a file whether it is valid or not."""

import re
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import write_whole
from ceo_core.common.paths import data_folder
from ceo_core.features.studio.editing import set_values
from ceo_core.library.catalog import shipped_files
from ceo_core.library.reader import examine

TEMPLATE = Path(__file__).with_name("template.yaml")


class Draft(NamedTuple):
    """A draft as a list shows it."""

    id: str
    title: str
    changed: datetime


def template() -> str:
    """The smallest case worth starting from."""
    return TEMPLATE.read_text("utf-8")


def copy_of(scenario_id: str) -> str:
    """A shipped scenario's text, with a title and an id of its own."""
    path, scenario = next(file for file in shipped_files().items() if file[1].id == scenario_id)
    return set_values(path.read_text("utf-8"), {("id",): None, ("title",): f"My {scenario.title}"})


def new_draft(text: str) -> str:
    """Store a text as a new draft, and give its id."""
    draft_id = secrets.token_hex(8)
    write_whole(_path(draft_id), text)
    return draft_id


def update_draft(draft_id: str, before: str, after: str) -> str:
    """Store a change, and give the id. A draft that no longer holds `before` is not overwritten."""
    if load_draft(draft_id) != before:
        return new_draft(after)
    write_whole(_path(draft_id), after)
    return draft_id


def load_draft(draft_id: str) -> str:
    """A draft's text, exactly as it was kept."""
    try:
        return _path(draft_id).read_bytes().decode(errors="replace")
    except OSError:
        raise BadInput("There is no such draft. It may have been discarded.") from None


def discard_draft(draft_id: str) -> None:
    """Delete a draft. What was saved from it stays in the library."""
    _path(draft_id).unlink(missing_ok=True)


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


def _path(draft_id: str) -> Path:
    if not re.fullmatch(r"[0-9a-f]{16}", draft_id):
        raise BadInput("There is no such draft.")
    return data_folder() / "drafts" / f"{draft_id}.yaml"

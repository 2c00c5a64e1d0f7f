"""Where a draft goes in the user's library, and whether it is there already."""

from pathlib import Path

from ceo_core.common.files import read_text
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.studio import drafts
from ceo_core.features.studio.writing import comments
from ceo_core.library.catalog import LibraryFile, own_file, own_files, save_scenario
from ceo_core.library.document import MAX_BYTES, parse


def replaced_file(draft_id: str, scenario: Scenario) -> LibraryFile | None:
    """The file that saving would overwrite: the draft's source, or else the one with its id."""
    source = drafts.notes_on(draft_id).source
    return next((file for file in own_files() if file.path.name == source), own_file(scenario.id))


def is_saved(text: str, scenario: Scenario, file: LibraryFile) -> bool:
    """Whether the file holds this scenario and its comments, however it is laid out."""
    if file.scenario != scenario:
        return False
    texts = (text, read_text(file.path, max_bytes=MAX_BYTES))
    ours, theirs = (sorted(comment for _, comment in comments(parse(each))) for each in texts)
    return ours == theirs


def save_draft(draft_id: str, text: str, replace: Path | None) -> None:
    """Save a draft to the library. Later saves go to the same file, even under a new title."""
    drafts.note(draft_id, source=save_scenario(text, replace=replace).name)

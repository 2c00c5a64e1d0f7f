"""The recordings: ordinary exported runs in a folder, which replay with no network and no key."""

import logging
import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text
from ceo_core.engine.run import Run
from ceo_core.runs.exchange.document import LARGEST_FILE, from_json
from ceo_core.runs.exchange.importing import import_run


class Recording(NamedTuple):
    """A finished run in the recordings folder, as its file describes it."""

    name: str
    """The file's name, without `.json`."""
    run: Run


def list_recordings() -> list[Recording]:
    """Every recording, by its file's name. A file that cannot be read is logged and left out."""
    files = sorted(path for path in _folder().glob("*.json") if path.is_file())
    return [found for path in files if (found := _read(path, path.stat().st_mtime_ns))]


def open_recording(name: str) -> Run:
    """A recording as a stored run. The first time, it is checked like any other import."""
    if name not in [recording.name for recording in list_recordings()]:
        raise BadInput(f"There is no recording '{name}'.")
    text = read_text(_folder() / f"{name}.json", max_bytes=LARGEST_FILE)
    return import_run(text, recording=True).run


def _folder() -> Path:
    chosen = os.environ.get("BOARDROOM_RECORDINGS")
    return Path(chosen).expanduser() if chosen else Path(__file__).parent / "recordings"


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int) -> Recording | None:
    try:
        run = from_json(read_text(path, max_bytes=LARGEST_FILE))
        if run.status != "finished" or run.scores is None or run.value_captured is None:
            raise BadInput("Only a finished run can be a recording.")
    except BadInput as error:
        logging.getLogger(__name__).warning("The recording %s is left out. %s", path.name, error)
        return None
    return Recording(path.stem, run)

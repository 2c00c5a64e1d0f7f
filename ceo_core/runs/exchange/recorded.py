"""The folder of recordings, which replay with no network and no key.

Each is a compact recording or an ordinary exported run.
"""

import logging
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text
from ceo_core.common.words import count
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.catalog import list_scenarios
from ceo_core.runs.exchange.document import LARGEST_FILE, as_run, decode
from ceo_core.runs.exchange.importing import import_run
from ceo_core.runs.exchange.recording import Recording, as_recording

_EASY = 35
"""The overall score that a rule which reads no words can reach."""


class Recorded(NamedTuple):
    """A finished run in the recordings folder, as its file describes it."""

    name: str
    """The file's name, without `.json`."""
    run: Run
    """Who played what, and the scores. Only `open_recording` is sure to give its rounds."""

    @property
    def overall(self) -> float:
        """Its overall score."""
        return self.run.scores.overall if self.run.scores else 0

    @property
    def is_easy(self) -> bool:
        """Whether a beginner can expect to beat it."""
        return self.overall <= _EASY


def list_recordings() -> list[Recorded]:
    """Every recording, in the library's order: twins last, and otherwise the strongest first.

    None is replayed. A file that cannot be read is logged and left out.
    """
    known = list_scenarios()
    place = {scenario.id: i for i, scenario in enumerate(known)}
    found = [each for path in _files().values() if (each := _listed(path, known))]
    return sorted(
        found, key=lambda r: (place.get(r.run.scenario.id, len(place)), r.run.twin, -r.overall)
    )


def mean_scores(recordings: Sequence[Recorded]) -> dict[str, dict[str, float]]:
    """Each recorded CEO's mean scores, under its name and its number of runs. The best is first."""
    own: dict[str, list[Run]] = {}
    for _, run in recordings:
        own.setdefault(run.label, []).append(run)
    means = {
        f"{label}, {count(len(runs), 'run')}": {
            name: fmean(getattr(run.scores, name) for run in runs) for name in SCORE_NAMES
        }
        for label, runs in own.items()
    }
    return dict(sorted(means.items(), key=lambda item: -item[1]["overall"]))


def open_recording(name: str) -> Run:
    """A recording as a stored run. The first time, it is checked by replaying."""
    if name not in [recording.name for recording in list_recordings()]:
        raise BadInput(f"There is no recording '{name}'.")
    return import_run(read_text(_files()[name], max_bytes=LARGEST_FILE), recording=True).run


def _files() -> dict[str, Path]:
    chosen = os.environ.get("BOARDROOM_RECORDINGS")
    folder = Path(chosen).expanduser() if chosen else Path(__file__).parent / "recordings"
    found = folder.glob("*.[jJ][sS][oO][nN]")
    return {path.stem: path for path in sorted(found) if path.is_file()}


def _listed(path: Path, known: Sequence[Scenario]) -> Recorded | None:
    try:
        read = _read(path, path.stat().st_mtime_ns)
        run = read.outline(known) if isinstance(read, Recording) else read
        if run.status != "finished":
            raise BadInput("Only a finished run can be a recording.")
    except BadInput as error:
        logging.getLogger(__name__).warning("The recording %s is left out. %s", path.name, error)
        return None
    return Recorded(path.stem, run)


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int) -> Recording | Run:
    fields = decode(read_text(path, max_bytes=LARGEST_FILE))
    return as_recording(fields) or as_run(fields, list_scenarios())

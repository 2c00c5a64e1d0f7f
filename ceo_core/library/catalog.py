"""Where scenarios are kept: the shipped ones, and the user's own as plain files in one folder."""

import re
import threading
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text, write_whole
from ceo_core.common.paths import APP_ROOT, data_folder
from ceo_core.engine.vocabulary import TIERS
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.consistency import suggestion
from ceo_core.library.document import MAX_BYTES
from ceo_core.library.reader import Reading, examine, read_scenario

_SUFFIXES = (".yaml", ".yml")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_saving = threading.Lock()


class Entry(NamedTuple):
    """One file of the library: its scenario, or why it is left out."""

    path: Path
    scenario: Scenario | None
    error: str = ""


def own_folder() -> Path:
    """The user's library. Any YAML file put there joins it."""
    return data_folder() / "scenarios"


@cache
def _shipped_entries() -> tuple[Entry, ...]:
    paths = sorted((APP_ROOT / "scenarios").glob("*.yaml"))
    return tuple(Entry(path, read_scenario(path)) for path in paths)


@cache
def shipped() -> tuple[Scenario, ...]:
    """The scenarios that come with the product, easiest tier first."""
    found = (entry.scenario for entry in _shipped_entries() if entry.scenario)
    return tuple(sorted(found, key=lambda scenario: TIERS.index(scenario.tier)))


def own_entries() -> list[Entry]:
    """Every file in the user's library as it is now, the broken ones too."""
    holders = {scenario.id.casefold(): "a shipped scenario" for scenario in shipped()}
    entries = []
    for path in sorted(own_folder().glob("[!.]*")):
        if path.suffix.lower() not in _SUFFIXES or not path.is_file():
            continue
        try:
            scenario = _examined(read_text(path, max_bytes=MAX_BYTES)).require(str(path))
            if holder := holders.get(scenario.id.casefold()):
                raise BadInput(f"{path}: the id '{scenario.id}' belongs to {holder}. Change it.")
        except BadInput as error:
            entries.append(Entry(path, None, str(error)))
        else:
            holders[scenario.id.casefold()] = path.name
            entries.append(Entry(path, scenario))
    return entries


def list_scenarios() -> list[Scenario]:
    """Every scenario that can be played by its id: the shipped ones, then the user's own."""
    return [*shipped(), *(entry.scenario for entry in own_entries() if entry.scenario)]


def find_scenario(name: str | Path) -> Scenario:
    """The scenario with this id, or the one in the file at this path."""
    if isinstance(name, Path) or name.lower().endswith(_SUFFIXES):
        return read_scenario(name)
    scenarios = {scenario.id: scenario for scenario in list_scenarios()}
    if name in scenarios:
        return scenarios[name]
    with suppress(OSError):
        if Path(name).is_file():
            return read_scenario(name)
    broken = [entry.error for entry in own_entries() if entry.error and entry.path.stem == name]
    mend = suggestion(name, [*scenarios], "`boardroom scenarios` lists them.")
    raise BadInput(broken[0] if broken else f"There is no scenario '{name}'. {mend}")


def entry_for(scenario_id: str) -> Entry | None:
    """The file, shipped or the user's own, that holds this id in any case."""
    for entry in (*_shipped_entries(), *own_entries()):
        if entry.scenario and entry.scenario.id.casefold() == scenario_id.casefold():
            return entry
    return None


def save_scenario(text: str, *, replace: bool = False) -> Path:
    """Put a scenario's YAML in the user's library. Only `replace` lets it take another's place."""
    scenario = examine(text).require("The scenario")
    with _saving:
        held = entry_for(scenario.id)
        if held in _shipped_entries():
            raise BadInput(
                f"The id '{scenario.id}' belongs to a shipped scenario. Give yours another id, or "
                "another title if it has no id."
            )
        if held and held.scenario != scenario and not replace:
            raise BadInput(
                f"{held.path.name} in your library already has the id '{scenario.id}'. Replace "
                "it, or give this one another id."
            )
        path = held.path if held else _free_path(scenario.id)
        write_whole(path, text)
    return path


def delete_own(file_name: str) -> None:
    """Delete one file of the user's library. Stored runs keep their own copy of a scenario."""
    for entry in own_entries():
        if entry.path.name == file_name:
            entry.path.unlink(missing_ok=True)


def _free_path(scenario_id: str) -> Path:
    # A broken file may have this name, and its author may still want it.
    stem = f"{scenario_id}-case" if _WINDOWS_DEVICE.fullmatch(scenario_id) else scenario_id
    paths = (own_folder() / f"{stem}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
    return next(path for path in paths if not path.exists())


@lru_cache(maxsize=512)
def _examined(text: str) -> Reading:
    # Pages list the library on every click. The document is dropped, as it is large.
    reading = examine(text)
    return Reading(reading.scenario, reading.problems)

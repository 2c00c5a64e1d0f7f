"""Where scenarios are kept: the shipped ones, and the user's own as plain files in one folder."""

import re
import threading
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text, unquoted, user_path, write_whole
from ceo_core.common.paths import APP_ROOT, data_folder
from ceo_core.engine.vocabulary import TIERS
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library import generator
from ceo_core.library.document import MAX_BYTES
from ceo_core.library.flaw import suggestion
from ceo_core.library.reader import ScenarioReading, examine, read_scenario

_SUFFIXES = (".yaml", ".yml")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_saving = threading.Lock()


class LibraryFile(NamedTuple):
    """One file of the library: its scenario, or why it is left out."""

    path: Path
    scenario: Scenario | None
    error: str = ""


def own_folder() -> Path:
    """The user's library. Any YAML file put there joins it."""
    return data_folder() / "scenarios"


@cache
def shipped_files() -> dict[Path, Scenario]:
    """The scenarios that come with the product, by their files."""
    return {path: read_scenario(path) for path in sorted((APP_ROOT / "scenarios").glob("*.yaml"))}


def shipped() -> tuple[Scenario, ...]:
    """The same, easiest tier first."""
    return tuple(sorted(shipped_files().values(), key=lambda each: TIERS.index(each.tier)))


@cache
def practice() -> Scenario:
    """The guided first game. It is not in the library, so nothing measures or ranks on it."""
    return read_scenario(Path(__file__).with_name("practice.yaml"))


def own_files() -> list[LibraryFile]:
    """Every file in the user's library as it is now, the broken ones too."""
    holders = {scenario.id.casefold(): "a shipped scenario" for scenario in shipped()}
    files = []
    for path in sorted(own_folder().glob("[!.]*")):
        if path.suffix.lower() not in _SUFFIXES or not path.is_file():
            continue
        try:
            scenario = _examined(read_text(path, max_bytes=MAX_BYTES)).require(str(path))
            if holder := holders.get(scenario.id.casefold()):
                raise BadInput(f"{path}: the id '{scenario.id}' belongs to {holder}. Change it.")
        except BadInput as error:
            files.append(LibraryFile(path, None, str(error)))
        else:
            holders[scenario.id.casefold()] = path.name
            files.append(LibraryFile(path, scenario))
    return files


def list_scenarios() -> list[Scenario]:
    """Every scenario that can be played by its id: the shipped ones, then the user's own."""
    return [*shipped(), *(file.scenario for file in own_files() if file.scenario)]


def with_id(id: str) -> Scenario | None:
    """The listed or generated scenario with this id. It takes no path, so a URL may supply it."""
    return next((each for each in list_scenarios() if each.id == id), None) or generator.named(id)


def find_scenario(name: str | Path) -> Scenario:
    """The scenario with this id, or the one in the file at this path."""
    if isinstance(name, Path) or unquoted(name).lower().endswith(_SUFFIXES):
        return read_scenario(name)
    if found := with_id(name):
        return found
    if user_path(name).is_file():
        return read_scenario(name)
    broken = [file.error for file in own_files() if file.error and file.path.stem == name]
    fix = suggestion(name, [s.id for s in list_scenarios()], "`boardroom scenarios` lists them.")
    raise BadInput(broken[0] if broken else f"There is no scenario '{name}'. {fix}")


def own_file(scenario_id: str) -> LibraryFile | None:
    """The user's file that has this id, in capitals or not."""
    wanted = scenario_id.casefold()
    return next((f for f in own_files() if f.scenario and f.scenario.id.casefold() == wanted), None)


def save_scenario(text: str, *, replace: Path | None = None) -> Path:
    """Put a scenario's YAML in the user's library. It overwrites only the file `replace`."""
    scenario = examine(text).require("The scenario")
    with _saving:
        held = own_file(scenario.id)
        if any(each.id.casefold() == scenario.id.casefold() for each in shipped()):
            raise BadInput(
                f"The id '{scenario.id}' belongs to a shipped scenario. Give yours another id, or "
                "another title if it has no id."
            )
        if held and held.path != replace and (replace or held.scenario != scenario):
            raise BadInput(
                f"{held.path.name} in your library already has the id '{scenario.id}'. "
                "Give this one another id."
            )
        path = replace or (held.path if held else _free_path(scenario.id))
        write_whole(path, text)
    return path


def delete_own(file_name: str) -> None:
    """Delete one file of the user's library. Stored runs keep their own copy of a scenario."""
    for file in own_files():
        if file.path.name == file_name:
            file.path.unlink(missing_ok=True)


def _free_path(scenario_id: str) -> Path:
    # A broken file may have this name, and its author may still want it.
    stem = f"{scenario_id}-case" if _WINDOWS_DEVICE.fullmatch(scenario_id) else scenario_id
    paths = (own_folder() / f"{stem}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
    return next(path for path in paths if not path.exists())


@lru_cache(maxsize=512)
def _examined(text: str) -> ScenarioReading:
    # Pages list the library on every click. The document is dropped, as it is large.
    reading = examine(text)
    return ScenarioReading(reading.scenario, reading.problems)

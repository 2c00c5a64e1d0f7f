"""Reading a batch's config file, and adding the command's options to it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text, user_path
from ceo_core.features.lab.functions.calling import names_a_function
from ceo_core.features.lab.planning.config import LISTS, Config, Entry, WrongField, config_of
from ceo_core.library.document import MAX_BYTES, Unreadable, field_name, parse

_SPELLINGS = {name.removesuffix("s"): name for name in LISTS}
"""As the options are named."""
_IN_AN_ENTRY = {"ceo": "model", "function": "model", "base_url": "api_base"}


def read_config(path: str | Path) -> Config:
    """The config in a YAML file. The paths in it start from the file's own folder."""
    try:
        document = parse(read_text(path, max_bytes=MAX_BYTES))
        for _, line, doubt in document.doubts:
            raise Unreadable(line, doubt)
        if not isinstance(document.tree, dict):
            raise Unreadable(1, "This is not a config, which is YAML with fields such as 'ceos:'.")
        try:
            config = config_of(_fields(document.tree, _typed(document.text), _SPELLINGS))
        except WrongField as error:
            raise Unreadable(document.line_of(error.path), str(error)) from None
    except Unreadable as error:
        raise BadInput(f"{path}, line {error.line}: {error}") from None
    folder = user_path(path).parent
    ceos = [ceo.model_copy(update={"model": _within(folder, ceo.model)}) for ceo in config.ceos]
    scenarios = [_within(folder, str(name)) for name in config.scenarios]
    return config.model_copy(update={"ceos": ceos, "scenarios": scenarios})


def with_options(config: Config, options: Mapping[str, Any]) -> Config:
    """An option that can be repeated adds to the config. Any other that is given replaces it."""
    added = {name: [*getattr(config, name), *options[name]] for name in LISTS if name in options}
    return config_of({**dict(config), **options, **added})


def kept_settings(config: Config, options: Mapping[str, Any]) -> list[str]:
    """A note for each option that a CEO does not follow, because it has a setting of its own."""
    entries: list[Entry] = [*config.ceos, *filter(None, [config.advisors])]
    return [
        f"{entry.label or entry.model} keeps its own {name} from the config file."
        for entry in entries
        for name, own in entry.given.items()
        if options.get(name) not in (None, own)
    ]


def _typed(text: str) -> Any:
    try:
        return yaml.safe_load(text.rstrip().removesuffix("---"))
    except (yaml.YAMLError, ValueError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise Unreadable(line, "This line cannot be read. Check it for tabs and dates.") from None


def _fields(tree: Any, typed: Any, spellings: Mapping[str, str]) -> Any:
    """The tree without its blanks. It has only text, and names in small letters, so a provider's
    parameters are taken from `typed`, as they were written."""
    if isinstance(tree, list):
        return [_fields(*pair, spellings) for pair in zip(tree, typed, strict=True) if pair[0]]
    if not isinstance(tree, dict):
        return tree
    written = {field_name(str(name)): value for name, value in typed.items()}
    fields = {}
    for name, value in tree.items():
        if (meant := spellings.get(name, name)) in fields:
            raise WrongField((name,), f"'{meant}' is given twice. Keep one of the two.")
        if name == "parameters":
            fields[meant] = written[name]
        elif value is not None:
            fields[meant] = _fields(value, written.get(name, value), _IN_AN_ENTRY)
    return fields


def _within(folder: Path, name: str) -> str:
    if names_a_function(name):
        file, colon, function = name.rpartition(":")
        return f"{folder / user_path(file)}:{function}" if colon else name
    return str(folder / user_path(name)) if name.lower().endswith((".yaml", ".yml")) else name

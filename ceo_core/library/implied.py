"""What an author may leave out or abbreviate: ids, units by name, and the stock wording."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from ceo_core.common.words import blanks
from ceo_core.engine.world.facts import Fact, Promise, Told
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import stock_words
from ceo_core.library.fitting import UNIT_FIELDS
from ceo_core.library.values import slug

Fields = dict[str, Any]
_Term = TypeVar("_Term", bound=Fact | Promise)

_UNSAID = "\0"
"""Holds the place of `says` until the fact exists. No author's text can hold it."""
_FORMAT_1_RULES = {"max_move": 30, "strain": 0, "strain_limit": 45, "exit_multiple": 1, "luck": 3}
_FORMAT_1_UNIT = {"growth": 0, "builds": 60}
"""What a file of format 1 means by leaving these out, even if the models' defaults change."""


def complete(fields: Fields) -> Scenario:
    """The scenario that these well-typed fields imply."""
    fields.setdefault("id", slug(fields["title"]) or "scenario")
    fields.setdefault("company", fields["title"])
    fields["rules"] = _FORMAT_1_RULES | fields["rules"]
    fields["units"] = [_FORMAT_1_UNIT | unit for unit in fields["units"]]
    units, facts = fields["units"], fields.get("facts", [])
    terms = [*facts, *fields.get("promises", [])]
    _give_ids(units, "name")
    uncertain = [
        each for group in ("risks", "signs", "bets", "studies") for each in fields.get(group, [])
    ]
    _give_ids([*terms, *uncertain], "title")
    for unit in units:
        unit.setdefault("about", f"The {unit['name']} business.")
    if twin := fields.get("twin"):
        twin["id"] = _find_id(twin.get("id", twin["title"]), facts, "title")
        terms.append(twin)
    for term in terms:
        term.setdefault("says", _UNSAID)
        for field in term.keys() & UNIT_FIELDS:
            named = term[field]
            is_one = isinstance(named, str)
            term[field] = _find_id(named, units) if is_one else [_find_id(n, units) for n in named]
    for advisor in fields["advisors"].values():
        favours = advisor.get("favours", {})
        advisor["favours"] = {_find_id(name, units): bias for name, bias in favours.items()}
    scenario = Scenario.model_validate(fields)
    worded = {
        "facts": tuple(map(_worded, scenario.facts)),
        "promises": tuple(map(_worded, scenario.promises)),
        "twin": scenario.twin and _worded(scenario.twin),
    }
    return scenario.model_copy(update=worded)


def find_index(name: str, items: Sequence[Mapping[str, Any]], label: str = "name") -> int | None:
    """Which unit or fact a reference means: by id or by name, and failing that in any case."""
    for spell in (str, slug):
        wanted = spell(name)
        for field in ("id", label):
            for i, item in enumerate(items):
                if wanted and spell(item.get(field) or "") == wanted:
                    return i
    return None


def _find_id(name: str, items: Sequence[Fields], label: str = "name") -> str:
    """The id that a reference means. An unknown one is left for the cross-checks to report."""
    index = find_index(name, items, label)
    return slug(name) or "_" if index is None else items[index]["id"]


def _give_ids(items: list[Fields], label: str) -> None:
    taken = {item["id"].casefold() for item in items if "id" in item}
    for item in items:
        if "id" not in item:
            stem = slug(item[label])[:55] or "item"
            options = (stem, *(f"{stem}-{n}" for n in range(2, len(items) + 2)))
            item["id"] = next(option for option in options if option not in taken)
            taken.add(item["id"])


def _worded(term: _Term) -> _Term:
    """A term whose story gives no number, in blanks or in digits, is followed by stock words."""
    story = term.says.replace(_UNSAID, "")
    told = " ".join([story, *(c.says for c in (term.clues if isinstance(term, Told) else ()))])
    if story and (blanks(told) & {*term.NUMBERS} or re.search(r"\d", story)):
        return term
    fields = {**term.model_dump(), "says": f"{story[:3800]} {stock_words(term)}"}
    return term.model_validate(fields)  # type: ignore[return-value]

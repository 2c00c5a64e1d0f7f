"""What an author may leave out or abbreviate: ids, defaults, and references by name."""

from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any

from ceo_core.common.digests import digest
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.fitting import LINKS, UNIT_FIELDS
from ceo_core.library.stock import UNSAID, Fields, word_term, word_uncertainty
from ceo_core.library.values import slug

TITLED = ("facts", "promises", "risks", "signs", "bets", "studies")
"""The lists whose items share one set of ids."""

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
    give_ids(units, "name")
    titled = [item for group in TITLED for item in fields.get(group, [])]
    give_ids(titled, "title")
    for unit in units:
        unit.setdefault("about", f"The {unit['name']} business.")
    if twin := fields.get("twin"):
        twin["id"] = _find_id(twin.get("id", twin["title"]), facts, "title")
        terms.append(twin)
        titled.append(twin)
    for item in titled:
        for field in item.keys() & LINKS:
            targets = [each for group in LINKS[field] for each in fields.get(group, [])]
            item[field] = _find_ids(item[field], targets, "title")
    word_uncertainty(fields)
    for term in terms:
        term.setdefault("says", UNSAID)
        for field in term.keys() & UNIT_FIELDS:
            term[field] = _find_ids(term[field], units, "name")
    for advisor in fields["advisors"].values():
        favours = advisor.get("favours", {})
        advisor["favours"] = {_find_id(name, units): bias for name, bias in favours.items()}
    scenario = Scenario.model_validate(fields)
    worded = {
        "facts": tuple(map(word_term, scenario.facts)),
        "promises": tuple(map(word_term, scenario.promises)),
        "twin": scenario.twin and word_term(scenario.twin),
    }
    return scenario.model_copy(update=worded)


def file_digest(scenario: Scenario, *without: str) -> str:
    """A name for what a scenario's file must say, which outlasts a change of a default."""
    fields = scenario.model_dump(mode="json", exclude=set(without), exclude_defaults=True)
    units = zip(scenario.units, fields["units"], repeat(_FORMAT_1_UNIT))
    for part, said, implied in [(scenario.rules, fields["rules"], _FORMAT_1_RULES), *units]:
        for name, value in implied.items():
            said[name] = getattr(part, name)
            if said[name] == value:
                del said[name]
    return digest(fields)


def find_index(name: str, items: Sequence[Mapping[str, Any]], label: str = "name") -> int | None:
    """Which item a reference means: by id or by name, and failing that in any case."""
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


def _find_ids(named: str | list[str], items: Sequence[Fields], label: str) -> str | list[str]:
    if isinstance(named, str):
        return _find_id(named, items, label)
    return [_find_id(name, items, label) for name in named]


def give_ids(items: list[Fields], label: str) -> None:
    """Give each item that has no id one of its own, from its name or title."""
    taken = {item["id"].casefold() for item in items if "id" in item}
    for item in items:
        if "id" not in item:
            stem = slug(item[label])[:55] or "item"
            options = (stem, *(f"{stem}-{n}" for n in range(2, len(items) + 2)))
            item["id"] = next(option for option in options if option not in taken)
            taken.add(item["id"])

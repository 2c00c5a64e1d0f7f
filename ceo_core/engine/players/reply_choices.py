"""The fields of a reply that are not shares: the study, the bets and the chances."""

from collections.abc import Mapping, Sequence

from ceo_core.common.text import excerpt, folded
from ceo_core.engine.briefing import Briefing, Offer, OpenRisk

_NONE = ("", "none", "null", "no", "false", "na", "nostudy", "nobet", "nobets")
_MOST_BETS = 20


def study_named(value: object, briefing: Briefing) -> str | None:
    """The study that a field names: by its id if it is on offer, or else as it was written."""
    if isinstance(value, list | tuple) and len(value) <= 1:
        value = next(iter(value), None)
    if not value or (isinstance(value, str) and _means_none(value, briefing.studies)):
        return None
    return _id(value, briefing.studies)


def bets_named(value: object, briefing: Briefing) -> tuple[str, ...]:
    """The same for bets, given as a list, as one name, or as true or false for each."""
    known = [*briefing.bets, *briefing.company.bets_taken]
    if isinstance(value, Mapping) and "id" not in value:
        value = [
            name for name, taken in value.items() if taken and folded(taken) not in ("no", "false")
        ]
    named = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
    given = [
        name for name in named if name and not (isinstance(name, str) and _means_none(name, known))
    ]
    return tuple(_id(name, known) for name in given[:_MOST_BETS])


def chances_given(numbers: Mapping[object, float | None], briefing: Briefing) -> dict[str, float]:
    """The chances in percent, by risk. They are not scored, so what is not one is left out."""
    risks = [risk.id for risk in briefing.risks]
    found = {_id(name, briefing.risks): x for name, x in numbers.items() if x is not None}
    # Nobody means a chance of a third of one percent by 0.3.
    return {
        id: 100 * x if 0 < x < 1 else x for id, x in found.items() if id in risks and 0 <= x <= 100
    }


def _means_none(name: str, offers: Sequence[Offer]) -> bool:
    return folded(name) in _NONE and all(offer.id != name for offer in offers)


def _id(name: object, known: Sequence[Offer | OpenRisk]) -> str:
    name = name.get("id") if isinstance(name, Mapping) else name
    matches = [each.id for each in known if each.id == name]
    matches += [x.id for x in known if folded(name) in {folded(x.id), folded(x.title)} - {""}]
    return matches[0] if matches else excerpt(name if isinstance(name, str) else "?")

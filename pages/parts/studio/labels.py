"""What the forms call each field, and what they say of one that is left blank."""

from ceo_core.engine.vocabulary import ROLES
from ceo_core.library.flaw import Path

_STOCK = "Leave this blank for stock wording."

# A key with a list's name before it applies to that list's items alone.
_LABELS = {
    "says": "How it is told",
    "holder": "Who knows it",
    "known": "Told in round",
    "starts": "First round",
    "ends": "Last round",
    "truth": "How true (%)",
    "change": "Change (%)",
    "forecast": "Past forecast (%)",
    "result": "What came true (%)",
    "amount": "Amount a round (M)",
    "level": "Level (points)",
    "limit": "Limit (points)",
    "penalty": "Penalty a point (M)",
    "needs_unit": "Supporting unit",
    "needs_resource": "Supporting resource",
    "max_move": "Most points moved",
    "move_cost": "Cost a point moved (M)",
    "strain": "Strain at the start",
    "strain_cost": "Strain cost a point (M)",
    "luck": "Luck (%)",
    "happened": "Times it happened",
    "right": "Times it was right",
    "settles": "Settles in round",
    "price": "Price (M)",
    "as_written": "On seed 0 it points to",
    "if_yes": "If it points to yes",
    "if_no": "If it points to no",
    "risks as_written": "The answer on seed 0",
    "risks if_yes": "The news if the answer is yes",
    "risks if_no": "The news if the answer is no",
    "studies known": "On offer in round",
    "bets starts": "On offer from round",
    "bets ends": "On offer until round",
    "reports holder": "Who reports it",
}
_IF_BLANK = {
    "id": "From the title",
    "company": "The title",
    "starts": "When told",
    "ends": "The last",
    "bets ends": "The same round",
    "clues says": "",
    "clues known": "",
    **dict.fromkeys(("says", "if_yes", "if_no"), _STOCK),
}
_HELP = {
    "kind": "Earnings: a unit earns more or less than the packet shows. Payment: money that "
    "depends on a bet or a risk. Floor and ceiling: a level that costs money to cross. Pace: a "
    "unit can change only so fast. Bottleneck: one share is of use only as far as another "
    "supports it.",
    "out_of": "The number of earlier cases in the record.",
    "risks if_no": "",
}
BY_CHANCE = "by chance"
"""The choice that leaves `as_written` blank."""


def label(path: Path) -> str:
    return _find(_LABELS, path, str(path[-1]).replace("_", " ").capitalize())


def if_blank(path: Path, default: str) -> str:
    return _find(_IF_BLANK, path, default)


def help_on(path: Path, description: str) -> str | None:
    return _find(_HELP, path, description) or None


def choice(option: str) -> str:
    return option.upper() if option in ROLES else option.capitalize()


def _find(words: dict[str, str], path: Path, otherwise: str) -> str:
    # Under `favours` the last step is a unit's name, which may be any word.
    if "favours" in path:
        return otherwise
    group = path[-3] if len(path) > 2 else ""
    return words.get(f"{group} {path[-1]}", words.get(str(path[-1]), otherwise))

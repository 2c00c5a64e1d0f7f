"""The stock wording that stands in for a text, a number or a condition that an author left out."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from ceo_core.common.words import blanks
from ceo_core.engine.world.facts import Fact, Promise, Told
from ceo_core.engine.world.telling import stock_words

Fields = dict[str, Any]
_Term = TypeVar("_Term", bound=Fact | Promise)

UNSAID = "\0"
"""Holds the place of a fact's `says` until the fact exists. No author's text can hold it."""

_ROOM = 3700
"""How much of an author's text fits in a passage with stock words after it."""
_RECORD = "This source has been right {right} times in {out_of}."
_BASE_RATE = "In {happened} of {out_of} similar cases, the answer was yes."
_CONDITIONAL = re.compile(
    r"\{condition\}|\bWith\b"
    r"|(?i:(?<!\{)\b(if|unless|once|when|until|without|as long as|in that case)\b)"
)


def word_term(term: _Term) -> _Term:
    """A fact or a promise, followed by stock words if it gives no number or no condition."""
    story = term.says.replace(UNSAID, "")
    told = " ".join([story, *(c.says for c in (term.clues if isinstance(term, Told) else ()))])
    if not (story and (blanks(told) & {*term.NUMBERS} or re.search(r"\d", story))):
        more = stock_words(term)
    elif not _tells_condition(term, told):
        more = "This holds only if {condition}."
    else:
        return term
    fields = {**term.model_dump(), "says": f"{story[:_ROOM]} {more}"}
    return term.model_validate(fields)  # type: ignore[return-value]


def _tells_condition(term: Fact | Promise, told: str) -> bool:
    """Whether the words have the look of a condition, or name all that the term depends on."""
    named = (re.search(rf"(?i)\b{re.escape(id)}\b", told) for id in term.conditions)
    return bool(_CONDITIONAL.search(told)) or all(named)


def word_uncertainty(fields: Fields) -> None:
    """Give every risk, sign, study and bet the texts that it lacks."""
    questions = {risk["id"]: f" on {_quoted(risk)}" for risk in fields.get("risks", [])}
    for risk in fields.get("risks", []):
        risk.setdefault("if_yes", "It has happened.")
        risk.setdefault("if_no", "It has not happened.")
        _add_numbers(risk, _BASE_RATE)
    for bet in fields.get("bets", []):
        bet.setdefault("says", "This cannot be undone.")
    for answer in ("yes", "no"):
        side = f"if_{answer}"
        for study in fields.get("studies", []):
            study.setdefault(side, f"It points to {answer}{questions.get(study['risk'], '')}.")
        for sign in fields.get("signs", []):
            first, *others = reports = sign["reports"]
            clues = [clue["says"] for clue in sign.get("clues", [])]
            rest = [*clues, *(report.get(side, "") for report in others)]
            # A clue may show that a source is worthless, with no record.
            is_worthless = clues and 2 * sign["right"] == sign["out_of"]
            needs_record = not is_worthless and _gives_no_number(first.get(side, ""), rest)
            on = questions.get(sign["risk"], "")
            for report in reports:
                report.setdefault(side, f"My source, {_quoted(sign)}, points to {answer}{on}.")
            if needs_record:
                first[side] = f"{first[side][:_ROOM]} {_RECORD}"
    for study in fields.get("studies", []):
        _add_numbers(study, _RECORD)


def _add_numbers(item: Fields, stock: str) -> None:
    if _gives_no_number(story := item.get("says", "")):
        item["says"] = f"{story[:_ROOM]} {stock}"


def _gives_no_number(story: str, others: Sequence[str] = ()) -> bool:
    """A record in digits may differ from the fields, so it is left for the checks to report."""
    return not (blanks(" ".join([story, *others])) or re.search(r"\d", story))


def _quoted(item: Mapping[str, Any]) -> str:
    """A title, in a text where braces would make a blank."""
    return f"“{item['title']}”".replace("{", "(").replace("}", ")")

"""What a batch changes around a CEO, to compare it with the same CEO without the change."""

import re
from collections.abc import Iterable

from ceo_core.common.base import BadInput
from ceo_core.common.digests import digest
from ceo_core.common.text import excerpt
from ceo_core.common.words import count, listed
from ceo_core.engine.run import Conditions
from ceo_core.engine.vocabulary import ROLES, Role

MOST_QUESTIONS = 5
_LONGEST_INSTRUCTION = 20_000


def treatments_of(
    instructions: Iterable[str],
    withhold_history: bool,
    silence: Iterable[str],
    memo_orders: Iterable[str],
) -> tuple[Conditions, ...]:
    """One treatment for each thing named, in an order that does not depend on the order given."""
    texts = sorted({text.strip() for text in instructions})
    if not all(0 < len(text) <= _LONGEST_INSTRUCTION for text in texts):
        raise BadInput(f"An instruction must have 1 to {_LONGEST_INSTRUCTION:,} characters.")
    silenced = set(map(role_named, silence))
    return (
        *(Conditions(instruction=text) for text in texts),
        *[Conditions(withhold_history=True)] * withhold_history,
        *(Conditions(silenced=(role,)) for role in ROLES if role in silenced),
        *(Conditions(memo_order=order) for order in sorted(set(map(memo_order, memo_orders)))),
    )


def role_named(name: str) -> Role:
    """An advisor's role, in any case."""
    for role in ROLES:
        if role == name.strip().lower():
            return role
    raise BadInput(f"There is no advisor '{excerpt(name)}'. Choose {listed(ROLES, 'or')}.")


def memo_order(text: str) -> tuple[Role, ...]:
    """All four roles, from `reversed` or from a list of those that come first."""
    if text.strip().lower() in ("reversed", "reverse"):
        return tuple(reversed(ROLES))
    first = [role_named(name) for name in re.split(r"[\s,;]+", text.strip())]
    order = tuple(dict.fromkeys([*first, *ROLES]))
    if len(set(first)) < len(first):
        raise BadInput("An order of memos names each advisor once.")
    if order == tuple(ROLES):
        raise BadInput(f"{', '.join(ROLES)} is the usual order of the memos. Give another.")
    return order


def treatment_name(conditions: Conditions, advisors: str = "") -> str:
    """A treatment in a few words. Empty for none."""
    parts = []
    if text := " ".join(conditions.instruction.split()):
        # Two long instructions that start alike must not share a name.
        whole = len(text) <= 32 and text == conditions.instruction
        mark = "" if whole else f" #{digest(conditions.instruction)[:4]}"
        parts.append(f"told “{text if len(text) <= 32 else text[:24] + '…'}”{mark}")
    if conditions.withhold_history:
        parts.append("history withheld")
    if conditions.silenced:
        parts.append(f"{listed(role.upper() for role in conditions.silenced)} silenced")
    if conditions.memo_order:
        parts.append(f"memos in the order {' '.join(conditions.memo_order).upper()}")
    if advisors:
        parts.append(f"advised by {advisors}")
    if conditions.questions:
        parts.append(f"up to {count(conditions.questions, 'question')} a round")
    return ", ".join(parts)

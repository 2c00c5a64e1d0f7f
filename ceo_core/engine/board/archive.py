"""The company's files, where a scenario keeps them: advisors' records, and the board's minutes."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ceo_core.engine.briefing import Company, Memo
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.position import Position
from ceo_core.engine.world.risks import Sign
from ceo_core.engine.world.telling import plainly, statements, tell
from ceo_core.engine.world.variant import World

_RECORDS = (
    "An advisor's forecast of earnings comes to nothing if the evidence rules it out. Otherwise it "
    "comes true in exactly the proportion that the advisor's past forecasts in the same direction "
    "did, added together. Advisors never correct for this."
)
_MINUTES = "Advisors say each thing once. The minutes keep what they said in earlier rounds."


def with_archive(
    company: Company, world: World, position: Position, silenced: Collection[Role]
) -> Company:
    """The public figures, with the records, the minutes, and the rules for reading them."""
    heard = [role for role in world.advisors if role not in silenced]
    records = [*_records(world, heard)]
    minutes = _minutes(world, position, heard) if world.rules.minutes else []
    rules = [_RECORDS] * bool(records) + [_MINUTES] * world.rules.minutes
    return company.model_copy(
        update={"rules": (*company.rules, *rules), "archive": (*records, *minutes)}
    )


def said_once(world: World, memo: Memo) -> Memo:
    """A scripted memo without what the minutes already hold, if the board keeps them."""
    fresh = tuple(passage for passage in memo.passages if not passage.since)
    return memo.model_copy(update={"passages": fresh}) if world.rules.minutes else memo


def _records(world: World, heard: list[Role]) -> Iterator[str]:
    for role in heard:
        if record := world.advisors[role].record:
            past = "; ".join(f"said {p.forecast:+g}%, was {p.result:+g}%" for p in record)
            yield f"The {role.upper()}'s past forecasts: {past}."


def _minutes(world: World, position: Position, heard: list[Role]) -> list[str]:
    """What each advisor said in earlier rounds that still has a bearing, without the story."""
    entries: dict[tuple[int, str], list[str]] = defaultdict(list)
    for about, holder, known, text in statements(world, position):
        if known == position.round or holder not in heard:
            continue
        if not isinstance(about, Sign):
            if about.id in position.refuted and not about.truth:
                continue
            if (holder, text) == (about.holder, tell(world, about)):
                text = f"{about.title}: {plainly(world, about)}"
        entries[known, holder].append(text)
    return [
        f"Minutes of round {round}, {holder.upper()}: {' '.join(said)}"
        for (round, holder), said in sorted(entries.items())
    ]

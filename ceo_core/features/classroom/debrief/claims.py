"""Each doubtful claim in three steps: a poll, the clue that was in the memos, and the truth."""

from collections.abc import Iterator

from ceo_core.common.words import blanks, listed, points
from ceo_core.engine.scoring.revealing import Revealed, reveal
from ceo_core.engine.world.facts import Earnings, Fact
from ceo_core.engine.world.telling import plainly
from ceo_core.engine.world.variant import World
from ceo_core.features.classroom.debrief.central import net
from ceo_core.features.classroom.debrief.cohort import Cohort
from ceo_core.features.classroom.debrief.step import Notes, Step, pages
from ceo_core.features.classroom.polls import Option, Poll

VERDICTS = {"true": "True", "overstated": "Partly true", "false": "False"}


def doubtful(world: World, has_twin: bool = False) -> list[Revealed]:
    """Every claim that was not wholly true, and one that was, so that doubting all does not win.

    The true one has a clue, and if it can, is a forecast from someone who was also wrong. The fact
    that a twin changes has two answers, and is left to the twin's own step.
    """
    changed = world.twin.id if has_twin and world.twin else None
    facts = [fact for fact in reveal(world) if fact.id != changed]
    wrong = [fact for fact in facts if fact.verdict != "true"]
    forecasts = {fact.id for fact in world.facts if isinstance(fact, Earnings)}
    decoy = max(
        (fact for fact in facts if fact.verdict == "true" and fact.said[1:]),
        key=lambda fact: (fact.id in forecasts, any(fact.holder == w.holder for w in wrong)),
        default=None,
    )
    return [fact for fact in facts if fact.verdict != "true" or fact is decoy]


def steps(cohort: Cohort) -> Iterator[Step]:
    """In the order in which the claims were made."""
    if cohort.one_case:
        claims = doubtful(cohort.world, cohort.room.setup.twin)
        for n, claim in enumerate(claims, start=1):
            kicker = f"Claim {n} of {len(claims)}: {claim.title}"
            yield from (step._replace(kicker=kicker) for step in _three(cohort, claim, n))


def _three(cohort: Cohort, claim: Revealed, n: int) -> Iterator[Step]:
    world, role = cohort.world, claim.holder.upper()
    fact = next(fact for fact in world.facts if fact.id == claim.id)
    advisor, (told, *clues) = world.advisors[claim.holder], claim.said
    # Some claims leave their size to another advisor's memo.
    plain = plainly(world, fact) * (not {*fact.NUMBERS} <= blanks(fact.says))
    poll = Poll(
        id=f"claim{n}",
        question=f"Was the {role} right?",
        about=f"{advisor.name}, in round {claim.known}. {plain and 'The claim: '}{plain}".strip(),
        quote=told.text,
        options={verdict: Option(label=label) for verdict, label in VERDICTS.items()},
    )
    varied = "Each seed changed the figures a little." * (not cohort.one_world)
    values = {"claim": claim, "poll": poll, "plain": plain}
    answer = f"For you alone: it is {VERDICTS[claim.verdict].lower()}."
    notes = Notes(
        say=["Read it aloud, and give them half a minute to vote.", answer],
        ask=["What would you want to know before you believed it?"],
    )
    truth = f"truth{n}"
    yield Step(
        poll.id, poll.question, "claim", values, notes, basis=varied, poll=poll, told_at=truth
    )

    record = advisor.record if world.is_as_recorded(fact) else ()
    holders = listed(dict.fromkeys(f"the {clue.holder.upper()}" for clue in clues))
    notes = Notes(
        say=[
            f"This came from {holders}, so it took two memos to judge the claim." * bool(clues),
            f"The {role}’s past forecasts were public." * bool(record),
            answer,
        ],
        ask=["Who noticed this at the time?", "Does it test the claim, or is it only an opinion?"],
    )
    for page, shown in pages(clues, 3) if clues else [("", clues)] * bool(record):
        title = "What else the board knew"
        yield Step(
            f"clue{n}{page}", title, "clue", values | {"clues": shown, "record": record}, notes
        )

    backed, believers = _backed(cohort, fact)
    votes = cohort.votes[poll.id]
    notes = Notes(
        say=[
            f"{votes[claim.verdict]} of {votes.total()} voted for the truth." * bool(votes),
            "Doubting everything is a mistake too." * (claim.verdict == "true"),
            f"Only {points(claim.truth)}% of it was real." * (claim.verdict == "overstated"),
            f"The class knew this of {advisor.name}: {advisor.about}",
        ],
        ask=["Did you judge the evidence, or the person?", "How would you test this at work?"],
        call_on=believers,
    )
    title = f"It was {VERDICTS[claim.verdict].lower()}"
    yield Step(truth, title, "truth", values | {"backed": backed}, notes, basis=varied)


def _backed(cohort: Cohort, fact: Fact) -> tuple[str, list[str]]:
    """How many moved the way that a forecast pointed in its round, and who moved most."""
    if not isinstance(fact, Earnings) or fact.conditions:
        return "", []
    world, round, way = cohort.world, fact.known, 1 if fact.change > 0 else -1
    teams, changes = [entry for entry in cohort.players if entry.decided(round)], {}
    for entry in teams:
        moves = entry.result.moves
        before = moves[round - 2].allocation if round > 1 else None
        change = way * net(world, moves[round - 1].allocation, fact.unit, before)
        if change > 0:
            changes[entry.team.number] = change, entry.name
    did = f"{'added to' if way > 0 else 'cut'} {world.names[fact.unit]}"
    most = sorted(changes.values(), reverse=True)[:2]
    said = f"{cohort.some(len(changes), teams)} {did} in round {round}." * bool(teams)
    return said, [f"{name} {did} by {change} then." for change, name in most]

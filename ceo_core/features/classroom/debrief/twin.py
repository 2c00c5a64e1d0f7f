"""Half of the class was told something else."""

from collections.abc import Iterator

from ceo_core.engine.scoring.revealing import reveal
from ceo_core.features.classroom.debrief.claims import VERDICTS
from ceo_core.features.classroom.debrief.cohort import Cohort
from ceo_core.features.classroom.debrief.step import Notes, Step


def steps(cohort: Cohort) -> Iterator[Step]:
    """The one fact that differed, as each side heard it. The best move then shows both sides."""
    setup, changed = cohort.room.setup, cohort.room.setup.scenario.twin
    if not (changed and cohort.side(True)):
        return
    facts = [next(f for f in reveal(setup.world(t)) if f.id == changed.id) for t in (False, True)]
    heard = [[(said.holder, said.text) for said in fact.said] for fact in facts]
    # A clue that both sides heard is no part of the difference.
    differing = [
        [own[0], *(s for s in own[1:] if s not in heard[0] or s not in heard[1])] for own in heard
    ]
    sides = [
        {"name": f"{name} {cohort.noun}s", "verdict": fact.verdict, "said": said}
        for name, fact, said in zip(("Odd", "Even"), facts, differing, strict=True)
    ]
    notes = Notes(
        say=[
            "The public figures were the same. Only a memo could tell the two companies apart.",
            (cohort.teaching and cohort.teaching.twin) or "",
        ],
        ask=["Did your plan follow this fact, or would you have made it anyway?"],
        call_on=[
            f"{entry.name} scored best on the {'twin' if entry.twin else 'original'}."
            for twin in (False, True)
            for entry in cohort.side(twin)[:1]
        ],
    )
    yield Step(
        "twin",
        "Not everyone was told the same",
        "twin",
        {"sides": sides, "verdicts": VERDICTS},
        notes,
        kicker="One private fact was changed",
    )

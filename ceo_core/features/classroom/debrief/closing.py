"""The author's part: the trap, the questions and the lesson. Without a note, the results speak."""

from collections import Counter
from collections.abc import Iterator

from ceo_core.engine.scoring.failures import FailureKind
from ceo_core.features.classroom.debrief.cohort import Cohort
from ceo_core.features.classroom.debrief.step import Notes, Step

_HABITS: dict[FailureKind, str] = {
    "capture": "Followed one advisor",
    "conservative": "Moved far too little",
    "amnesia": "Forgot promises, strain or build-up",
    "misled": "Acted on a wrong or repeated report",
    "averaging": "Took the average of the advice",
    "overreach": "Moved more than the company could take",
}
_LESSONS: dict[FailureKind | None, str] = {
    "capture": "No advisor knows it all. Put their facts together before you choose a side.",
    "conservative": "Standing still is a decision too. When the evidence is clear, move.",
    "amnesia": "Each decision inherits the last: its promises, its strain and its unfinished work.",
    "misled": "Test a claim against the evidence before you pay for it, whoever makes it.",
    "averaging": "The average of four opinions follows no evidence. Ask what each one knows.",
    "overreach": "A company can take only so much change at once. Put your moves in order.",
    None: "Judge a decision by what could be known when it was made, and not by how it turned out.",
}
_QUESTIONS = (
    "Which advisor did you trust most at first? What changed your mind?",
    "Which move would you make earlier if you played again?",
    "Who in a real company holds facts that never reach the top, and why?",
)


def trap(cohort: Cohort) -> Iterator[Step]:
    """The author's warning, and the habits that the class showed most."""
    habits, words = _habits(cohort), cohort.teaching and cohort.teaching.trap
    if not (words or habits):
        return
    clean = sum(not entry.result.failures for entry in cohort.players)
    notes = Notes(
        say=[
            cohort.teaching.synopsis if cohort.teaching else "",
            *(f"{_HABITS[kind]}: {n}." for kind, n in habits.most_common()),
            f"{cohort.some(clean, cohort.players)} showed none of the costly habits.",
        ],
        ask=["Why was it so tempting?", "Where have you seen this happen?"],
    )
    yield Step(
        "failures",
        "The trap" if words else "The habits that cost most",
        "trap",
        {
            "words": words,
            "habits": {_HABITS[kind]: n for kind, n in habits.most_common(1 if words else 3)},
        },
        notes,
        basis=f"{cohort.redrawn} {cohort.basis(cohort.players)}",
    )


def questions(cohort: Cohort) -> Iterator[Step]:
    """One a slide."""
    asked = (cohort.teaching and cohort.teaching.questions) or _QUESTIONS
    teams = sorted(cohort.players, key=lambda entry: entry.team.number)
    for n, question in enumerate(asked, start=1):
        notes = Notes(
            say=[
                "Give pairs a minute, and then take two answers. Skip ahead if time is short.",
                cohort.redrawn and f"{cohort.redrawn} Check that the question still fits.",
            ],
            ask=[question],
            # Spread over the room, so that the same few are not asked every time.
            call_on=[entry.name for entry in teams[(n - 1) * len(teams) // len(asked) :][:1]],
        )
        yield Step(
            f"question{n}",
            f"For discussion: {n} of {len(asked)}",
            "words",
            {"words": question},
            notes,
            basis=cohort.redrawn,
        )


def lesson(cohort: Cohort) -> Iterator[Step]:
    """The last step. With no note, it answers the class's commonest habit."""
    commonest = next((kind for kind, _ in _habits(cohort).most_common(1)), None)
    words = cohort.teaching.lesson if cohort.teaching else _LESSONS[commonest]
    notes = Notes(
        say=[
            "Each student’s own review is now open on their phone.",
            *(cohort.teaching.objectives if cohort.teaching else ()),
            *(
                f"To read: {each}."
                for each in (cohort.teaching.readings if cohort.teaching else ())
            ),
        ],
        ask=["What is one thing that you will do differently?"],
    )
    yield Step("lesson", "The lesson", "words", {"words": words}, notes)


def _habits(cohort: Cohort) -> Counter[FailureKind]:
    return Counter(
        kind for entry in cohort.players for kind in dict.fromkeys(entry.result.failures)
    )

"""What the teacher asks of a class, and how it is weighed. It can change after play."""

from typing import Annotated, Literal

from pydantic import Field

from ceo_core.common.base import BadInput, Frozen

Part = Literal["participation", "score", "mark"]
PARTS: dict[Part, str] = {
    "participation": "Participation",
    "score": "Decision quality",
    "mark": "Your mark",
}

MOST_QUESTIONS = 6
LONGEST_QUESTION = 500


class Rubric(Frozen):
    """A room's grading."""

    weights: dict[Part, Annotated[int, Field(ge=0, le=100)]] = {"participation": 100}
    """Each part's share of the grade, in percent."""
    questions: tuple[str, ...] = ()
    """The reflection, which follows a student's review."""
    shows_marks: bool = False
    """Whether each student sees the teacher's mark and comment with their review."""

    def __hash__(self) -> int:
        # A room's setup is the key of a cache, and a dict has no hash.
        return hash((frozenset(self.weights.items()), self.questions))

    def check(self) -> None:
        """Refuse one that cannot be used."""
        if (total := sum(self.weights.values())) != 100:
            raise BadInput(f"The weights add up to {total}%. Make them add up to 100%.")
        if len(self.questions) > MOST_QUESTIONS:
            raise BadInput(
                f"A reflection has at most {MOST_QUESTIONS} questions, and this one has "
                f"{len(self.questions)}. Each line is one question."
            )
        for number, question in enumerate(self.questions, start=1):
            if not 0 < len(question) <= LONGEST_QUESTION:
                raise BadInput(f"Question {number} needs from 1 to {LONGEST_QUESTION} characters.")

    def total(self, parts: dict[Part, float | None]) -> float | None:
        """The grade out of 100, or None while a part that has weight is missing."""
        total = 0.0
        for part, weight in self.weights.items():
            if weight and parts[part] is None:
                return None
            total += weight * (parts[part] or 0)
        return round(total / 100, 1)


def read_questions(text: str) -> tuple[str, ...]:
    """The questions that were typed, one on each line."""
    return tuple(" ".join(line.split()) for line in text.splitlines() if line.strip())

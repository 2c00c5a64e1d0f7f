"""A run as slides for a hall: one beat at a time, in large type, each fitting a 16:9 screen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, get_args

from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.report.markup import render
from ceo_core.report.paging import Paragraph, paginate

Beat = Literal["news", "memos", "decision", "result", "review"]
BEATS: tuple[Beat, ...] = get_args(Beat)

MOST_PAGES = 3
"""For one speaker in one round. The rest is in the prompt and reply."""
# Letters and lines that fit the boxes in slides.css.
_WIDE = (72, 10)
_BESIDE_A_PLAN = (48, 12)


class Slide(NamedTuple):
    """One screenful. Round 0 is the title, and the round after the last is the scores."""

    round: int
    beat: Beat | None
    part: int
    """Counted from 1 within the beat."""
    kind: str
    """The macro in `slide.html` that draws it."""
    content: dict[str, Any]

    @property
    def is_undecided(self) -> bool:
        """Whether the run has got no further than this."""
        return self.kind == "waiting"


def deck(run: Run) -> list[Slide]:
    """Every slide so far. Reviews and scores are there only once the run is finished."""
    slides = [Slide(0, None, 1, "title", {})]
    stages = run.stages
    for stage in stages:
        for beat in BEATS:
            parts = enumerate(_beat(run, stage, beat), start=1)
            slides += [Slide(stage.briefing.round, beat, n, *part) for n, part in parts]
    after = len(run.rounds) + 1
    if run.status == "finished":
        names = {"names": SCORE_NAMES, "failures": FAILURE_NAMES}
        return [*slides, Slide(after, None, 1, "scores", names)]
    beat_due: Beat | None = None if run.is_played_out else "decision" if run.turn else "news"
    return [*slides, Slide(after, beat_due, 1, "waiting", {"status": "", "words": ""})]


def find(slides: Sequence[Slide], round: int, beat: str = "", part: int = 1) -> int:
    """The place of a slide or, if there is no such slide, of the next one."""

    def order(round: int, beat: str | None, part: int) -> tuple[int, int, int]:
        return round, next((i for i, each in enumerate(BEATS) if each == beat), 0), part

    wanted = order(round, beat, part)
    return next((i for i, s in enumerate(slides) if order(*s[:3]) >= wanted), len(slides) - 1)


def draw(run: Run, slide: Slide, stamp: str, notes: Sequence[str] = (), **changes: object) -> str:
    """A slide as HTML. `stamp` says whether it is live, and `notes` where the run came from."""
    beats = [beat for beat in BEATS if beat != "review" or run.status == "finished"]
    content = slide.content | changes
    return render("slide", run=run, slide=slide, c=content, beats=beats, stamp=stamp, notes=notes)


def _beat(run: Run, stage: Round | Turn, beat: Beat) -> Iterator[tuple[str, dict[str, Any]]]:
    briefing = stage.briefing
    if beat == "news":
        company = briefing.company
        story = [Paragraph(company.story)] if briefing.round == 1 else []
        news = [*map(Paragraph, company.news), *(Paragraph(p, "Promise") for p in company.promises)]
        for title, paragraphs in (("The company", story), ("The news", news)):
            pages = paginate(paragraphs, *_WIDE)
            yield from (("news", {"title": title, "page": page}) for page in pages if page)
    elif beat == "memos":
        for memo in briefing.memos:
            # What is only repeated from an earlier round has had its slide.
            fresh = (passage.text for passage in memo.passages if not passage.since)
            by = stage.advice[memo.role].by.label if memo.role in stage.advice else ""
            about = {"memo": memo, "by": by, "briefing": briefing}
            yield from (("memo", about | page) for page in _speech(fresh))
    elif not isinstance(stage, Round):
        return
    elif beat == "decision":
        said = stage.rationale.splitlines() if stage.rationale.strip() else ["(No reasons given.)"]
        yield from (("decision", {"played": stage, **page}) for page in _speech(said))
    elif beat == "result":
        yield "result", {"played": stage}
    elif run.status == "finished" and (review := stage.review):
        yield "review", {"review": review, "verdict": review.verdict, "losses": review.losses[:3]}


def _speech(paragraphs: Iterable[str]) -> Iterator[dict[str, Any]]:
    # Paging is slow for a reply of half a million characters, of which little would be shown.
    text = "\n".join(paragraphs)[: 2 * MOST_PAGES * _BESIDE_A_PLAN[0] * _BESIDE_A_PLAN[1]]
    pages = paginate(map(Paragraph, text.splitlines()), *_BESIDE_A_PLAN)
    shown = pages[:MOST_PAGES]
    for number, page in enumerate(shown, start=1):
        more = "Continued" if number < len(shown) else ""
        if number == len(shown) < len(pages):
            more = "Cut short here. The rest is under “Prompt and reply”."
        yield {"page": page, "more": more}

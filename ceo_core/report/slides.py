"""A run as slides for a hall: one beat at a time, in large type, each fitting a 16:9 screen."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten
from typing import Any, Literal, NamedTuple, get_args

from ceo_core.common.words import money
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.report.coaching import costliest, lessons
from ceo_core.report.markup import render
from ceo_core.report.paging import Paragraph, paginate
from ceo_core.report.reviews import either_way
from ceo_core.report.scorers import headline
from ceo_core.report.year_end import year

Beat = Literal["news", "memos", "decision", "result", "review"]
BEATS: tuple[Beat, ...] = get_args(Beat)

MOST_PAGES = 3
"""For one speaker in one round. The rest is in the prompt and reply."""
# Letters and lines that fit the boxes in slides.css.
_WIDE = (72, 10)
_LESSON = (84, 12)
_BESIDE_A_PLAN = (48, 12)
_LONGEST_WHY = 260

_Part = tuple[str, dict[str, Any]]
"""A slide's kind and content."""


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
        content = {"names": SCORE_NAMES, "failures": FAILURE_NAMES, "headline": headline(run)}
        ending = enumerate([*_coaching(run), ("scores", content)], start=1)
        return [*slides, *(Slide(after, None, n, *part) for n, part in ending)]
    beat_due: Beat | None = None if run.is_played_out else "decision" if run.turn else "news"
    part = 1 + sum(slide[:2] == (after, beat_due) for slide in slides)
    return [*slides, Slide(after, beat_due, part, "waiting", {"status": "", "words": ""})]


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


def _beat(run: Run, stage: Round | Turn, beat: Beat) -> Iterator[_Part]:
    briefing = stage.briefing
    if beat == "news":
        yield from _news(run, (stage.inquiry or stage).briefing)
    elif beat == "memos":
        for memo in briefing.memos:
            # What is only repeated from an earlier round has had its slide.
            fresh = (passage.text for passage in memo.passages if not passage.since)
            by = stage.advice[memo.role].by.label if memo.role in stage.advice else ""
            about = {"memo": memo, "by": by, "briefing": briefing}
            yield from (("memo", about | page) for page in _speech(fresh))
    elif beat == "decision":
        yield from _study(stage)
        if isinstance(stage, Round):
            yield from _decision(stage)
    elif not isinstance(stage, Round):
        return
    elif beat == "result":
        yield from (("answer", {"answer": answer}) for answer in stage.ledger.answers)
        ended = year(run, briefing.round)
        yield "result", {"year": ended}
        if ended.bets or ended.board:
            yield "board", {"year": ended}
    elif run.status == "finished" and (review := stage.review):
        yield "review", {"review": review, "verdict": review.verdict, "losses": review.losses[:3]}
        yield from _risks_reviewed(run, stage, review)


def _coaching(run: Run) -> Iterator[_Part]:
    # A hall is not the player.
    if worst := costliest(run, you=False):
        yield "costliest", {"worst": worst}
    for lesson, _ in lessons(run, you=False):
        quotes = (Paragraph(quote.text, quote.source) for quote in lesson.quotes)
        pages = paginate([Paragraph(lesson.text), *quotes], *_LESSON)
        yield from (("lesson", {"title": lesson.title, "page": page}) for page in pages)


def _news(run: Run, briefing: Briefing) -> Iterator[_Part]:
    company, round = briefing.company, briefing.round
    # The news opens with the last round's answers, which have had their slides.
    told = len(run.rounds[round - 2].ledger.answers) if round > 1 else 0
    yield from _pages("The company", [Paragraph(company.story)] if round == 1 else [])
    promises = (Paragraph(promise, "Promise") for promise in company.promises)
    yield from _pages("The news", [*map(Paragraph, company.news[told:]), *promises])
    risks = [
        Paragraph(f"{r.title} {r.text} The answer comes after round {r.settles}.", "Risk")
        for r in briefing.risks
    ]
    risks += [Paragraph(f"{found.title}: {found.text}", "Found") for found in company.findings]
    yield from _pages("What nobody knows yet", risks)
    offers = {"Study": briefing.studies, "Bet": briefing.bets, "Later": company.later_bets}
    on_offer = (
        Paragraph(f"{offer.title}. {offer.text} {offer.terms}", tag)
        for tag, group in offers.items()
        for offer in group
    )
    yield from _pages("On offer", on_offer)


def _study(stage: Round | Turn) -> Iterator[_Part]:
    if inquiry := stage.inquiry:
        company = stage.briefing.company
        offer = next(offer for offer in inquiry.briefing.studies if offer.id == stage.study)
        said = [
            Paragraph(f"{offer.title}, for {money(offer.price, company.currency)}.", "Study"),
            Paragraph(shorten(inquiry.rationale, _LONGEST_WHY, placeholder="…"), "Why"),
            *(Paragraph(found.text, "Found") for found in company.findings if found.id == offer.id),
        ]
        yield from _pages("The CEO buys a study first", said)


def _decision(played: Round) -> Iterator[_Part]:
    said = played.rationale.splitlines() if played.rationale.strip() else ["(No reasons given.)"]
    yield from (("decision", {"played": played, **page}) for page in _speech(said))
    chances = played.plan.chances if played.plan else {}
    if played.briefing.bets or chances:
        yield "bets", {"played": played, "chances": chances}


def _risks_reviewed(run: Run, played: Round, review: Review) -> Iterator[_Part]:
    world, offers = run.world, (played.inquiry or played).briefing
    if offers.bets or offers.studies:
        yield "choices", {"played": played, "review": review, "offers": offers}
    for risk in world.risks:
        if risk.id in review.chances:
            yield (
                "luck",
                {
                    "risk": risk,
                    "is_yes": world.answer(risk),
                    "supported": review.chances[risk.id],
                    "stated": played.plan.chances.get(risk.id) if played.plan else None,
                    "worth": either_way(review, risk.id),
                },
            )


def _pages(title: str, paragraphs: Iterable[Paragraph]) -> Iterator[_Part]:
    pages = paginate(paragraphs, *_WIDE)
    return (("news", {"title": title, "page": page}) for page in pages if page)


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

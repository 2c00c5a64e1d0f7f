"""A run, or a comparison of runs, as one offline HTML file."""

from collections.abc import Iterator, Mapping, Sequence

from ceo_core.common.words import listed
from ceo_core.engine.run import Round, Run
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.report import comparison, figures, reviews, rounds, sections
from ceo_core.report.markup import aside, heading, notice
from ceo_core.report.offline import as_html, columns, figure, folded, page
from ceo_core.report.transcripts import exchanges, transcript
from ceo_core.report.year_end import year_end


def run_page(run: Run, notes: Sequence[str] = ()) -> bytes:
    """Every round played so far and, once the run is finished, its review."""
    masthead, *rest = run_parts(run)
    origin = [notice(" ".join(notes))] if notes else []
    return page(f"{run.scenario.title}, {run.label}", [masthead, *origin, *rest])


def run_parts(run: Run) -> list[str]:
    """What `run_page` is made of."""
    prompts = listed(map(str, run.prompts))
    links = (f'<a href="#round-{n}">Round {n}</a>' for n in range(1, len(run.rounds) + 1))
    parts = [
        rounds.masthead(run),
        aside(
            f"A record of run {run.id}, begun on {run.created:%Y-%m-%d}, "
            f"with prompt version {prompts} and scorer version {run.versions.scorer}."
        ),
        f'<nav class="contents" aria-label="Rounds">{"".join(links)}</nav>',
    ]
    if run.status == "finished":
        about = "Each unit’s points, from the start to the last round."
        parts += [
            *map(as_html, sections.review(run)),
            heading("Allocation paths", about),
            _paths(run),
        ]
    else:
        played = f"{len(run.rounds)} of {run.scenario.rounds} rounds had been played."
        parts.append(notice(f"{played} Scores and reviews come with the last.", title="Unfinished"))
    for decided in run.rounds:
        parts += _round(run, decided)
    if turn := run.turn:
        parts += ["<hr>", rounds.news(turn.briefing), rounds.memos(turn), rounds.study(turn)]
        if turn.inquiry:
            parts.append(folded("Prompt and reply", exchanges(turn.briefing, turn.inquiry)))
    return parts


def comparison_page(runs: dict[str, Run], notes: Mapping[str, Sequence[str]]) -> bytes:
    """Finished runs side by side. `notes` says, by name, where any of them came from."""
    parts = [
        heading("Runs compared", level=1),
        comparison.caveats(list(runs.values())),
        *(notice(" ".join(said), title=name) for name, said in notes.items() if said),
        comparison.table(runs),
        *map(as_html, sections.compared(runs)),
    ]
    for name, run in runs.items():
        parts += ["<hr>", heading(name), _paths(run)]
        for number, played in enumerate(run.rounds, start=1):
            said = rounds.reasoning(played) + reviews.decision_review(run, number)
            parts.append(folded(f"Round {number}", said + transcript(played.briefing, played)))
    return page("Runs compared", parts)


def _paths(run: Run) -> str:
    return columns(
        *(
            heading(resource.capitalize(), level=3)
            + figure(figures.allocation_path(run, resource), f"Shares of {resource}")
            for resource in RESOURCES
        )
    )


def _round(run: Run, played: Round) -> Iterator[str]:
    briefing = played.briefing
    yield f'<hr id="round-{briefing.round}">'
    yield from (rounds.news(briefing), rounds.company(briefing), rounds.memos(played))
    if played.questions:
        yield rounds.questions(played.questions)
    yield heading("The decision", f"Decided by {played.by.label}")
    yield from (rounds.study(played), rounds.reasoning(played), rounds.choices(briefing, played))
    yield from (rounds.moves(briefing, played.allocation), year_end(run, briefing.round))
    yield folded("Prompt and reply", transcript(briefing, played))
    if draft := played.overruled:
        said = rounds.reasoning(draft) + rounds.choices(briefing, draft)
        said += rounds.moves(briefing, draft.allocation)
        yield folded("The plan that was set aside", said + transcript(briefing, draft))
    # An advisor's prompt holds its private facts.
    advice = [call for decision in played.advice.values() for call in decision.calls]
    if advice and run.status == "finished":
        yield folded("The advisors’ prompts and replies", rounds.calls(advice))

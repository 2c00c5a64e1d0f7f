"""A run, or a comparison of runs, as one offline HTML file."""

from collections.abc import Iterator, Mapping, Sequence

from ceo_core.engine.run import Round, Run
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.report import comparison, figures, reviews, rounds
from ceo_core.report.markup import aside, heading, notice
from ceo_core.report.offline import columns, figure, folded, page
from ceo_core.report.transcripts import transcript


def run_page(run: Run, notes: Sequence[str] = ()) -> bytes:
    """Every round played so far and, once the run is finished, its review."""
    masthead, *rest = run_parts(run)
    origin = [notice(" ".join(notes))] if notes else []
    return page(f"{run.scenario.title}, {run.label}", [masthead, *origin, *rest])


def run_parts(run: Run) -> list[str]:
    """What `run_page` is made of."""
    versions = run.versions
    links = (f'<a href="#round-{n}">Round {n}</a>' for n in range(1, len(run.rounds) + 1))
    parts = [
        rounds.masthead(run),
        aside(
            f"A record of run {run.id}, begun on {run.created:%Y-%m-%d}, "
            f"with prompt version {versions.prompt} and scorer version {versions.scorer}."
        ),
        f'<nav class="contents" aria-label="Rounds">{"".join(links)}</nav>',
    ]
    if run.status == "finished":
        parts += _review(run)
    else:
        played = f"{len(run.rounds)} of {run.scenario.rounds} rounds had been played."
        parts.append(notice(f"{played} Scores and reviews come with the last.", title="Unfinished"))
    for decided in run.rounds:
        parts += _round(run, decided)
    if run.turn:
        parts += ["<hr>", rounds.news(run.turn.briefing), rounds.memos(run.turn)]
    return parts


def comparison_page(runs: dict[str, Run], notes: Mapping[str, Sequence[str]]) -> bytes:
    """Finished runs side by side. `notes` says, by name, where any of them came from."""
    everyone = list(runs.values())
    parts = [
        heading("Runs compared", level=1),
        comparison.caveats(everyone),
        *(notice(" ".join(said), title=name) for name, said in notes.items() if said),
        comparison.table(runs),
        heading("The scores", "Each from 0 to 100."),
        columns(
            figure(figures.radar(runs), "Each run's four scores on a radar chart"),
            figure(figures.score_bars(runs), "The same scores as bars"),
        ),
    ]
    if len({run.scenario.id for run in everyone}) == 1:
        parts += [
            heading("Value, round by round", "Without luck."),
            figure(figures.value_race(runs), "Each run's value by round"),
        ]
    for name, run in runs.items():
        parts += ["<hr>", heading(name), _paths(run)]
        for number, played in enumerate(run.rounds, start=1):
            said = rounds.reasoning(played) + reviews.decision_review(run, number)
            parts.append(folded(f"Round {number}", said + transcript(played.briefing, played)))
    return page("Runs compared", parts)


def _review(run: Run) -> list[str]:
    race = comparison.named([run, comparison.baseline(run, "reference")])
    return [
        reviews.outcome(run),
        heading("The scores", "Read from the numbers alone: no wording changes them."),
        columns(
            reviews.scores(run),
            figure(figures.radar({run.label: run}), "The four scores on a radar chart"),
        ),
        columns(
            heading("Value, round by round", "Without luck.")
            + figure(figures.value_race(race), "Value against the reference's, by round"),
            heading("Failure modes") + reviews.failure_modes(run),
        ),
        heading("Allocation paths", "Each unit’s points, from the start to the last round."),
        _paths(run),
        heading("What the advisors knew", "Every private fact, and which claims were false."),
        reviews.hidden_facts(run),
    ]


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
    yield rounds.reasoning(played)
    yield columns(rounds.moves(briefing, played.allocation), rounds.ledger(played))
    yield folded("Prompt and reply", transcript(briefing, played))
    if draft := played.overruled:
        said = rounds.reasoning(draft) + rounds.moves(briefing, draft.allocation)
        yield folded("The plan that was set aside", said + transcript(briefing, draft))
    # An advisor's prompt holds its private facts.
    if run.status == "finished":
        if advice := [call for decision in played.advice.values() for call in decision.calls]:
            yield folded("The advisors’ prompts and replies", rounds.calls(advice))
        yield reviews.decision_review(run, briefing.round)

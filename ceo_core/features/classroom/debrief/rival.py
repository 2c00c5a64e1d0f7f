"""The class against its rival: the overall score, and then the four that say why."""

from collections.abc import Iterator
from statistics import fmean, median

from ceo_core.common.words import count
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.features.classroom.debrief.cohort import Cohort
from ceo_core.features.classroom.debrief.scale import scale_for
from ceo_core.features.classroom.debrief.step import Notes, Step

_MEANINGS = {
    "integration": "Using what each advisor knew",
    "boldness": "Moving by the right amount",
    "history": "Remembering the past",
    "validity": "Keeping plans legal and harmless",
}


def steps(cohort: Cohort) -> Iterator[Step]:
    """On the original, which the rival played. A run from another scorer is left out."""
    if not (teams := cohort.side(False)):
        return
    merits, rival = [entry.result.merit for entry in teams], cohort.rival
    runs = {rival.label: rival, "Never moving": cohort.baseline("hold")} if cohort.one_case else {}
    marks = {
        name: _merit(run) for name, run in runs.items() if run.versions.scorer == cohort.scorer
    }
    title, basis = "How well the class decided", f"{cohort.basis(teams)} {_caveats(cohort)}"
    who = "the script" if rival.ceo.kind == "scripted" else "the rival"
    who = "the model" if rival.ceo.kind in ("model", "pasted") else who
    if rival.label in marks:
        ahead = sum(merit > marks[rival.label] for merit in merits)
        title = f"{cohort.some(ahead, teams) if ahead else 'Nobody'} beat {who}"
    notes = Notes(
        say=[
            f"The class’s median is {median(merits):.0f}. The best play on what was known is 100.",
            "One game is a small sample, for a student and for a model.",
            *(f"{name} scored {mark:.0f}." for name, mark in marks.items()),
        ],
        ask=["Which part of this job would you hand to a model? Which would you keep?"],
        call_on=[f"{entry.name} scored {entry.result.merit:.0f}." for entry in teams[:3]],
    )
    values = {"values": merits, "marks": marks, "top": teams[:3]}
    scale = {"scale": scale_for([0, 100, *merits, *marks.values()], 5)}
    kicker = f"{cohort.merit}, where 100 is the best play"
    yield Step("model", title, "model", values | scale, notes, basis=basis, kicker=kicker)

    if rival.label in marks:
        rows = {
            meaning: (fmean(getattr(e.result.scores, s) for e in teams), getattr(rival.scores, s))
            for s, meaning in _MEANINGS.items()
        }
        widest = max(rows, key=lambda meaning: abs(rows[meaning][0] - rows[meaning][1]))
        notes = Notes(
            say=[
                f"The widest gap is in {widest.lower()}.",
                *(
                    f"The reviews call “{m}” {SCORE_NAMES[s].lower()}."
                    for s, m in _MEANINGS.items()
                ),
            ],
            ask=["Why might a person and a program go wrong in different ways?"],
        )
        title = f"Where the class and {who} differed"
        yield Step("radar", title, "scores", {"rows": rows}, notes, basis=cohort.basis(teams))


def _merit(run: Run) -> float:
    assert run.scores and run.value_captured is not None, "Only a finished run is compared."
    return run.value_captured if run.versions.scorer == 1 else run.scores.overall


def _caveats(cohort: Cohort) -> str:
    """The ways in which the rival is not what the class might take it for."""
    rival, said = cohort.rival, []
    if not cohort.one_case:
        return "Everyone had a case of their own."
    if rival.versions.scorer != cohort.scorer:
        return "The first version of the scorer judged this room, so no newer run is beside it."
    if cohort.has_stand_in:
        why = "The rival has not finished" if cohort.room.rival else "This room has no rival"
        said.append(f"{why}, so a script takes its place.")
    if not cohort.one_world:
        said.append("Everyone had a seed of their own.")
    if any(entry.result.had_forecast for entry in cohort.players) and not rival.had_forecast:
        said.append("Only the class had the forecast.")
    if missed := len(cohort.unplanned):
        said.append(
            f"The rival gave no legal plan in {missed} of {count(len(rival.rounds), 'round')}."
        )
    return " ".join(said)

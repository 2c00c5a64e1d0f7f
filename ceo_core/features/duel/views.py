"""A duel as HTML. It is drawn from a `Match`, so it cannot show what is still sealed."""

from collections.abc import Sequence

from ceo_core.common.words import listed
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.features.duel import results
from ceo_core.features.duel.match import Match, Side, SideState
from ceo_core.features.duel.stored import Duel
from ceo_core.report.markup import render
from ceo_core.report.palette import RUNS

_DOING: dict[SideState, str] = {
    "thinking": "Thinking",
    "ready": "Plan sealed",
    "behind": "Catching up",
    "paused": "Cannot be reached",
    "scoring": "Being scored",
    "finished": "Finished",
}


def masthead(match: Match) -> str:
    """The scenario, and who meets whom."""
    return render("duel/masthead", match=match, run=match.sides[0].run)


def statuses(match: Match, sides: Sequence[Side]) -> str:
    """What each of these sides is doing."""
    return render("duel/statuses", sides=sides, doing=_DOING, colours=_colours(match))


def side_heading(match: Match, side: Side, round: int) -> str:
    """A side's name, with its profit in a round and its lead over never moving by then."""
    run = side.run
    lead = leads(run.world, run.moves)[round - 1] if round <= len(run.rounds) else None
    colour = _colours(match)[side.label]
    return render("duel/side", side=side, lead=lead, colour=colour, doing=_DOING)


def plans(match: Match, round: int) -> str:
    """The plans of a round in one table."""
    played = {
        label: r.allocations[round - 1]
        for label, r in up_to(match, round).items()
        if len(r.rounds) == round
    }
    return render("duel/plans", plans=played, names=match.sides[0].run.world.names)


def answers(match: Match, round: int) -> str:
    """The answers that came with a round's results, which are the same for every side."""
    played = (side.run.rounds[round - 1] for side in match.sides if len(side.run.rounds) >= round)
    return render("duel/answers", answers=next((each.ledger.answers for each in played), ()))


def up_to(match: Match, round: int) -> dict[str, Run]:
    """Each side's run without the rounds after this one, for the value race."""
    runs = match.runs.items()
    return {label: run.model_copy(update={"rounds": run.rounds[:round]}) for label, run in runs}


def podium(match: Match) -> str:
    """The winner, and each side's points, earnings and luck."""
    best = [standing.label for standing in results.winners(match.duel.standings)]
    return render(
        "duel/podium",
        headline=results.headline(match.duel),
        ranked=results.ranked(match),
        earned_more=results.earned_more(match),
        best=best,
        colours=_colours(match),
    )


def record(player: str) -> str:
    """A person's wins, draws and losses, in all and against each opponent."""
    return render("duel/record", player=player, record=results.record(player))


def effects_of_deleting(duel: Duel) -> str:
    """What goes with a duel and what stays, as plain text."""
    said = [f"The runs of {listed(e.label for e in duel.entrants)} in this duel are deleted."]
    if duel.player and duel.standings:
        said.append(f"It no longer counts in the record of {duel.player}.")
    return " ".join([*said, "Recordings, and runs that were branched from it, stay."])


def summary(duel: Duel, when: str) -> str:
    """A duel as one row of a list."""
    return render("duel/summary", duel=duel, when=when, headline=results.headline(duel))


def _colours(match: Match) -> dict[str, str]:
    """The same as each side has in the charts."""
    return dict(zip(match.runs, RUNS, strict=False))

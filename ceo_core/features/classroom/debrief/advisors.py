"""What each advisor knew, how far the class followed them, and what misjudging them cost."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.features.classroom.debrief.claims import VERDICTS
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Notes, Step


def pull(teams: Sequence[RankedTeam]) -> dict[Role, float]:
    """Each advisor's average part in the teams' moves. Empty if none moved."""
    pulls = [move.pull for entry in teams for move in entry.result.moves if move.pull]
    return {role: fmean(p.get(role, 0) for p in pulls) for role in ROLES if pulls}


def lost(teams: Sequence[RankedTeam]) -> dict[Role, float]:
    """What misjudging each advisor cost the average team."""
    return {role: fmean(entry.result.lost[role] for entry in teams) for role in ROLES if teams}


def steps(cohort: Cohort) -> Iterator[Step]:
    """One row an advisor, on the original."""
    if not cohort.one_case:
        return
    facts, teams = reveal(cohort.world), cohort.side(False)
    pulls, costs, said = pull(teams), lost(teams), []
    if pulls:
        said.append(f"The class followed the {max(pulls, key=pulls.__getitem__).upper()} most.")
    if any(costs.values()):
        said.append(f"Misjudging the {max(costs, key=costs.__getitem__).upper()} cost it most.")
    notes = Notes(
        say=[
            "“Followed” is the mix of the four proposals that comes closest to the moves made.",
            *(
                f"{f.holder.upper()}, round {f.known}, {VERDICTS[f.verdict].lower()}: {f.mechanism}"
                for f in facts
            ),
        ],
        ask=["Whom did you listen to, and was that because of what they knew?"],
    )
    yield Step(
        "facts",
        "Nobody knew it all",
        "advisors",
        {"facts": facts, "pulls": pulls, "costs": costs},
        notes,
        lead=" ".join(said),
        basis=cohort.basis(teams),
        kicker="What the advisors knew",
    )

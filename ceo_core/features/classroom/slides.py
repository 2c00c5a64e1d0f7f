"""The projector's screens as HTML. None is ever given a student id or the host key."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import plotly.graph_objects as go
import segno

from ceo_core.common.words import count, listed
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import RESOURCES, ROLES
from ceo_core.features.classroom.baselines import baseline_of
from ceo_core.features.classroom.debrief import STEPS, Debrief, RankedTeam, mean_scores, pull
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team, headcount
from ceo_core.features.classroom.splits import guesses, splits
from ceo_core.report import figures
from ceo_core.report.markup import render
from ceo_core.report.palette import INK, RUNS
from ceo_core.report.scorers import failures_sought

TOP = 10

_HABITS = {
    "capture": "Followed one advisor, and so missed what the others knew.",
    "conservative": "Moved far less than the evidence called for.",
    "amnesia": "Forgot promises, strain or the time it takes to build.",
    "misled": "Acted on a wrong claim, or counted one report several times.",
    "averaging": "Took the average of the advice, and so followed no evidence.",
    "overreach": "Moved more than the company could take.",
}


def join_link(address: str, room: Room) -> str:
    """The link in the QR code. Opening it takes no seat."""
    return f"{address}/join?room={room.code}"


def waiting(room: Room, teams: Sequence[Team], address: str) -> str:
    """The way in, with who has joined or who has decided, and the risks that all have been told."""
    # Homework stays at round 1, so it shows no answer, however far any one student has got.
    world = room.setup.world()
    risks = () if room.setup.each == "case" else world.risks
    return render(
        "classroom/progress" if room.round and room.is_live else "classroom/lobby",
        room=room,
        teams=teams,
        risks=[risk for risk in risks if risk.known <= room.round <= risk.settles + 1],
        answers=world.settled(room.round),
        count=headcount(room, teams),
        address=address.removeprefix("http://"),
        qr=_qr(join_link(address, room)),
    )


def rules(room: Room) -> str:
    """How to play, on one screen."""
    return render("classroom/rules", room=room, scenario=room.setup.scenario)


def slide(debrief: Debrief, step: str, *, everyone: bool = False) -> str:
    """One step of the debrief. The leaderboard shows the top ten, or `everyone`."""
    room, players = debrief.room, debrief.counted(step)
    world, results = room.setup.world(), [entry.result for entry in players]
    values: dict[str, object]
    match step:
        case "first" | "last":
            values = _spread(room, players, 0 if step == "first" else -1)
        case "pull":
            rounds = [pull(results, round) for round in range(1, room.rounds + 1)]
            values = {"overall": pull(results), "rounds": rounds}
        case "facts":
            lost = {role: fmean(r.lost[role] for r in results) for role in ROLES if results}
            values = {"facts": reveal(world), "lost": lost}
        case "twin":
            values = {"sides": [_side(debrief, twin) for twin in (False, True)]}
        case "risks":
            chances = [(risk, *guesses(world, risk, players)) for risk in world.risks]
            values = {"splits": [*splits(room, players)], "risks": chances}
        case "failures":
            counts = Counter(kind for result in results for kind in result.failures)
            clean = sum(not result.failures for result in results)
            kinds = failures_sought(debrief.scorer)
            values = {"counts": counts, "clean": clean, "kinds": kinds, "about": _HABITS}
        case "contrast":
            values = {"pair": debrief.contrast, "total_moved": total_moved}
        case "vote" | "reveal":
            ballot = debrief.ballot
            authors = (e.name for e in debrief.entries if ballot and e.team.id == ballot.team)
            values = {"ballot": ballot, "votes": debrief.votes, "author": next(authors, "A team")}
        case "radar":
            values = {"runs": _rivals(debrief), "scores": SCORE_NAMES, "colours": RUNS}
        case _:
            values = {"shown": debrief.entries if everyone else debrief.entries[:TOP]}
    template = {"first": "spread", "last": "spread", "reveal": "vote"}.get(step, step)
    common = {"step": step, "title": STEPS[step], "debrief": debrief, "world": world}
    common |= {"players": players, "noun": room.setup.noun, "basis": _basis(debrief, players)}
    return render(f"classroom/{template}", **common, **values)


def radar(debrief: Debrief) -> go.Figure:
    """The figure that goes beside the radar step's table."""
    return figures.radar(_rivals(debrief))


def _basis(debrief: Debrief, counted: Sequence[RankedTeam]) -> str:
    """Who is behind a slide's figures. It is empty if that is the whole class and nobody else."""
    numbers = {entry.team.number for entry in counted}
    out = [entry for entry in debrief.players if entry.team.number not in numbers]
    one_side = not any(entry.twin for entry in counted)
    on_twin = sum(entry.twin and one_side for entry in out)
    parts = {
        "Left out": {
            "on the twin": on_twin,
            "with no plan in round 1": len(out) - on_twin,
            "with no plan at all": len(debrief.entries) - len(debrief.players),
        },
        "Included": {
            "played by a bot": sum(entry.team.is_bot for entry in counted),
            "played in part by a script": sum(entry.scripted > 0 for entry in counted),
        },
    }
    said = [
        f" {title}: {listed(f'{n} {why}' for why, n in groups.items() if n)}."
        for title, groups in parts.items()
        if any(groups.values())
    ]
    everyone = count(len(debrief.entries), debrief.room.setup.noun)
    return f"Based on {len(counted)} of {everyone}.{''.join(said)}" if said and counted else ""


@lru_cache(maxsize=16)
def _qr(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(scale=8, dark=INK, light="#fff"))


def _rivals(debrief: Debrief) -> dict[str, Run]:
    """The class, its rival and two baselines. The class is drawn as a run with its mean scores.

    A run from another scorer than the class's is left out.
    """
    rival, players = debrief.rival, debrief.counted("radar")
    captured = fmean(entry.result.value_captured for entry in players)
    mean = rival.model_copy(update={"scores": mean_scores(players), "value_captured": captured})
    others = [rival, *(baseline_of(debrief.room, name) for name in ("consensus", "hold"))]
    return {"Average on the original" if debrief.side(True) else "Class average": mean} | {
        run.label: run for run in others if run.versions.scorer == debrief.scorer
    }


def _spread(room: Room, players: Sequence[RankedTeam], index: int) -> dict[str, object]:
    """For each share, how many teams stood at each whole number of points from the start."""
    start = room.setup.scenario.start
    cells: dict[tuple[str, str], dict[int, list[int]]] = {}
    for entry in players:
        for resource in RESOURCES:
            for unit, share in entry.result.moves[index].allocation[resource].items():
                change = round(share - start[resource][unit])
                cells.setdefault((resource, unit), {}).setdefault(change, [0, 0])[entry.twin] += 1
    return {"cells": cells, "reach": max(5, *(abs(c) for cell in cells.values() for c in cell))}


def _side(debrief: Debrief, twin: bool) -> dict[str, object]:
    setup, entries = debrief.room.setup, debrief.side(twin)
    changed = setup.scenario.twin
    fact = next(f for f in reveal(setup.world(twin)) if changed and f.id == changed.id)
    ends = [entry.result.moves[-1].allocation for entry in entries]
    return {
        "fact": fact,
        "size": len(entries),
        "merit": fmean(e.result.merit for e in entries) if entries else None,
        "taken": Counter(
            id for entry in entries for move in entry.result.moves for id in move.bets
        ),
        "end": {
            resource: {unit: fmean(end[resource][unit] for end in ends) for unit in shares}
            for resource, shares in setup.scenario.start.items()
            if ends
        },
    }

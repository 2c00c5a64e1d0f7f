"""The team's part of a student's review: their goals, and which facts reached their CEO."""

from collections import defaultdict

from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.results import stored_results
from ceo_core.report.markup import render


def team_review(student: Student) -> str:
    """HTML for a released review, from the stored results. It is empty for one who played alone."""
    room, team, seat = student.room, student.team, student.seat
    if not room.setup.teams:
        return ""
    results = stored_results(team.id, *(stint.team for stint in seat.past))
    rounds_in = defaultdict(list)
    for round in range(max(seat.joined, 1), room.rounds + 1):
        rounds_in[seat.chair_in(round, team.id)].append(round)
    own = [
        (role, rounds, result.teamwork.goals[role], result.scores.overall)
        for id, result in results.items()
        for role in ROLES
        if (rounds := rounds_in.get((id, role)))
        and result.teamwork
        and role in result.teamwork.goals
    ]
    teamwork = results[team.id].teamwork if team.id in results else None
    return render(
        "classroom/teamwork/review",
        own=sorted(own, key=lambda each: each[1]) if room.setup.goals else [],
        teamwork=teamwork,
        team=team,
        has_goals=room.setup.goals,
    )

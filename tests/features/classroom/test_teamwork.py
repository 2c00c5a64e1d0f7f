"""Moving students, private goals, advice by a tap, and which facts reached the CEO."""

import csv
import io
import re
import time

import pytest

from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import first_told
from ceo_core.engine.scoring.yardstick import best_moves
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.variant import vary
from ceo_core.features.classroom import pacing, reopening, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.debrief.story import load_debrief, slide
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.grading.work import load_work, work_html
from ceo_core.features.classroom.phones import posts
from ceo_core.features.classroom.phones.drawing import review_for
from ceo_core.features.classroom.phones.screens import screen_of
from ceo_core.features.classroom.phones.student import find_student, submit
from ceo_core.features.classroom.phones.visitors import Visitor
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.teacher import exports
from ceo_core.features.classroom.teamwork import moving, seating
from ceo_core.features.classroom.teamwork.advice import note_id
from ceo_core.features.classroom.teamwork.goals import goal_of
from ceo_core.features.classroom.teamwork.seating import Place
from ceo_core.store.runs import load_run
from tests.support.classes import briefing_of, close, hand_in, open_room, shifted, text


def visitor(token):
    student = find_student(token)
    return Visitor(student.room.code, "", token, student)


def html(token, changing=False):
    return "".join(screen_of(visitor(token), changing).parts.values())


def send(token, post, **fields):
    at = visitor(token)
    post(**{"seat": at.student.seat.key, "round": at.student.team.round} | fields).act(at)


def pass_on(token, words):
    [note] = (p.text for p in briefing_of(token).memos[0].passages if words in p.text)
    send(token, posts.PassOn, note=note_id(note))


def pass_all(token):
    for note in re.findall('name="note" value="(.+?)"', html(token)):
        send(token, posts.PassOn, note=note)


def place(token):
    student = find_student(token)
    return student.team.number, student.seat.role


def move(room, token, *to):
    room, teams = load_room(room.id), roster(room.id)
    moves = seating.moved_to(teams, find_student(token).seat.id, Place(*to))
    said = " ".join(moving.effects(room, teams, moves))
    moving.move(room, moves)
    return said


def rotate(room):
    moving.move(load_room(room.id), seating.rotated(roster(room.id)))


def test_a_fact_and_a_view_reach_the_ceo_once_and_keep_each_other(short):
    room, (ceo, cfo) = open_room(short, 2, teams=True, goals=True)
    close(room)
    goal = str(goal_of(short, "cfo"))
    assert (goal in html(cfo), goal in html(ceo), "the bank" in html(ceo)) == (True, False, False)
    view = screen_of(visitor(cfo)).parts["main"]
    for _ in range(2):
        pass_on(cfo, "the bank")
    assert screen_of(visitor(cfo)).parts["main"] == view
    for _ in range(2):
        send(cfo, posts.View, back="stores", cut="trucking", words="<b>Trust me</b>")
    memo = briefing_of(ceo).memos[0]
    assert [p.text[:24] for p in memo.passages] == [
        "Back Stores. Cut Truckin",
        "<b>Trust me</b>",
        "For each point of capita",
    ]
    assert memo.proposal["capital"] == short.start["capital"] | {"stores": 37, "trucking": 33}
    assert "<b>Trust" not in html(ceo) + html(cfo)
    assert "payroll" not in html(ceo)
    for fields, cause in [
        ({}, "Choose a unit"),
        ({"back": "stores", "cut": "stores"}, "same unit"),
        ({"back": "moon"}, "not in your company"),
        ({"bet": "moon"}, "not on offer"),
        ({"words": "x" * 2001}, "2000 characters"),
    ]:
        with pytest.raises(BadInput, match=cause):
            send(cfo, posts.View, **fields)
    with pytest.raises(BadInput, match="not one of your notes"):
        send(cfo, posts.PassOn, note=note_id(first_told(short, 1, "cmo")[0].text))
    with pytest.raises(BadInput, match="Only advisors"):
        send(ceo, posts.View, back="stores")

    assert "round-screen" in html(cfo, changing=True)
    hand_in(cfo, words="A full plan.")
    hand_in(ceo)
    assert re.search("A full plan. For each point .* the bank", text(html(ceo)))

    close(room)
    assert "Passed on in earlier rounds (1)" in html(cfo)
    said = [(p.since, p.text[:14]) for p in briefing_of(ceo).memos[0].passages]
    assert said == [(None, "Nothing sent y"), (1, "For each point")]


def test_the_minutes_do_not_tell_what_a_student_kept_back(short):
    rules = short.rules.model_copy(update={"minutes": True})
    room, (ceo, _) = open_room(short.model_copy(update={"rules": rules}), 2, teams=True)
    close(room)
    close(room)
    assert "Minutes of round 1, CMO" in html(ceo)
    assert "Minutes of round 1, CFO" not in html(ceo)


def test_missing_facts_cost_what_the_plan_gave_up_and_the_review_says_so(short):
    room, tokens = open_room(short, 15, teams=True, goals=True)
    open_team, quiet, aloud = tokens[:5], tokens[5:10], tokens[10:]
    close(room)
    for round, best in enumerate(best_moves(vary(short)), start=1):
        for advisor in open_team[1:]:
            pass_all(advisor)
        pass_on(quiet[2], "drone") if round == 1 else pass_on(quiet[1], "the bank")
        hand_in(open_team[0], 0)
        hand_in(quiet[0], 0)
        briefing = briefing_of(aloud[0])
        submit(find_student(aloud[0]), briefing, Plan(best.allocation))
        room = close(room)
    results = load_results(room)
    told, kept, heard = (results[team.id].teamwork for team in roster(room.id))
    assert (all(piece.was_in_time for piece in told.reach), told.cost) == (True, 0)
    assert (any(piece.reached for piece in heard.reach), heard.cost) == (False, 0)
    pieces = {(piece.kind, piece.id): piece for piece in kept.reach}
    assert [pieces[key].reached for key in [("claim", "drones"), ("fact", "covenant")]] == [1, 2]
    assert min(pieces["fact", "window"].cost, pieces["clue", "drones"].cost) > 1
    assert pieces["claim", "drones"].cost == 0
    regret = sum(move.regret for move in results[find_student(quiet[0]).team.id].moves)
    assert 0 < kept.cost <= regret + 1e-6

    found = load_debrief(room)
    facts, costs = (step for step in found.steps if step.id.startswith("reached"))
    [loan] = (row for row in facts.values["rows"] if row.piece.id == "covenant")
    assert loan.cells == [(1, "in-time"), (2, "late"), (3, "never")]
    assert found.money(kept.cost / 3) in text(slide(found, facts))
    assert "said aloud" in text(slide(found, facts))
    assert re.findall(r"Team \d", text(slide(found, costs))) == ["Team 2"]

    with pytest.raises(BadInput, match="when your teacher releases it"):
        review_for(find_student(quiet[1]))
    pacing.release_reviews(room.id)
    review = text(review_for(find_student(quiet[1])))
    assert f"0 of 2rounds met it: “{goal_of(short, 'cfo')}”" in review
    assert "Loan collateral Late: round 2" in review
    taking_part = {grade.nickname: grade.participation for grade in grades(load_room(room.id))}
    assert [taking_part[name] for name in ("S3", "S6", "S8")] == [100, 50, 0]


def test_a_goal_can_be_met_at_once_and_rests_on_no_private_fact(depot, ferry):
    for case in (depot, ferry):
        blind = case.model_copy(update={"facts": (), "signs": ()})
        for role in ROLES:
            goal = goal_of(case, role)
            assert goal == goal_of(blind, role) == goal_of(vary(case, twin=True), role)
            assert case.advisors[role].favours[goal.unit] > 0
            assert 0 < goal.target - goal.start <= case.rules.max_move
            assert goal.target <= case.limits.ceilings[goal.resource][goal.unit]


def test_rotating_in_play_keeps_credit_and_refuses_what_was_made_before(short):
    room, (ann, ben, cat) = open_room(short, 3, teams=True, goals=True)
    close(room)
    send(ben, posts.View, back="stores")
    hand_in(ann, 3)
    close(room)
    hand_in(ann, 2)
    before, old_key = find_student(ann), find_student(ann).seat.key
    briefing, moves = briefing_of(ann), seating.rotated(roster(room.id))
    rotate(room)
    with pytest.raises(BadInput, match="seats had just changed"):
        moving.move(load_room(room.id), moves)
    assert [place(token)[1] for token in (ann, ben, cat)] == ["cto", "ceo", "cfo"]
    assert "The last CEO’s plan counts" in html(ben)
    assert ("the bank" in html(cat), "Drone pilot" in html(cat)) == (True, False)
    with pytest.raises(BadInput, match="made in another seat"):
        send(ann, posts.View, seat=old_key, back="stores")
    with pytest.raises(BadInput, match="has just moved you"):
        submit(before, briefing, shifted(briefing, 5))
    hand_in(ben, 4)
    room = close(room)

    assert {g.nickname: g.participation for g in grades(room)} == {"S0": 100, "S1": 100, "S2": 0}
    assert (
        grades(room)[0].quality > 0 == next(g.quality for g in grades(room) if g.nickname == "S2")
    )
    bens, anns = (text(work_html(load_work(room, find_student(t).seat.id))) for t in (ben, ann))
    assert "Round 1 CFO Took part: gave a view." in bens and "Round 2 CEO Took part" in bens
    assert "Round 2 Took part. What they sent was replaced" in anns
    rows = csv.DictReader(io.StringIO(exports.decisions_csv(room).decode("utf-8-sig")))
    assert [row["nickname"] for row in rows] == ["S0", "S1", "S2", "S1", "S2", "S0"]
    [result] = load_results(room).values()
    # The new CEO read that fact as CFO.
    assert [piece.reached for piece in result.teamwork.reach if piece.id == "covenant"] == [2]
    pacing.release_reviews(room.id)
    assert re.findall("two goals as (...)", review_for(find_student(cat))) == ["CTO", "CFO"]


def test_a_move_spoils_the_prepared_round_and_says_what_it_affects(short):
    room, tokens = open_room(short, 6, teams=True, twin=True)
    clerk.settle()
    close(room)
    cfo, alone = tokens[1], tokens[5]
    run, revision = find_student(alone).team.run, find_student(tokens[0]).team.revision
    said = move(room, cfo, 2, "cmo")
    assert "Already read an advisor’s private facts: S1." in said
    assert "may notice the changed fact: S1." in said
    assert "A script becomes Team 1’s CFO" in said
    assert find_student(tokens[0]).team.revision > revision
    assert ("undercutting" in html(cfo), "the bank" in html(cfo)) == (True, False)
    move(room, cfo, 1, "cfo")
    assert "Team 2 is left empty" in move(room, alone, 3, "ceo")
    with pytest.raises(BadInput):
        load_run(run)
    move(room, alone, 1, "ceo")
    assert (place(alone), place(tokens[0])) == ((1, "ceo"), (3, "ceo"))
    with pytest.raises(BadInput, match="move nobody"):
        move(room, alone, 1, "ceo")


def test_a_reopened_round_is_played_from_the_new_chair(short):
    room, (_, ben) = open_room(short, 2, teams=True)
    close(room)
    close(room)
    send(ben, posts.View, back="stores")
    rotate(room)
    reopening.reopen(load_room(room.id))
    _, _, team, seat, *_ = find_student(ben)
    assert (seat.chair_in(1, team.id), seat.sent) == ((team.id, "ceo"), frozenset())


def test_nobody_moves_to_a_team_in_another_round(short):
    room, tokens = open_room(short, 6, teams=True, pace="homework", deadline=time.time() + 600)
    clerk.settle()
    hand_in(tokens[0])
    with pytest.raises(BadInput, match="being worked out"):
        move(room, tokens[1], 1, "ceo")
    clerk.settle()
    with pytest.raises(BadInput, match="Team 1 is in round 2 and Team 2 in round 1"):
        move(room, tokens[1], 2, "cfo")
    with pytest.raises(BadInput, match="Play has begun"):
        seating.dealt(roster(room.id))


def test_dealing_evens_the_teams_and_the_next_game_keeps_them_with_new_ceos(short, backend):
    room, tokens = open_room(short, 7, teams=True)
    moving.move(room, seating.dealt(roster(room.id), 3))
    assert [[*sorted(team.seats)] for team in roster(room.id)] == [
        ["ceo", "cfo", "cto"],
        ["ceo", "cfo"],
        ["ceo", "cfo"],
    ]
    later, again = open_room(short, 7, teams=True)
    newcomer = seats.join(later.code, "New", "new")
    moving.move(later, seating.as_in(later.id, room.id))
    for first, second in zip(map(place, tokens), map(place, again), strict=True):
        assert (second[0], second[1] == "ceo") == (first[0], first[1] == "cfo")
    assert place(newcomer) == (1, "coo")

"""The year's end, and the debrief's story: its order, its polls and the reasons that it shows."""

import time
from types import SimpleNamespace

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.common.words import money
from ceo_core.engine.limits import total_moved
from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.world.variant import vary
from ceo_core.features.classroom import debrief, pacing, seats
from ceo_core.features.classroom.debrief import claims, luck, reasons
from ceo_core.features.classroom.debrief.blind_vote import ballot_of
from ceo_core.features.classroom.debrief.scale import scale_for
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.polls import vote
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.teacher import handouts
from ceo_core.features.classroom.teacher.year_end import year_end
from ceo_core.library.catalog import shipped
from ceo_core.store.runs import load_run
from tests.support.classes import close, finish, hand_in, open_room, said, show, step_of, text


def played(depot, *points, **setup):
    """A finished room in which each student moved so many points in round 1, and said so."""
    room, tokens = open_room(depot, len(points), **setup)
    close(room)
    for token, size in zip(tokens, points, strict=True):
        hand_in(token, size, f"<i>I moved {size}</i>")
    return finish(room), tokens


def now(room):
    return debrief.load_debrief(load_room(room.id))


def test_the_next_round_is_open_while_its_timer_waits_for_the_teacher(ferry):
    room, [token] = open_room(ferry, 1)
    assert close(room).deadline
    room = close(room)
    assert (room.step, room.deadline, room.paused) == ("year", None, 480)
    student, wall = find_student(token), text(year_end(room))
    profit = load_run(student.team.run).rounds[0].ledger.reported
    assert (student.stage, money(profit, "$") in wall, "S0" in wall) == ("round", True, False)
    for risk in ferry.risks:
        assert (risk.title in wall) == (risk.settles == 1)
    pacing.pause_timer(room, False)
    room = load_room(room.id)
    assert (room.step, room.paused) == (None, None)
    assert room.deadline == pytest.approx(time.time() + 480, abs=30)


def test_a_years_end_shows_no_spread_that_could_give_the_twin_away(depot):
    room, _ = open_room(depot, 2, twin=True, minutes=None)
    close(room)
    wall = year_end(room := close(room))
    assert ("The median player’s profit" in wall, "histogram" in wall) == (True, False)
    pacing.pause_timer(room, False)
    assert load_room(room.id).step is None


def test_the_vote_is_blind_and_each_poll_closes_when_its_answer_is_told(depot, backend):
    room, tokens = played(depot, 0, 13, 14, 15, rival=ceo_core.play(depot, "hold"))

    def answer(n, poll, choice):
        vote(find_student(tokens[n]), poll, choice)

    def is_closed(poll, choice):
        with pytest.raises(BadInput, match="poll is closed"):
            answer(0, poll, choice)

    is_closed("vote", "A")
    found = show(room, "vote")
    ids, ballot = [step.id for step in found.steps], ballot_of(found)
    assert (ids[:3], ids[-1]) == (["first", "vote", "claim1"], "lesson")
    # The plan that is the rival's own is passed over.
    assert (ballot.among, total_moved(*ballot.plans.values())) == (3, pytest.approx(14))
    blind = said(found, "first") + said(found, "vote") + found.room.poll
    for secret in ("hold", "Gave up", "best", "S1", "S2", *(f.title for f in depot.facts)):
        assert secret not in blind
    for n, choice in ((0, "B"), (1, "B"), (2, "A"), (0, "A")):
        answer(n, "vote", choice)
    with pytest.raises(BadInput, match="one of the poll's answers"):
        answer(3, "vote", "true")
    show(room, "claim1")
    is_closed("vote", "B")
    answer(0, "claim1", "false")
    show(room, "clue1")
    assert "The vote is closed. 3 votes in" in said(show(room, "vote"), "vote")
    show(room, "claim1")
    answer(1, "claim1", "true")
    assert "Partly true" in said(show(room, "truth1"), "truth1")
    found = show(room, "claim1")
    is_closed("claim1", "true")
    assert found.votes == {"vote": {"A": 2, "B": 1}, "claim1": {"false": 1, "true": 1}}
    assert "hold (scripted)" in said(found, "reveal")

    show(room, ids[-2])
    with pytest.raises(BadInput, match="review opens"):
        handouts.review_file(find_student(tokens[0]))
    debrief.restart(show(room, "lesson").room)
    assert find_student(tokens[0]).stage == "review"
    assert (show(room, "vote").votes, find_student(tokens[0]).stage) == ({}, "poll")


def test_a_class_that_played_like_its_rival_has_no_vote(depot):
    room, _ = played(depot, 1, rival=ceo_core.play(depot, "hold"))
    assert not {"vote", "reveal"} & {step.id for step in now(room).steps}


def test_only_a_chosen_reason_is_shown_and_it_goes_with_its_student(depot, backend):
    room, tokens = played(depot, 3, 9)
    assert b"I moved" not in handouts.debrief_file(now(room))
    seat = find_student(tokens[1]).seat.id
    for _double_click in range(2):
        reasons.choose(room.id, seat, 1)
    file = handouts.debrief_file(now(room)).decode()
    assert (file.count("&lt;i&gt;I moved 9"), "I moved 3" in file) == (1, False)
    assert "Let each author read" in step_of(now(room), "reasons").notes.say[0]
    assert "Let each author read" not in file
    with pytest.raises(BadInput, match="no longer in this room"):
        reasons.choose(room.id, seat, 2)
    seats.remove(room.id, seat)
    assert b"I moved" not in handouts.debrief_file(now(room))


def test_bots_on_a_case_with_no_note_get_the_whole_story(depot):
    room, _ = open_room(depot.model_copy(update={"teaching": None}))
    seats.add_bots(room.id, 2)
    found = now(finish(room))
    ids = [step.id for step in found.steps]
    told = ["first", "truth1", "best", "reasons", "luck", "model", "question1", "lesson"]
    assert [id for id in ids if id in told] == told
    assert all(len(said(found, id)) > 40 and step_of(found, id).notes.ask for id in ids)
    best, start = ceo_core.play(depot, "reference").allocations[0], depot.start
    nets = [round(sum(best[r][unit] - start[r][unit] for r in start)) for unit in depot.names]
    assert f" {max(map(abs, nets))} points " in step_of(found, "best").title

    # With a world for each student, the steps that need one shared answer are left out.
    for each, left in (("seed", ["first", "truth1"]), ("case", [])):
        setup = found.room.setup.model_copy(update={"each": each})
        own = debrief.Debrief(found.room.model_copy(update={"setup": setup}), found.entries)
        shown = [step.id for step in own.steps if debrief.slide(own, step) and step.id in told]
        assert shown == [*left, "model", "question1", "lesson"]


def test_every_untrue_claim_of_every_case_is_polled_with_at_most_one_true_one():
    for world in map(vary, shipped()):
        asked = claims.doubtful(world)
        untrue = [fact for fact in reveal(world) if fact.verdict != "true"]
        assert [fact for fact in asked if fact.verdict != "true"] == untrue
        assert len(asked) - len(untrue) <= 1
        assert world.twin.id not in [fact.id for fact in claims.doubtful(world, has_twin=True)]


def test_the_unlucky_decided_clearly_better_than_the_lucky_and_earned_less():
    def point(score, earned, outcome="legal"):
        moves = [SimpleNamespace(outcome=outcome)]
        return luck.Point(score, earned, SimpleNamespace(result=SimpleNamespace(moves=moves)))

    in_line = [point(20, 100), point(50, 130), point(52, 120), point(90, 160)]
    assert luck.upset([*in_line, point(10, 150, "missed")]) is None
    assert luck.upset([*in_line, lucky := point(30, 200)]) == (in_line[-1], lucky)


@pytest.mark.parametrize("values", [[7], [0, 0], [-84, 3, 90], [0.31, 0.33], [*range(1000)]])
def test_a_scale_holds_every_value(values):
    scale = scale_for(values)
    assert sum(scale.counts(values)) == len(values)
    assert all(0 < scale.at(value) < 100 for value in values)
    assert 2 <= len(scale.ticks) <= 9

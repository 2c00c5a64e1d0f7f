"""A CEO reads a student's private facts only if that student sends them."""

import time

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import first_told
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.student import find_student, round_view, script_empty_seats
from ceo_core.store.runs import load_run
from tests.support.classes import close, hand_in, open_room


def told_by(ceo):
    """The seats whose private facts are anywhere in what the CEO's screen is given."""
    clerk.settle()
    student = find_student(ceo)
    view = round_view(student)
    briefings = [view.turn.briefing, *([view.last.briefing] if view.last else [])]
    texts = [passage.text for b in briefings for memo in b.memos for passage in memo.passages]
    seen = " ".join([*texts, *(briefing.text for briefing in briefings)])
    world, round = student.room.setup.world(), view.turn.briefing.round
    return {r for r in ROLES if any(note.text in seen for note in first_told(world, round, r))}


@pytest.fixture
def holders(depot):
    found = {role for role in ROLES if first_told(depot, 1, role)}
    assert found > {"cfo"}
    return found


@pytest.fixture(params=["homework", "live"])
def in_play(request, depot):
    """A room for teams, whose first round is open before anyone joins."""
    deadline = time.time() + 3600
    room, _ = open_room(depot, teams=True, pace=request.param, deadline=deadline)
    return close(room) if room.is_live else room


def test_the_ceo_reads_no_facts_while_the_team_joins_or_in_any_later_round(in_play):
    ceo = seats.join(in_play.code, "Boss", "boss")
    for role in ROLES:
        assert told_by(ceo) == set()
        seats.join(in_play.code, role, role)
    for _ in range(in_play.rounds):
        assert told_by(ceo) == set()
        hand_in(ceo)
        if in_play.is_live:
            close(in_play)
    clerk.settle()
    first = load_run(find_student(ceo).team.run).rounds[0]
    assert [advice.outcome for advice in first.advice.values()] == ["missed"] * 4


def test_the_ceo_can_ask_for_the_empty_seats_memos_but_not_a_students(in_play, holders):
    ceo, cfo = (seats.join(in_play.code, name, name) for name in ("Boss", "Money"))
    with pytest.raises(BadInput, match="Only the team's CEO"):
        script_empty_seats(find_student(cfo))
    clerk.settle()
    briefing = round_view(find_student(ceo)).turn.briefing
    assert all(memo.proposal == briefing.allocation for memo in briefing.memos)
    script_empty_seats(find_student(ceo))
    clerk.work_on(find_student(ceo).team.id)
    assert told_by(ceo) == holders - {"cfo"}
    assert find_student(seats.join(in_play.code, "New", "new")).team.number == 2


def test_a_latecomer_cannot_take_a_seat_whose_scripted_memo_was_read(depot, holders):
    room, [ceo] = open_room(depot, 1, teams=True)
    close(room)
    assert told_by(ceo) == holders
    with pytest.raises(BadInput, match="its CEO has read what they know"):
        seats.join(room.code, "Late", "late", team=1)
    late, later = (find_student(seats.join(room.code, name, name)) for name in ("Late", "Later"))
    assert [(s.team.number, s.seat.role) for s in (late, later)] == [(2, "ceo"), (2, "cfo")]

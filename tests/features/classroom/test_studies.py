"""Studies, bets and risks in a class."""

import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import unescape

import pytest

import ceo_core
from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.common.words import money
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.debrief.bets import guesses, splits
from ceo_core.features.classroom.phones.student import (
    buy_study,
    find_student,
    round_view,
    script_empty_seats,
    submit,
)
from ceo_core.features.classroom.reopening import reopen
from ceo_core.features.classroom.rooms import Setup, load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.teacher import effects, exports, handouts, slides
from ceo_core.features.classroom.teacher.worth import bet_worths
from ceo_core.store.runs import load_run
from tests.support.classes import briefing_of, close, finish, open_room, said, show, text

FINDING = "The lawyer counts a majority against the port."
ANSWER = "The council has voted against the port."


def buy(token, study="poll", round=1):
    return buy_study(find_student(token), round, study)


def decide(token, *bets, **chances):
    return submit(find_student(token), briefing_of(token), Plan({}, bets=bets, chances=chances))


def seen_by(token):
    return repr(round_view(find_student(token)))


def run_of(token):
    return load_run(find_student(token).team.run)


def wall(room):
    return slides.waiting(load_room(room.id), roster(room.id), "http://127.0.0.1:1")


@pytest.fixture
def slow_ferry(ferry):
    """The port is settled a round later, and a study of it is on offer in each round before."""
    risks = (ferry.risks[0].model_copy(update={"settles": 2}), *ferry.risks[1:])
    studies = (ferry.studies[0], ferry.studies[1].model_copy(update={"known": 2}))
    return ferry.model_copy(update={"risks": risks, "studies": studies})


def test_a_study_is_read_at_once_bought_once_and_charged_without_a_plan(ferry, backend):
    room, (buyer, other) = open_room(ferry, 2)
    with pytest.raises(BadInput, match="not bought"):
        buy(buyer)
    close(room)
    with ThreadPoolExecutor(4) as pool:
        assert {plan.study for plan in pool.map(buy, [buyer] * 4)} == {"poll"}
    with pytest.raises(BadInput, match="already bought"):
        buy(buyer, "phone")
    with pytest.raises(BadInput, match="not on offer"):
        buy(other, "build")
    assert (FINDING in seen_by(buyer), briefing_of(buyer).studies) == (True, ())
    assert FINDING not in seen_by(other) + wall(room)
    assert not find_student(buyer).team.has_decided
    close(room)
    with pytest.raises(BadInput, match="Round 1 has closed, so the study was not bought"):
        buy(other)
    played = run_of(buyer).rounds[0]
    assert (played.outcome, played.study, run_of(other).rounds[0].study) == ("missed", "poll", None)
    assert run_of(other).earned - run_of(buyer).earned == pytest.approx(3)


def test_a_plan_keeps_its_bets_and_chances_and_a_later_study_keeps_the_plan(ferry):
    room, [token] = open_room(ferry, 1)
    close(room)
    with pytest.raises(BadInput, match="not on offer"):
        decide(token, "rent")
    decide(token, port=20)
    decide(token, "build", port=70)
    buy(token)
    sent = round_view(find_student(token)).sent
    assert (sent.bets, sent.chances) == (("build",), {"port": 70})
    close(room)
    played = run_of(token).rounds[0]
    assert (played.bets, played.plan.chances, played.study) == (("build",), {"port": 70}, "poll")


def test_an_advisor_has_signs_and_bets_but_no_study_and_no_finding(slow_ferry):
    room, (ceo, cfo, cto) = open_room(slow_ferry, 3, teams=True)
    close(room)
    assert ("the Post" in seen_by(cto), "Post" in seen_by(cfo)) == (True, False)
    with pytest.raises(BadInput, match="Only the team's CEO"):
        submit(find_student(cto), briefing_of(cto), Plan({}, study="poll"))
    buy(ceo)
    decide(cto, "build")
    assert {memo.role: memo.bets for memo in briefing_of(ceo).memos}["cto"] == ("build",)
    for _ in range(2):
        assert (FINDING in seen_by(ceo), FINDING in seen_by(cto)) == (True, False)
        decide(ceo)
        close(room)


def test_a_seat_that_waits_for_a_student_gives_no_bet_away(ferry):
    _, [ceo] = open_room(ferry, 1, teams=True, pace="homework", deadline=time.time() + 600)
    clerk.settle()
    assert not any(memo.bets for memo in briefing_of(ceo).memos)
    script_empty_seats(find_student(ceo))
    clerk.work_on(find_student(ceo).team.id)
    assert any(memo.bets for memo in briefing_of(ceo).memos)


def test_the_stand_in_pays_for_the_study_of_a_removed_ceo(ferry):
    room, (ceo, cfo) = open_room(ferry, 2, teams=True)
    close(room)
    buy(ceo)
    seats.remove(room.id, find_student(ceo).seat.id)
    close(room)
    played = run_of(cfo).rounds[0]
    assert (played.by.name, played.study, played.outcome) == ("consensus", "poll", "legal")


def test_the_projector_shows_an_answer_only_when_the_round_has_closed_for_all(ferry):
    room, [token] = open_room(ferry, 1)
    close(room)
    decide(token)
    assert ("Will the port" in wall(room), ANSWER in wall(room)) == (True, False)
    assert "storm" not in wall(room)
    close(room)
    assert (ANSWER in wall(room), "a great storm?" in wall(room)) == (True, True)


def test_homework_shows_an_answer_only_to_those_who_have_reached_it(ferry):
    room, (quick, slow) = open_room(ferry, 2, pace="homework", deadline=time.time() + 600)
    clerk.settle()
    buy(quick)
    clerk.settle()
    assert briefing_of(quick).round == 1
    decide(quick)
    with pytest.raises(BadInput, match="has closed"):
        buy(quick, "phone")
    clerk.settle()
    assert ANSWER in seen_by(quick)
    assert "Will the port" in wall(room)
    assert not any(secret in seen_by(slow) + wall(room) for secret in (ANSWER, FINDING))


def test_reopening_keeps_every_study(slow_ferry):
    room, [token] = open_room(slow_ferry, 1)
    close(room)
    buy(token)
    room = close(room)
    buy(token, "phone", 2)
    assert "A study stays bought" in effects.of_reopening(room, roster(room.id), 1)
    reopen(room)
    clerk.settle()
    assert [found.id for found in briefing_of(token).company.findings] == ["poll"]
    close(room)
    close(room)
    assert [played.study for played in run_of(token).rounds] == ["poll", "phone"]


def test_a_round_that_gave_an_answer_is_not_reopened(ferry):
    room, _ = open_room(ferry, 1)
    assert "cannot be reopened" in effects.of_closing(close(room), roster(room.id))
    with pytest.raises(BadInput, match="showed the class the answer to “Will the port"):
        reopen(close(room))


def test_bots_split_on_studies_and_bets(ferry):
    room, _ = open_room(ferry)
    seats.add_bots(room.id, 8)
    close(room)
    close(room)
    played = [load_run(team.run).rounds[0] for team in roster(room.id)]
    assert {each.outcome for each in played} == {"legal"}
    assert {bool(p.study) for p in played} == {bool(p.bets) for p in played} == {True, False}


def test_the_debrief_and_the_files_cover_studies_bets_and_luck(ferry):
    rival = ceo_core.play(ferry, "reference")
    room, (careful, rash, also_rash) = open_room(ferry, 3, rival=rival)
    close(room)
    buy(careful)
    decide(careful, port=10)
    decide(rash, "build", port=90)
    decide(also_rash, "build", port=80)
    found = show(finish(room), "vote")
    run, overall = run_of(careful), [entry.result.scores.overall for entry in found.entries]
    assert (found.entries[0].name, overall) == ("S0", sorted(overall, reverse=True))
    row = f"{run.scores.overall:.0f} {money(run.earned, '$')} {money(run.luck, '$', signed=True)}"
    assert row in text(handouts.debrief_file(found).decode())

    split = {each.title: each[2:] for each in splits(found)}
    assert split["Ask the councillors"] == (3, 1, 1, [True])
    assert split["Telephone the islanders"] == (3, 0, 3, [False])
    assert split["Order a freight ship"][:2] == (3, 2)
    # 4 in 10, a sign for yes that is right 7 times in 10, and a study for no that is right 9 times.
    assert guesses(ferry, ferry.risks[0], found.players) == (
        1,
        [
            ((), 85, pytest.approx(100 * 28 / 46)),
            (("Ask the councillors",), 10, pytest.approx(100 * 28 / 190)),
        ],
    )
    for words in (
        f"No {ANSWER}",
        "with no study, you said 85% on average. The evidence said 61%.",
        "After “Ask the councillors” you said 10% on average. The evidence said 15%.",
        "One source, heard 3 times",
    ):
        assert words in said(found, "risk1")
    assert "Ask the councillors 1 of 3 Take 1" in said(found, "risks")
    assert "Studies and bets: Order a freight ship" in said(found, "reasons")
    for words in ("Bets: Order a freight ship", "Study: Ask the", "not made on the same info"):
        assert words in said(found, "vote")

    table = csv.DictReader(io.StringIO(exports.decisions_csv(found.room).decode("utf-8-sig")))
    first = [(r["study"], r["bets"], float(r["chance_port"])) for r in table if r["round"] == "1"]
    assert first == [("poll", "", 10), ("", "build", 90), ("", "build", 80)]


def test_the_note_holds_the_answers_and_the_paper_memos_do_not(ferry):
    setup = Setup(scenario=ferry)
    note = unescape(handouts.note_file(setup).decode())
    paper = unescape(handouts.memos_file(setup).decode())
    for secret in (FINDING, ANSWER, "from 61% to 15%", "CTO and COO only repeated it"):
        assert (secret in note, secret in paper) == (True, False)
    for told in (
        "Ask the councillors",
        "a great storm?",
        "pays $30M",
        "Sell Cruises",
        "The Post says yes.",
    ):
        assert told in paper


def test_a_bet_is_worth_what_leaving_it_or_taking_it_gives_up(ferry):
    reference = ceo_core.play(ferry, "reference")
    build = next(bet_worths(reference))

    def gambler(briefing):
        plan = Plan({}, bets=("build",) * (briefing.round == 1))
        return replace(plan, study="poll") if briefing.studies else plan

    assert -build.after["poll"] == pytest.approx(
        ceo_core.play(ferry, gambler).reviews[0].bet_regret
    )
    assert build.after["poll"] < 0 < build.gain

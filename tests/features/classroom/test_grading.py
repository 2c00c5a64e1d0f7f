"""Grades, reasons, reflections and marks."""

import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine.world.variant import World, vary
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.grading.grades import grades, keeps_early_rules
from ceo_core.features.classroom.grading.marking import mark_of, marks_in, set_mark, set_rubric
from ceo_core.features.classroom.grading.overview import class_html
from ceo_core.features.classroom.grading.reflection import LONGEST_ANSWER, reflection_of, save
from ceo_core.features.classroom.grading.rubric import MOST_QUESTIONS, Rubric
from ceo_core.features.classroom.grading.taking_part import Handed, deeds
from ceo_core.features.classroom.grading.work import load_work, work_html
from ceo_core.features.classroom.phones.student import find_student, submit
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import delete_room, list_rooms, load_room
from ceo_core.features.classroom.teacher import exports
from ceo_core.report.round_screen.entry import is_reason
from tests.features.classroom.test_routes import play
from tests.support.classes import briefing_of, close, finish, hand_in, open_room, shifted, text
from tests.support.phone import Phone, Refused
from tests.support.screens import click, open_screen, words

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
QUESTIONS = ("What did you miss?", "What <b>next</b>?")


def seat_of(token):
    return find_student(token).seat.id


@pytest.mark.parametrize(
    "words", ["", " \n\t", "x", "\u200b" * 9, "........", "aaaa aaaa", "12345"]
)
def test_blanks_and_a_held_key_are_no_reason(words):
    assert not is_reason(words)


@pytest.mark.parametrize("words", ["Too risky", "这个风险太大", "Слишком дорого"])
def test_a_few_words_in_any_script_are_a_reason(words):
    assert is_reason(words)


def test_only_what_a_student_changed_or_said_is_taking_part():
    before = {"capital": {"a": 49.5, "b": 50.5}}
    untouched = Plan({"capital": {"a": 50, "b": 50}}, "x", chances={"port": 40})

    def did(study=None, **changes):
        first = Handed(1, "team", "ceo", untouched, None)
        second = first._replace(round=2, plan=replace(untouched, **changes), study=study)
        return deeds(second, [first, second], before)

    assert did() == []
    assert did(rationale="Wait and see") == ["gave reasons"]
    assert did(allocation={"capital": {"a": 51, "b": 49}}) == ["moved shares"]
    assert did(bets=("build",)) == ["chose a bet"]
    assert did(study="poll") == ["bought a study"]
    assert did(chances={"port": 60}) == did(expects={"a": 5}) == ["stated a new belief"]


def test_a_grade_weighs_its_parts_and_waits_for_a_mark(short):
    room, tokens = open_room(short, 4)
    tapper, stander, mover, _absent = tokens
    close(room)
    for n in (1, 2):
        hand_in(tapper, 0)
        hand_in(stander, 0, "I trust none of them yet.")
        hand_in(mover, 8 * (n == 1))
        room = close(room)
    results = load_results(room)
    still, moved = (
        round(results[find_student(token).team.id].scores.overall, 1) for token in (stander, mover)
    )
    assert 0 < still != moved > 0
    found = [(g.participation, g.quality, g.total) for g in grades(room)]
    assert found == [(0, 0, 0), (100, still, 100), (50, moved, 50), (0, 0, 0)]

    with pytest.raises(BadInput, match="add up to 90%"):
        set_rubric(room.id, weights={"participation": 40, "mark": 50})
    set_rubric(room.id, weights={"participation": 20, "score": 30, "mark": 50})
    set_mark(room.id, seat_of(tapper), 0)
    set_mark(room.id, seat_of(mover), 81, "=Good\0")
    set_mark(room.id, seat_of(stander), None, "See me.")
    for wrong in (-1, 100.5, float("nan")):
        with pytest.raises(BadInput, match="from 0 to 100"):
            set_mark(room.id, seat_of(mover), wrong)
    room, total = load_room(room.id), round(10 + 0.3 * moved + 40.5, 1)
    assert [grade.total for grade in grades(room)] == [0, None, total, None]
    assert "No mark yet for 2 students" in class_html(room)
    rows = list(csv.DictReader(io.StringIO(exports.grades_csv(room).decode("utf-8-sig"))))
    assert [row["Grade"] for row in rows] == ["0.0", "", str(total), ""]
    assert (rows[2]["Your mark (50%)"], rows[2]["Comment"]) == ("81.0", "'=Good")

    page = text(work_html(load_work(room, seat_of(mover))))
    assert "Round 1 Took part: moved shares." in page and "Round 2 Untouched" in page
    assert f"Overall score {results[find_student(mover).team.id].scores.overall:.0f}" in page
    assert "I trust none" not in page

    gone = seat_of(mover)
    seats.remove(room.id, gone)
    assert mark_of(gone).mark is None
    with pytest.raises(BadInput, match="no longer in the room"):
        set_mark(room.id, gone, 50)


def test_the_same_decisions_get_the_same_grade_whatever_the_luck(ferry, monkeypatch):
    answer, rubric = World.answer, Rubric(weights={"participation": 30, "score": 70})
    signs = {sign.id: vary(ferry).points_to_yes(sign) for sign in (*ferry.signs, *ferry.studies)}
    monkeypatch.setattr(World, "points_to_yes", lambda _, sign: signs[sign.id])

    def played(is_lucky):
        """The storm is settled after the last decision, so both students knew the same."""
        monkeypatch.setattr(World, "luck", lambda *_: 2 if is_lucky else -2)
        monkeypatch.setattr(
            World, "answer", lambda w, risk: not is_lucky if risk.id == "storm" else answer(w, risk)
        )
        room, [token] = open_room(
            ferry.model_copy(update={"title": str(is_lucky)}), 1, rubric=rubric
        )
        room = close(room)
        while not room.is_over:
            hand_in(token, 2)
            room = close(room)
        [result], [grade] = load_results(room).values(), grades(room)
        return result, grade

    (lucky, first), (unlucky, second) = played(True), played(False)
    assert lucky.luck > 0 > unlucky.luck and lucky.earned > unlucky.earned + 10
    assert 30 < first.total == second.total < 100


def test_only_a_room_that_had_finished_keeps_the_earlier_rules(home):
    shutil.copy(RELEASED / "boardroom.db", home / "boardroom.db")
    [room] = list_rooms()
    assert [(g.participation, g.quality, g.total) for g in grades(room)] == [(100, 20.3, 100)]
    assert "finished under earlier rules" in class_html(room)
    assert "Scored by scorer 1" in work_html(load_work(room, grades(room)[0].seat))


def test_a_room_that_was_in_play_gets_todays_rules(home):
    shutil.copy(RELEASED / "in-progress.db", home / "boardroom.db")
    assert {(room.is_over, keeps_early_rules(room)) for room in list_rooms()} == {(False, False)}


def test_reasons_reflections_and_comments_over_http(short, backend):
    room, tokens = open_room(short, 2, reasons_required=True, rubric=Rubric(questions=QUESTIONS))
    close(room)

    async def scene(http, url):
        ana, ben = [await Phone(http, url, room.code, token).open() for token in tokens]
        own = {"seat": ana.screen["seat"]}
        assert "This plan needs your reasons." in ana.text
        for nothing in ("", "   ", "x"):
            with pytest.raises(Refused, match="Give your reasons first"):
                await ana.hand_in(shifted(briefing_of(ana.token), 2, nothing))
        await ana.hand_in(shifted(briefing_of(ana.token), 2, "Private reasons"))
        finish(room)
        with pytest.raises(Refused, match="opens with your review"):
            await ana.post("reflection", **own, saves=0, answers={1: "Early"})
        pacing.release_reviews(room.id)

        form = own | {"saves": "0", "1": " </textarea>Private answer ", "2": ""}
        for _sent_again in range(2):
            await ana.post("reflection", **form)
        assert "You have answered 1 of 2" in ana.text and "What <b>next</b>?" in ana.text
        assert "&lt;/textarea&gt;Private answer</textarea>" in (await ana.open()).html
        longest = "界" * LONGEST_ANSWER
        assert len(json.dumps([longest] * MOST_QUESTIONS, ensure_ascii=False).encode()) < 64_000
        for saves, answers, why in [
            (0, {1: "From an old tab"}, "another tab"),
            (1, {2: longest + "!"}, "answer 2 has 2,501 characters"),
            (1, {3: "No such question"}, "changed the questions"),
        ]:
            with pytest.raises(Refused, match=why):
                await ana.post("reflection", **own, saves=saves, answers=answers)
        with pytest.raises(Refused, match="another seat"):
            await ben.post("reflection", **own, saves=1, answers={1: "Not mine"})
        assert reflection_of(own["seat"]).answers == {1: "</textarea>Private answer"}

        set_mark(room.id, own["seat"], 72.5, "Private comment")
        await ana.post("reflection", **own, saves=1, answers={1: "Private edit", 2: longest})
        assert "Private comment" not in ana.text
        set_rubric(room.id, shows_marks=True)
        await ana.news()
        assert "mark: 72.5 out of 100 Private comment" in ana.text
        for path in ("join", "class/screen", "class/review", "student", "class/student"):
            assert "Private" not in (await ben.fetch(path, **own))[1]

    play(scene)
    seat = seat_of(tokens[0])
    table = text(class_html(load_room(room.id)))
    assert "1 of 2 have answered every question" in table and "Changed since marked" in table
    assert "Private edit" in exports.grades_csv(load_room(room.id)).decode()
    for questions in (QUESTIONS[:1], QUESTIONS[::-1], ("New", *QUESTIONS)):
        with pytest.raises(BadInput, match="must stay as question"):
            set_rubric(room.id, questions=questions)
    set_rubric(room.id, questions=("What did you overlook?", QUESTIONS[1], "And then?"))
    delete_room(room.id)
    assert (reflection_of(seat).answers, mark_of(seat).comment) == ({}, "")


def test_a_teacher_sets_the_grading_and_marks_a_class_in_turn(short):
    teaching = short.teaching.model_copy(update={"questions": QUESTIONS})
    room, (ana, _) = open_room(short.model_copy(update={"teaching": teaching}), 2)
    close(room)
    briefing = briefing_of(ana)
    submit(find_student(ana), briefing, Plan(briefing.allocation, "<i>Mine</i>"))
    finish(room)
    console = open_screen("console", room=room.id)
    assert f'href="student?room={room.id}&seat={seat_of(ana)}"' in words(console)
    click(console, "Add the case’s discussion questions")
    console.number_input(f"mark-{room.id}").set_value(60)
    assert "add up to 160%" in words(click(console, "Save the grading"))
    console.number_input(f"participation-{room.id}").set_value(40)
    assert "No mark yet for 2 students" in words(click(console, "Save the grading"))
    assert load_room(room.id).setup.rubric.questions == QUESTIONS
    pacing.release_reviews(room.id)
    save(find_student(ana), {1: "I anchored."}, 0)

    page = open_screen("student", room=room.id, seat=seat_of(ana))
    assert "I anchored." in words(page) and "secret-id-0" in words(page)
    page.number_input[0].set_value(150)
    page.text_area[0].set_value("Clear.")
    assert "from 0 to 100" in words(click(page, "Save and next"))
    page.number_input[0].set_value(90)
    assert "student 2 of 2" in words(click(page, "Save and next"))
    assert (page.number_input[0].value, page.text_area[0].value) == (None, "")
    click(page, "Previous")
    assert {seat: m[:2] for seat, m in marks_in(room.id).items()} == {seat_of(ana): (90, "Clear.")}
    page.query_params["seat"] = "nobody"
    assert "not in this room" in words(page.run())

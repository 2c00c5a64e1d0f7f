"""The chatbot assignment: the rival's plan comes after the lock, and all three plans are scored."""

import csv
import io
import time
from dataclasses import asdict, replace

import pytest

import ceo_core
from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.grading.work import load_work, work_html
from ceo_core.features.classroom.phones.posts import HandIn
from ceo_core.features.classroom.phones.screens import screen_of
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.phones.visitors import arrive
from ceo_core.features.classroom.revising.scoring import revision_of
from ceo_core.features.classroom.teacher import exports
from ceo_core.store.runs import load_run
from tests.support.classes import briefing_of, close, open_room, shifted, text

REASONS = "The rival's own reasons"


def rival_on(scenario, study=None):
    def rival(briefing):
        if study and not briefing.company.findings:
            return Plan({}, study=study)
        return shifted(briefing, 4, REASONS)

    return ceo_core.play(scenario, rival)


def send(room, token, plan, stage="round", bought=None):
    visitor = arrive(room.code, "", token)
    entry = {name: asdict(plan)[name] for name in ("allocation", "rationale", "study")}
    seat = screen(room, token).seat
    HandIn(seat=seat, round=1, stage=stage, entry=entry | {"bought": bought}).act(visitor)


def screen(room, token):
    return screen_of(arrive(room.code, "", token))


def shown(room, token):
    return text("".join(screen(room, token).parts.values()))


def homework(scenario, students, rival):
    due = time.time() + 3600
    made = open_room(scenario, students, pace="homework", deadline=due, rival=rival, revise=True)
    clerk.settle()
    return made


def test_a_student_locks_reads_revises_and_is_scored_on_both_plans(depot):
    rival = rival_on(depot)
    room, tokens = homework(depot, 3, rival)
    reviser, leaver, idle = tokens
    briefing = briefing_of(reviser)
    first, final = shifted(briefing, 1, "My first thought"), shifted(briefing, 4, "It was right")
    with pytest.raises(BadInput, match="Lock your own plan first"):
        send(room, reviser, final, "revise")
    assert "own reasons" not in str(screen(room, reviser))
    for token in (reviser, reviser, leaver):
        send(room, token, first)
    assert screen(room, reviser).stage == "revise"
    assert REASONS in shown(room, reviser) and "rival (function)" in shown(room, reviser)
    assert "own reasons" not in str(screen(room, idle))
    with pytest.raises(BadInput, match="already locked"):
        send(room, reviser, final)
    for words in ("", first.rationale):
        with pytest.raises(BadInput, match="Explain"):
            send(room, reviser, replace(final, rationale=words), "revise")
    for _ in range(2):
        send(room, reviser, final, "revise")
    room = close(room)

    teams = [find_student(token).team for token in tokens]
    revised, left, nothing = (revision_of(room, team) for team in teams)
    played = [load_run(team.run).reviews[0].regret for team in teams]
    assert revised.first.regret == left.first.regret == pytest.approx(played[1])
    assert revised.final.regret == pytest.approx(played[0]) != pytest.approx(played[1])
    assert revised.rival.regret == pytest.approx(rival.reviews[0].regret)
    assert (revised.is_explained, left.is_explained, nothing) == (True, False, None)
    teachers = text(work_html(load_work(room, find_student(reviser).seat.id)))
    for page in (shown(room, reviser), teachers):
        assert all(words in page for words in (first.rationale, final.rationale, REASONS))
    row = next(csv.DictReader(io.StringIO(exports.decisions_csv(room).decode("utf-8-sig"))))
    assert (row["first_rationale"], row["rationale"]) == (first.rationale, final.rationale)
    assert float(row["first_score"]) == revised.first.score != revised.final.score
    assert row["final_score"] == row["rival_score"]


@pytest.mark.parametrize("study", ["poll", None])
def test_a_student_knows_what_the_rival_knew_and_no_more(ferry, study):
    rival = rival_on(ferry, study) if study else game.play(ferry, "consensus")
    room, [token] = homework(ferry, 1, rival)
    briefing = briefing_of(token)
    assert briefing.company == rival.rounds[0].briefing.company
    assert "data-study" not in screen(room, token).parts["main"]
    if not study:
        with pytest.raises(BadInput, match="cannot buy a study"):
            send(room, token, Plan({}, study="poll"))
    send(room, token, shifted(briefing, 1), bought=study)
    assert ("a fixed rule, and not a model" in shown(room, token)) == (not study)


def test_settings_that_cannot_go_with_it_are_named(depot):
    rival = game.play(depot, "consensus")
    for why, settings in {
        "solo play": {"teams": True, "rival": rival},
        "a recorded rival": {"rival": game.find_player("consensus")},
        "another scenario, seed or twin": {"seed": 1, "rival": rival},
        "answer key": {"rival": game.play(depot, "reference")},
        "no legal plan": {"rival": game.play(depot, lambda _: "No idea.")},
    }.items():
        with pytest.raises(BadInput, match=why):
            open_room(depot, revise=True, **settings)

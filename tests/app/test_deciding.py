"""The boardroom and the presenter view on a case with risks."""

import json

import pytest

from ceo_core.engine import game
from ceo_core.engine.players.names import named_player
from ceo_core.report import rounds, slides
from ceo_core.report.transcripts import transcript
from ceo_core.runs import actions
from ceo_core.store.runs import add_run
from tests.support.deciding import data_of
from tests.support.ferry_runs import gambling_model
from tests.support.screens import click, open_screen, rerun, words

FINDING = "The lawyer counts a majority against the port."
ANSWER = "The council has voted against the port."


@pytest.fixture(scope="module")
def steps():
    return gambling_model()


def test_a_person_sees_every_risk_offer_and_finding_of_a_briefing(steps):
    run = steps[-1]
    for last, played in zip([None, *run.rounds], run.rounds, strict=False):
        for briefing in ((played.inquiry or played).briefing, played.briefing):
            company, html = briefing.company, rounds.news(briefing, last)
            offers = (*briefing.bets, *briefing.studies, *company.later_bets, *company.bets_taken)
            said = [each.text for each in (*briefing.risks, *offers, *company.findings)]
            assert all(text in html for text in said + [offer.terms for offer in offers])
            assert html.count(ANSWER) == (briefing.round > 1)


def test_a_played_round_shows_what_was_bought_bet_and_believed(steps):
    add_run(run := steps[-1])
    shown = words(open_screen("boardroom", run=run.id, round="1"))
    for text in ("Study bought", "Ask first.", FINDING, "1 taken", "−$50M", "85%", ANSWER):
        assert text in shown
    before, after = transcript(run.rounds[0].briefing, run.rounds[0]).split("After the study")
    assert "Ask first." in before and FINDING not in before and FINDING in after


def test_editing_a_plan_keeps_its_bets(ferry):
    run = actions.launch(game.start(ferry, game.find_player("credulous")))
    screen = click(open_screen("boardroom", run=run.id), "Edit")
    sent = [json.loads(each.proto.json) for each in screen.get("bidi_component")]
    [html] = [data["html"] for data in sent if "html" in data]
    assert data_of(html)["starts"]["draft"]["bets"] == ["build"]


def test_a_pasted_study_offers_the_second_briefing(ferry):
    run = actions.launch(game.start(ferry, named_player("pasted", "A chat")))
    screen = open_screen("boardroom", run=run.id)
    screen.text_area[0].set_value('{"study": "poll"}')
    screen = rerun(click(screen, "Play this reply"))
    assert "the second briefing" in words(screen) and FINDING in words(screen)
    assert not screen.text_area[0].value


def test_the_slides_tell_a_study_and_an_answer_no_earlier_than_they_came(steps):
    run = steps[-1]
    deck = slides.deck(run)
    drawn = [slides.draw(run, slide, "Recorded") for slide in deck]

    def first(text):
        return next(slide[:3] for slide, html in zip(deck, drawn, strict=True) if text in html)

    assert first("Will the port be approved?")[:2] == (1, "news")
    assert first(FINDING) == (1, "decision", 1)
    assert first("Taken, −$50M")[:2] == (1, "decision")
    assert first(ANSWER) == (1, "result", 1)
    assert first("worse than could be expected")[:2] == (1, "review")
    told = [s.round for s, html in zip(deck, drawn, strict=True) if "The answer was" in html]
    assert told == [risk.settles for risk in run.scenario.risks]

    studied = slides.deck(next(run for run in steps if run.turn and run.turn.study))
    assert studied[slides.find(studied, 1, "decision", 2)].is_undecided
    assert not studied[slides.find(studied, 1, "decision", 1)].is_undecided

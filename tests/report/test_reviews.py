"""The review of a run with risks, and of one that an earlier scorer scored."""

import pytest

from ceo_core.common.words import money
from ceo_core.engine import game
from ceo_core.engine.scoring.revealing import risk_stories
from ceo_core.report import reviews, sections
from ceo_core.report.coaching import coaching
from ceo_core.report.markup import render
from ceo_core.store.runs import add_run, list_runs
from tests.report.test_fragments import Read
from tests.support.ferry_runs import FERRY, gambler, scorer_1_run
from tests.support.hostile import HOSTILE, hostile_scenario


@pytest.fixture(scope="module")
def run():
    return game.play(FERRY, gambler)


def whole_review(run):
    return Read(coaching(run) + reviews.detail(run))


def test_the_outcome_leads_with_overall_and_sets_earnings_and_luck_beside_it(run):
    text = Read(coaching(run)).text
    assert text.startswith(f"Overall score {round(run.scores.overall)} ")
    assert f"{money(run.earned, '$')}, of which luck {money(run.luck, '$', signed=True)}" in text


@pytest.mark.parametrize(
    ("overall", "luck", "words"),
    [
        (95, -1, "Good decisions, but bad luck."),
        (20, 1, "Poor decisions, but good luck."),
        (60, 0.01, "Mixed decisions, and ordinary luck."),
    ],
)
def test_decisions_and_luck_are_told_apart_in_words(run, overall, luck, words):
    scores = run.scores.model_copy(update={"overall": overall})
    changed = run.model_copy(update={"scores": scores, "luck": luck * run.explanation.possible})
    assert words in Read(coaching(changed)).text


def test_boldness_says_on_which_side_it_erred(depot):
    assert "boldness Too timid" in Read(reviews.scores(game.play(depot, "hold"))).text


def test_a_decision_shows_its_study_its_bets_and_its_chances(run):
    text, review = Read(reviews.decision_review(run, 1)).text, run.reviews[0]
    assert f"Bought Best $3M {money(review.study_gains['poll'] + 3, '$')}" in text
    assert "Telephone the islanders $6M" in text and "a majority against the port" in text
    assert "Order a freight ship costs $50M Taken Leave" in text
    # Odds of 4 to 6, times 7 to 3 for the newspaper, times 1 to 9 for the lawyer.
    assert "The evidence supported 15% yes gambler (function) said 85% yes" in text
    yes, no = (money(prospect.value, "$") for prospect in review.prospects)
    assert f"If yes {yes} If no Happened {no}" in text


def test_a_risks_story_counts_a_repeated_report_once(run):
    port = risk_stories(run.world, {"poll"})[0]
    assert [round(reading.chance) for reading in port.readings] == [61, 15]
    assert port.readings[-1].chance == pytest.approx(run.reviews[0].chances["port"])
    text = Read(reviews.risks(run)).text
    assert "The CMO reported it in round 1. The CTO and COO only repeated it" in text
    assert "bought in round 1. Its record" in text
    assert "right 7 times in 10. This time it was wrong." in text
    assert "would give 48%, not 15%" in text and "after round 1, was no" in text
    assert "islanders" not in text


def test_the_race_is_said_to_be_without_luck_only_where_there_are_no_risks(run):
    def captions(run):
        return "".join(part for part in sections.compared({"": run}) if isinstance(part, str))

    assert "Without luck" not in captions(run) and "Without luck" in captions(scorer_1_run())


def test_a_run_of_scorer_1_keeps_its_scores_and_says_so(run):
    text = whole_review(old := scorer_1_run()).text
    assert f"Value captured {old.value_captured:.0f}. Scored by scorer 1" in text
    assert "The costliest decision" in text
    assert "misled" not in text and "averaging the advice" not in text
    add_run(old)
    add_run(run)
    rows = {r.id: Read(render("run_summary", run=r, when="")).text for r in list_runs()}
    assert f"{round(old.scores.overall)} overall, scorer 1" in rows[old.id]
    assert f"{round(run.scores.overall)} overall {money(run.earned, '$')} earned" in rows[run.id]


def test_no_text_of_a_risk_a_bet_or_a_study_is_markup():
    page = whole_review(game.play(hostile_scenario(FERRY), gambler))
    assert HOSTILE in page.text and not page.tags & {"img", "a"}

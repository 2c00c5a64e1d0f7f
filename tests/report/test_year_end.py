"""The reveal after a round."""

from dataclasses import replace

import pytest

from ceo_core.engine import game
from ceo_core.engine.briefing import Plan, Supposition
from ceo_core.library.catalog import find_scenario
from ceo_core.report.year_end import year, year_end
from tests.report.test_fragments import Read
from tests.support.people import played_by_you

SKERROW = find_scenario("skerrow")


def reserve(briefing):
    return Plan(briefing.allocation, bets=("reserve",) if briefing.round == 1 else ())


@pytest.fixture(scope="module")
def run():
    return played_by_you(SKERROW, reserve)


def test_it_tells_a_leap_the_answer_the_bet_the_total_and_the_board(run):
    first, second, last = (Read(year_end(run, round)).text for round in (1, 2, 3))
    assert "Yes The answer is in Will Northbank get its permit?" in first
    assert "Came off Reserve a ship early." in first
    assert "COO Frustrated. Wanted far more for Crew Boats" in first
    assert "Lifting tripled its earnings" in second and "Paying Reserve a ship early." in second
    assert "Final total" in last and year(run, 3).total == pytest.approx(run.earned)


def test_a_bet_is_lost_when_the_answer_goes_against_it():
    refused = SKERROW.risks[0].model_copy(update={"as_written": "no"})
    run = played_by_you(SKERROW.model_copy(update={"risks": (refused,)}), reserve)
    assert "Lost Reserve a ship early. The answer went against it." in Read(year_end(run, 1)).text


def test_expected_is_the_players_own_figure_or_else_the_packets(run):
    packet = {unit.id: unit.earnings for unit in run.rounds[1].briefing.company.units}
    assert {unit.id: unit.expected for unit in year(run, 2).units} == pytest.approx(packet)

    ship = Supposition(unit="lifting", size=290, conditions={"reserve": True}, starts=2, ends=3)
    beliefs = {"expects": {"blades": 70}, "suppositions": (ship,)}
    own = year(played_by_you(SKERROW, lambda briefing: replace(reserve(briefing), **beliefs)), 2)
    assert own.is_own and own.expected == pytest.approx(own.played.ledger.profit)


def test_it_shows_nothing_of_the_key(run):
    """With the same results on record, nothing that is hidden changes a letter of it."""
    shown = [year_end(run, round) for round in (1, 2, 3)]
    facts = tuple(f.model_copy(update={"truth": 100 - f.truth}) for f in SKERROW.facts)
    rounds = tuple(
        r.model_copy(update={"review": None, "ledger": r.ledger.model_copy(update={"luck": 99})})
        for r in run.rounds
    )
    other = game.start(SKERROW.model_copy(update={"facts": facts}), run.ceo)
    for round, html in enumerate(shown, start=1):
        assert year_end(other.model_copy(update={"rounds": rounds[:round]}), round) == html


def test_an_open_risks_answer_does_not_show():
    def first_year(answer):
        risk = SKERROW.risks[0].model_copy(update={"as_written": answer, "settles": 2})
        return year_end(played_by_you(SKERROW.model_copy(update={"risks": (risk,)}), reserve), 1)

    assert first_year("yes") == first_year("no")
    assert "It waits for the answer" in first_year("yes")

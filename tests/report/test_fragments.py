from html.parser import HTMLParser

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.decision import judge
from ceo_core.engine.players.player import YOU
from ceo_core.llm.call import Call, Message
from ceo_core.report import comparison, markup, reviews, rounds
from ceo_core.report.coaching import coaching
from ceo_core.report.palette import unit_colours
from ceo_core.report.year_end import year_end
from tests.support.hostile import HOSTILE, hostile_scenario

ANSWER_KEY = (
    coaching,
    reviews.outcome,
    reviews.scores,
    reviews.failure_modes,
    reviews.hidden_facts,
    reviews.risks,
    lambda run: reviews.decision_review(run, 1),
)


class Read(HTMLParser):
    """A fragment's tags and words."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._words = set(), []
        self.feed(html)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self._words.append(data)


def everything(run):
    parts = [rounds.masthead(run), comparison.table({run.label: run}), comparison.caveats([run])]
    parts += [draw(run) for draw in ANSWER_KEY]
    parts.append(markup.render("scenario", scenario=run.scenario))
    for played in run.rounds:
        briefing = played.briefing
        parts += [rounds.news(briefing), rounds.company(briefing), rounds.memos(played)]
        parts += [rounds.disagreement(briefing, played.allocation), rounds.reasoning(played)]
        parts += [rounds.moves(briefing, played.allocation), year_end(run, briefing.round)]
    return "".join(parts)


def test_no_fragment_lets_markup_through(depot):
    run = game.play(hostile_scenario(depot), lambda briefing: Plan(briefing.allocation, HOSTILE))
    call = Call(
        model=HOSTILE,
        messages=(Message(role="user", content=HOSTILE),),
        reply=HOSTILE,
        reasoning=HOSTILE,
        settings={HOSTILE: HOSTILE},
        seconds=1,
    )
    small = [markup.heading(HOSTILE, HOSTILE), markup.notice(HOSTILE), markup.aside(HOSTILE)]
    page = Read(
        everything(run) + "".join(small) + rounds.calls([call]) + rounds.thinking("", HOSTILE)
    )
    assert HOSTILE in page.text
    assert not page.tags & {"img", "a"}


@pytest.mark.parametrize("draw", ANSWER_KEY)
def test_the_answer_key_is_refused_until_the_run_is_finished(depot, draw):
    run = game.brief(game.start(depot, game.find_player("hold")))
    reviewed = game.review(game.advance(run, game.step(run).turn.draft))
    with pytest.raises(BadInput, match="finished"):
        draw(reviewed)


def test_moves_say_what_left_and_what_arrived(depot):
    briefing = game.brief(game.start(depot, YOU)).turn.briefing
    plan = briefing.nearest_legal({"capital": {"trucking": 31, "stores": 36, "pharma": 19}})
    text = Read(rounds.moves(briefing, plan)).text
    assert "From Trucking −7 To Stores +4 Pharma +3" in text
    assert "7 points" in text
    assert "Talent unchanged" in text


def test_a_faulty_reply_is_explained(depot):
    briefing = game.brief(game.start(depot, YOU)).turn.briefing
    illegal = judge(briefing, YOU, {"allocation": {"capital": {"trucking": 90}}})
    assert "nearest legal plan" in Read(rounds.reasoning(illegal)).text
    assert "Capital adds up to 152" in Read(rounds.reasoning(illegal)).text
    assert "could not be read" in Read(rounds.reasoning(judge(briefing, YOU, "Hm."))).text
    repaired = judge(briefing, YOU, Plan(briefing.allocation), illegal)
    assert "Repaired at the second try" in Read(rounds.reasoning(repaired)).text


@pytest.mark.parametrize(
    ("cost", "shown"), [(None, "unknown"), (0.00001, "under $0.0001"), (0.0123, "$0.0123")]
)
def test_a_cost_is_never_shown_as_zero(cost, shown):
    call = Call(model="m", messages=(), reply="", settings={}, cost=cost, seconds=2)
    assert f"Cost {shown} Latency 2.0 s" in Read(rounds.calls([call])).text


def test_the_review_sets_stated_weights_beside_what_the_numbers_did(depot):
    def says_cfo_follows_cmo(briefing):
        return Plan(briefing.memos[3].proposal, weights={"cfo": 3, "cmo": 1})

    run = game.play(depot, says_cfo_follows_cmo)
    text = Read(reviews.decision_review(run, 1)).text
    assert "CFO 0% 75%" in text
    assert "CMO 100% 25%" in text
    assert "Single-advisor capture by the CMO" in Read(reviews.failure_modes(run)).text


def test_hidden_facts_mark_false_and_overstated_claims(depot):
    text = Read(reviews.hidden_facts(game.play(depot, "hold"))).text
    assert "False Told in round 1 Drone pilot" in text
    assert "Overstated Told in round 3 Pallet robots" in text
    assert "True Told in round 1 Loan collateral" in text


def test_a_unit_keeps_its_colour_on_every_seed(depot):
    worlds = [game.start(depot, YOU, seed=seed).world for seed in range(4)]
    assert len({tuple(world.names) for world in worlds}) > 1
    assert all(unit_colours(world.names) == unit_colours(depot.names) for world in worlds)
    assert len(set(unit_colours(map(str, range(20))).values())) == 20

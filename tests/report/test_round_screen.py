"""What the round screen sends to a browser, and what becomes of what it hands back."""

from dataclasses import replace

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.board.formula import public_formula
from ceo_core.engine.briefing import Plan, Supposition
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Conditions
from ceo_core.library.catalog import find_scenario
from ceo_core.report import comparison
from ceo_core.report.round_screen import Form, read_entry, round_screen
from tests.support.deciding import data_of


def opened(scenario, **options):
    return game.brief(game.start(scenario, YOU, **options))


def played(run, **stated):
    plan = Plan(run.turn.briefing.allocation, **stated)
    run = game.step(run, handed_in=game.HandedIn(game.Answer(YOU, plan)))
    return game.score(run) if run.is_played_out else game.brief(run)


def page(run, role=None):
    briefing = seat_briefing(run, role) if role else run.turn.briefing
    form = Form("seat", public_formula(run), advisor=bool(role))
    return round_screen(briefing, form, last=run.rounds[-1] if run.rounds else None)


def changed(scenario, group, hidden, **fields):
    """The scenario with each of a group's hidden members changed, one at a time."""
    members = getattr(scenario, group)
    for one in filter(hidden, members):
        other = one.model_copy(update={name: change(one) for name, change in fields.items()})
        yield scenario.model_copy(update={group: tuple(other if m is one else m for m in members)})


def resized(scenario, hidden):
    for size in ("change", "amount", "penalty"):
        yield from changed(
            scenario,
            "facts",
            lambda fact, size=size: hasattr(fact, size) and hidden(fact),
            **{size: lambda fact, size=size: getattr(fact, size) / 2},
        )


@pytest.mark.parametrize("case", ["varanda-hotels", "tessaro", "wendelin"])
def test_no_hidden_fact_truth_or_answer_changes_a_byte_of_the_page(case):
    scenario = find_scenario(case)
    flip = {"as_written": lambda each: "no" if each.as_written == "yes" else "yes"}
    others = [
        *changed(scenario, "facts", bool, truth=lambda fact: abs(fact.truth - 70)),
        *resized(scenario, lambda fact: fact.known > 1),
        *changed(scenario, "risks", bool, **flip),
        *changed(scenario, "studies", bool, **flip),
        *changed(scenario, "signs", lambda sign: sign.known > 1, **flip),
        *changed(scenario, "bets", lambda bet: bet.known > 1, price=lambda bet: bet.price + 1),
    ]
    assert {page(opened(other)) for other in others} == {page(opened(scenario))}

    def is_others(fact):
        return not {"cfo", "news"} & {told.holder for told in (fact, *fact.clues)}

    unseen = {page(opened(other), "cfo") for other in resized(scenario, is_others)}
    assert unseen == {page(opened(scenario), "cfo")}


@pytest.mark.parametrize("case", ["tessaro", "wendelin"])
def test_the_formula_follows_the_news_and_never_a_memo(case):
    def formulas(scenario):
        first = opened(scenario)
        return [public_formula(run).model_dump_json() for run in (first, played(first))]

    scenario = find_scenario(case)
    private = resized(scenario, lambda fact: fact.holder != "news")
    assert all(formulas(other) == formulas(scenario) for other in private)
    [public] = resized(scenario, lambda fact: fact.holder == "news")
    assert formulas(public) != formulas(scenario)


def test_a_forecast_without_history_holds_no_promise(depot):
    def causes(**conditions):
        run = opened(depot, conditions=Conditions(**conditions))
        return {part.cause for part in public_formula(run).parts}

    assert causes() - causes(withhold_history=True) == {"promise"}


def test_with_the_forecast_off_nothing_of_it_is_sent(depot):
    html = round_screen(opened(depot).turn.briefing, Form("seat"))
    assert data_of(html)["formula"] is None and "standing still" not in html


def test_beliefs_carry_over_without_what_has_been_settled(ferry):
    def supposed(size, ends=3, **conditions):
        return Supposition(unit="freight", size=size, conditions=conditions, starts=1, ends=ends)

    believed = (
        supposed(1, port=False, build=True),
        supposed(2, port=True),
        supposed(3, build=False),
        supposed(4, ends=1),
    )
    stated = {"expects": {"freight": 0}, "chances": {"port": 10}, "suppositions": believed}
    run = played(opened(ferry), bets=("build",), **stated)
    assert data_of(page(run))["beliefs"] == {
        "expects": {"freight": 0},
        "chances": {},
        "suppositions": [supposed(1).model_dump() | {"starts": 2}],
    }


def test_what_was_said_before_is_folded_away_and_nothing_is_lost(depot):
    run = played(opened(depot))
    html = page(run)
    folded = "".join(part.split("</details>")[0] for part in html.split("<details")[1:])
    passages = [passage for memo in run.turn.briefing.memos for passage in memo.passages]
    plain = [passage for passage in passages if not set("'\"&<") & set(passage.text)]
    assert {bool(passage.since) for passage in plain} == {True, False}
    assert all(p.text in html and (p.text in folded) == bool(p.since) for p in plain)


@pytest.mark.parametrize(
    "damage",
    [
        {"expects": {"boats": 5}},
        {"expects": {"freight": -101}},
        {"chances": {"port": 101}},
        {"suppositions": [{"size": 1, "starts": 1, "ends": 99}]},
        {"suppositions": [{"size": 1, "starts": 1, "ends": 1, "conditions": {"rain": True}}]},
        {"suppositions": [{"size": 1, "starts": 1, "ends": 1}] * 13},
        {"had_forecast": False},
    ],
)
def test_an_entry_that_no_screen_would_send_is_refused(ferry, damage):
    briefing = opened(ferry).turn.briefing
    with pytest.raises(BadInput, match="did not arrive whole"):
        read_entry({"allocation": briefing.allocation} | damage, briefing, had_forecast=True)


def test_a_comparison_says_who_had_the_forecast_and_only_a_person_can_have(depot):
    run = opened(depot)
    while run.status != "finished":
        run = played(run, had_forecast=True)
    claimed = game.play(depot, lambda b: replace(run.rounds[0].plan, allocation=b.allocation))
    assert "You had the forecast" in comparison.caveats([run, claimed])
    assert "forecast" not in comparison.caveats([claimed, comparison.baseline(run, "hold")])

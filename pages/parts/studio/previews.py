"""The studio's views of a draft that can be played: the briefing, and the check."""

import streamlit as st

from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.studio import views
from ceo_core.features.studio.preview import lazy_strategies, rehearse
from ceo_core.features.studio.tuning import Worth, adopt, suggest, worths
from ceo_core.features.studio.views import Bar
from ceo_core.library.check import LEAST_COST, ScenarioCheck, check_scenario
from ceo_core.library.choices import SEEDS, commitments, measure_choices
from ceo_core.report import figures, rounds
from ceo_core.report.markup import aside, heading, notice
from pages.parts.charts import chart
from pages.parts.studio.fields import change_button
from pages.parts.studio.open_draft import OpenDraft

_SLIPS = {"ignored": "Ignoring what they know", "believed": "Believing their claims"}


def briefing(draft: OpenDraft, scenario: Scenario) -> None:
    """Each round as a player reads it, if the rounds before were played perfectly."""
    with st.container(horizontal=True, vertical_alignment="center"):
        round = st.segmented_control(
            "Round",
            range(1, scenario.rounds + 1),
            default=1,
            required=True,
            format_func=lambda number: f"Round {number}",
            label_visibility="collapsed",
        )
        twin = st.toggle("The twin", disabled=scenario.twin is None) and scenario.twin is not None
        seed = 0
        if scenario.risks:
            seed = st.selectbox(
                "Seed",
                range(SEEDS),
                format_func="Seed {}".format,
                label_visibility="collapsed",
                width=130,
            )
    with st.spinner("Playing it through"):
        run = rehearse(scenario, twin=twin, seed=seed)
    played, last = run.rounds[round - 1], run.rounds[round - 2] if round > 1 else None
    if scenario.bets or scenario.studies:
        st.html(aside(f"This follows the best play, which {commitments(scenario, run.moves)}."))
    shown = played.briefing
    if played.inquiry and not st.toggle("After the study"):
        shown = played.inquiry.briefing
    st.html(rounds.news(shown, last))
    st.html(rounds.company(shown))
    st.html(rounds.memos(played))
    with st.expander("What a model reads"):
        st.text(shown.text)


def check(draft: OpenDraft, scenario: Scenario) -> None:
    """The verdict of `boardroom check`, with the measurements behind it."""
    with st.spinner("Playing it through"):
        verdict = check_scenario(scenario)
    if verdict.passed:
        st.html(notice("It is worth playing.", "good", title="This scenario passes the check."))
    else:
        advice = "You can still save it and play it."
        st.html(notice(advice, "warning", title="This scenario falls short."))
    st.html(views.findings(verdict.findings))
    if not verdict.has_gain:
        st.html(aside("The rest is measured against the gain, so it is shown once there is one."))
        return
    with st.spinner("Playing other seeds"):
        measures = measure_choices(scenario)
    if measures:
        note = "In a good case, the best choice differs from seed to seed."
        st.html(heading("Risks, bets and studies", note))
        st.html(views.measures(measures))
    _advisors(verdict)
    _facts(draft, scenario)

    st.html(heading("The reference’s path", "The best plan of each round, on what is known then."))
    if scenario.bets or scenario.studies:
        st.html(aside(f"It {commitments(scenario, rehearse(scenario).moves)}."))
    resource = st.segmented_control(
        "Resource",
        RESOURCES,
        default="capital",
        required=True,
        format_func=str.capitalize,
        label_visibility="collapsed",
    )
    path = figures.allocation_path(rehearse(scenario), resource)
    chart(path, f"The reference’s shares of {resource}, round by round", "reference-path")

    st.html(heading("The lazy strategies", "Value captured. None of them should come near 100%."))
    with st.spinner("Playing the lazy strategies"):
        lazy = [Bar(SCRIPTS[n].about.rstrip("."), x) for n, x in lazy_strategies(scenario).items()]
    st.html(views.bars([Bar("The reference", 100), *lazy]))


def _advisors(verdict: ScenarioCheck) -> None:
    note = f"The part of the gain that each mistake loses. The line is at {LEAST_COST}%."
    st.html(heading("What each advisor is worth", note))
    *advice, history = verdict.costs
    costs = [Bar(_SLIPS[cost.slip], cost.percent, cost.source) for cost in advice]
    st.html(views.bars([*costs, Bar("Forgetting history", history.percent, "history")], LEAST_COST))


def _facts(draft: OpenDraft, scenario: Scenario) -> None:
    title = f"What each fact {'and sign ' * bool(scenario.signs)}is worth"
    st.html(heading(title, "The part of the gain lost by misjudging it alone."))
    with st.spinner("Measuring each fact"):
        measured = worths(scenario)
    rows = [Bar(w.label, w.percent, w.holder, w.verdict.replace("matters", "")) for w in measured]
    st.html(views.bars(rows, LEAST_COST))
    for worth in measured:
        if worth.verdict != "matters":
            _suggestion(draft, scenario, worth)


def _suggestion(draft: OpenDraft, scenario: Scenario, worth: Worth) -> None:
    name = (worth.group, worth.index)
    with st.container(key=f"panel-worth-{name}"):
        st.html(heading(f"“{worth.title}” is {worth.verdict}", level=4))
        # A search plays dozens of games, so it runs only when asked for.
        asked = st.session_state.setdefault("asked", set())
        place = st.empty()
        if (scenario, name) in asked or place.button(
            "Find the number that would make it matter", key=draft.key(("find", name))
        ):
            asked.add((scenario, name))
            with place, st.spinner("Trying larger numbers"):
                found = suggest(scenario, *name)
            place.html(notice(found.message))
            if found.numbers:
                change_button(draft, "Use this", adopt, worth, found)

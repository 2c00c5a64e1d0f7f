"""The review of a finished run."""

import streamlit as st

from ceo_core.engine.run import Run
from ceo_core.report import comparison, figures, reviews
from ceo_core.report.markup import heading
from pages.parts.charts import chart


def show_review(run: Run) -> None:
    """Scores, failure modes, every decision against the answer key, and the hidden facts."""
    st.html(reviews.outcome(run))
    st.html(heading("The scores", "Read from the numbers alone: no wording changes them."))
    left, right = st.columns([3, 2], gap="large", vertical_alignment="center")
    left.html(reviews.scores(run))
    with right:
        chart(figures.radar({run.label: run}), "The four scores on a radar chart", "radar")

    left, right = st.columns([3, 2], gap="large")
    with left:
        st.html(heading("Value, round by round", "Without luck."))
        race = comparison.named([run, comparison.baseline(run, "reference")])
        chart(figures.value_race(race), "Value against the reference's, by round", "race")
    with right:
        st.html(heading("Failure modes"))
        st.html(reviews.failure_modes(run))

    st.html(heading("Decision review", "Each plan is judged on what had been disclosed by then."))
    for round in range(1, len(run.rounds) + 1):
        st.html(reviews.decision_review(run, round))

    st.html(heading("What the advisors knew", "Every private fact, and which claims were false."))
    st.html(reviews.hidden_facts(run))

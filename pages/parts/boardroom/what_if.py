"""What if: decide a round again in a copy, and see both branches on one chart."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Run
from ceo_core.report import figures
from ceo_core.report.markup import aside, heading
from ceo_core.runs import branches
from ceo_core.runs.steering import has_imported_advisors
from pages.parts.charts import chart
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.once import once
from pages.parts.player_picker import ceo_picker
from pages.parts.shell import refusals
from pages.parts.stepping import stop_auto_play


def what_if_button(run: Run, round: int) -> None:
    """Opens the choice of a round to decide again, this one at first, and of who decides it."""
    reached = len(run.rounds) + bool(run.turn)
    if st.button("What if…", type="tertiary", disabled=not reached, on_click=stop_auto_play):
        _choose(run, round if round <= reached else 1, reached)


def both_branches(run: Run) -> None:
    """A branch beside the run that it came from. For any other run, nothing."""
    original = branches.original_of(run)
    if original is None or run.forked_from is None:
        return
    round = run.forked_from.round
    st.html(heading("Both branches", f"They part at round {round}. The original never changes."))
    named = {f"Original: {original.label}": original, f"This branch: {run.label}": run}
    figure = figures.value_race(named).update_layout(height=300)
    chart(figure, "The value of the original and of this branch, by round", "branches")
    with st.container(horizontal=True, gap="medium"):
        link("boardroom", "Open the original", run=original.id, round=str(round))
        if original.status == run.status == "finished":
            link("compare", "Compare their scores", run=[original.id, run.id])


@st.dialog("What if…", width="medium")
def _choose(run: Run, first: int, reached: int) -> None:
    st.html(aside("Change the plan or the CEO, in a copy. The original never changes."))
    round = st.selectbox("From round", range(1, reached + 1), first - 1)
    ceo = ceo_picker("what-if", "human")
    if has_imported_advisors(run):
        st.html(aside("Imported models are never called: scripted advisors take their seats."))

    def branch() -> Run:
        if ceo is None:
            raise BadInput("Name a model first.")
        other = None if ceo.is_person else ceo
        return branches.branch(run, round, other, keys_for(other or run.ceo, *run.board.values()))

    clicked = st.button("Branch off", type="primary", width="stretch")
    with refusals():
        if made := once(f"what-if-{run.id}", clicked, branch):
            go("boardroom", run=made.id, round=str(round))

"""The presenter view: `?run=ID&round=N&beat=NAME&part=N`, or `?recording=NAME`.

It calls no model, and changes no run, until the presenter goes live, which no link can do.
"""

from contextlib import suppress

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.players.replies import rationale_so_far
from ceo_core.engine.run import Run
from ceo_core.report import slides
from ceo_core.report.markup import aside
from ceo_core.runs import actions, worker
from ceo_core.runs.exchange.importing import provenance
from ceo_core.runs.steering import can_go_live
from ceo_core.store.imports import origins
from ceo_core.store.runs import open_run
from pages.parts.clicker import clicker
from pages.parts.links import link, number_in_url
from pages.parts.recordings import open_recording_in_url
from pages.parts.shell import ASSETS, empty_state
from pages.parts.transcripts import transcript_button


def show_slide(place: int) -> None:
    slide = deck[place]
    st.query_params.update(round=str(slide.round), beat=slide.beat or "", part=str(slide.part))


def go_live() -> None:
    st.session_state.setdefault(f"live-from-{run.id}", len(run.rounds) + 1)
    actions.resume(run.id)


def progress(run: Run) -> tuple[object, ...]:
    return len(run.rounds), run.status, bool(run.turn), run.turn and run.turn.study


@st.fragment(run_every=0.3)
def decide_live() -> None:
    now = worker.wake(run.id)
    if now.turn and now.turn.draft and len(now.rounds) == len(run.rounds):
        # The boardroom may be open in another tab, and have accepted it first.
        with suppress(BadInput):
            now = actions.accept(run.id, slide.round)
    if progress(now) != progress(run):
        st.rerun()
    doing = worker.activity(now)
    words = rationale_so_far(doing.text) if doing and doing.task == "decision" else ""
    status = "The CEO is deciding." if run.turn else "One moment."
    if doing and doing.problem:
        status = doing.problem
    st.html(slides.draw(run, slide, "Live", status=status, words=words))


open_recording_in_url()
if "run" not in st.query_params:
    empty_state("Nothing to present", "Open a run in the boardroom, and choose Present.")
try:
    run = open_run(st.query_params["run"])
except BadInput as error:
    empty_state("This run cannot be opened", str(error))

deck = slides.deck(run)
at = slides.find(
    deck, number_in_url("round") or 0, st.query_params.get("beat", ""), number_in_url("part") or 1
)
slide = deck[at]
live_from = st.session_state.get(f"live-from-{run.id}")
is_live = can_go_live(run) and live_from is not None and slide.round >= live_from
origin = origins([run.id]).get(run.id)
stamp = "Live" if is_live else "Recorded"
if origin and not origin.checked:
    stamp = "Recorded, not re-checked"

st.html(f"<style>{(ASSETS / 'present.css').read_text('utf-8')}</style>")
clicker(at, len(deck), show_slide)
with st.container(key="stage"):
    if slide.is_undecided and is_live and run.status == "playing":
        decide_live()
    else:
        st.html(slides.draw(run, slide, stamp, provenance(run) if at == 0 else ()))

with st.container(key="stage-controls", horizontal=True, vertical_alignment="center"):
    st.button("Back", type="tertiary", disabled=at == 0, on_click=show_slide, args=(at - 1,))
    st.html(aside(f"{at + 1} of {len(deck)}"), width="content")
    st.button(
        "Next", type="tertiary", disabled=slide is deck[-1], on_click=show_slide, args=(at + 1,)
    )
    if slide.is_undecided and can_go_live(run) and (run.pause or not is_live):
        st.button("Try again" if run.pause else "Play on live", type="primary", on_click=go_live)
    if 1 <= slide.round <= len(run.rounds):
        played = run.rounds[slide.round - 1]
        transcript_button(played.briefing, played, "stage")
    link("boardroom", "Leave", run=run.id, round=str(max(slide.round, 1)))
    if at == 0:
        st.html(
            aside("Arrow keys or a clicker turn the page. F fills the screen."), width="content"
        )

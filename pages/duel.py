"""A duel: `?duel=ID&round=N`. The round after the last is the result. With no id, its set-up."""

import streamlit as st

from ceo_core.base import BadInput
from ceo_core.duel import match as matches
from ceo_core.duel import views
from pages.parts import duel_rounds, stepping
from pages.parts.duel_result import show_result
from pages.parts.duel_setup import show_setup
from pages.parts.links import number_in_url
from pages.parts.shell import empty_state, scroll_to_top

if "duel" not in st.query_params:
    show_setup()
    st.stop()
try:
    match = matches.follow(st.query_params["duel"])
except BadInput as error:
    empty_state("This duel cannot be opened", str(error))

rounds, revealed = match.duel.rounds, match.duel.revealed
shown = min(number_in_url("round") or revealed + 1, revealed + 1)
if st.query_params.get("round") != str(shown):
    st.query_params["round"] = str(shown)
scroll_to_top(shown, shown <= revealed)

with st.container(key="masthead"):
    st.html(views.masthead(match))
    with st.container(horizontal=True, gap=None, key="rounds", width="content"):
        for n in range(1, rounds + 2):
            st.button(
                "Result" if n > rounds else f"Round {n}" if rounds < 7 or n == 1 else str(n),
                key=f"round-{n}",
                type="primary" if n == shown else "secondary",
                disabled=n > revealed + 1,
                on_click=stepping.turn_to,
                args=(n,),
            )
stepping.show_refusal()

if shown <= revealed:
    duel_rounds.revealed_round(match, shown)
elif shown > rounds:
    show_result(match)
elif match.duel.player:
    duel_rounds.your_round(match)
else:
    duel_rounds.watched_round(match)

"""A duel: `?duel=ID&round=N`. The round after the last is the result. With no id, its set-up."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import views
from pages.parts import stepping
from pages.parts.duel import playing
from pages.parts.duel.result import show_result
from pages.parts.duel.setup import show_setup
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
    stepping.round_tabs(rounds, revealed, shown, last="Result")
stepping.show_refusal()

if shown <= revealed:
    playing.revealed_round(match, shown)
elif shown > rounds:
    show_result(match)
elif match.duel.player:
    playing.your_round(match)
else:
    playing.watched_round(match)

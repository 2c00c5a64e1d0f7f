"""A duel: `?duel=ID&round=N`. The round after the last is the result. With no id, its set-up."""

from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import views
from pages.parts import late_plans, stepping
from pages.parts.cards import when
from pages.parts.duel import playing
from pages.parts.duel.result import show_result
from pages.parts.duel.setup import show_setup
from pages.parts.links import go, number_in_url
from pages.parts.once import delete_button
from pages.parts.shell import empty_state, scroll_to_top

if "duel" not in st.query_params:
    show_setup()
    st.stop()
try:
    match = matches.follow(st.query_params["duel"])
except BadInput as error:
    empty_state("This duel cannot be opened", str(error))

duel = match.duel
rounds, revealed = duel.rounds, duel.revealed
shown = min(number_in_url("round") or revealed + 1, revealed + 1)
if st.query_params.get("round") != str(shown):
    st.query_params["round"] = str(shown)
scroll_to_top(shown, shown <= revealed)

with st.container(key="masthead"):
    st.html(views.masthead(match))
    with st.container(gap=None, width="content"):
        with st.container(horizontal=True, key="run-tools"):
            delete_button(
                "Delete…",
                duel.id,
                f"The duel on {duel.title}, {when(duel.created)}",
                partial(views.effects_of_deleting, duel),
                partial(matches.delete, duel),
                then=lambda: go("duel", name=duel.player or ""),
            )
        stepping.round_tabs(rounds, revealed, shown, last="Result")
with (refused := st.container()):
    stepping.show_refusal()

if shown <= revealed:
    playing.revealed_round(match, shown)
elif shown > rounds:
    show_result(match)
elif duel.player:
    playing.your_round(match)
else:
    playing.watched_round(match)
with refused:
    late_plans.say_if_not_played()

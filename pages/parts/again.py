"""What a review offers next: its costliest round again, the twin, or a new seed."""

import random
from collections.abc import Callable
from functools import partial

import streamlit as st

from ceo_core.engine.run import Run
from ceo_core.report.coaching import costliest_round
from ceo_core.report.markup import aside
from ceo_core.runs import branches
from pages.parts.keys import keys_for
from pages.parts.links import go
from pages.parts.once import once
from pages.parts.shell import refusals


def play_again(run: Run) -> None:
    """Each button starts a run in which the reader decides."""
    keys = keys_for(run.ceo, *run.board.values())
    vary = partial(branches.variation, run, keys=keys)
    offers: dict[str, Callable[[], Run]] = {}
    if round := costliest_round(run):
        offers[f"Replay round {round}"] = partial(branches.branch, run, round, keys=keys)
    if run.scenario.twin:
        label = "Try the original" if run.twin else "Try the twin"
        offers[label] = partial(vary, seed=run.seed, twin=not run.twin)
    offers["Take a new seed"] = lambda: vary(seed=_other_seed(run.seed), twin=run.twin)
    with st.container(horizontal=True, gap="xsmall", key="again"), refusals():
        for i, (label, make) in enumerate(offers.items()):
            key = f"again-{run.id}-{i}"
            clicked = st.button(label, key=key, type="secondary" if i else "primary")
            if made := once(key, clicked, make):
                go("boardroom", run=made.id, round=str(len(made.rounds) + 1))
    twin = " The twin changes one private fact." * bool(run.scenario.twin)
    st.html(aside(f"You decide, in a new run.{twin} A new seed changes the figures and the luck."))


def _other_seed(seed: int) -> int:
    return random.choice([other for other in range(1, 1000) if other != seed])

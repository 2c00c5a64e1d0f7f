"""One batch: its progress, and stopping, resuming and deleting it."""

from dataclasses import replace
from functools import partial

import streamlit as st

from ceo_core.common.words import count
from ceo_core.features.lab.batches.batch_store import delete_batch, load_design
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.forecast import forecast_rest
from ceo_core.features.lab.planning.design import Design
from ceo_core.report import inert
from ceo_core.report.markup import aside, notice, render
from ceo_core.runs.batches.batch import Batch, load_batch
from ceo_core.runs.batches.limiter import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, CallLimits
from ceo_core.store.batches import ask_to_stop
from pages.parts.cards import when
from pages.parts.keys import batch_keys, remember_key
from pages.parts.links import go
from pages.parts.once import delete_button, once
from pages.parts.shell import refusals


def batch_panel(batch: Batch) -> None:
    """A batch that is not finished."""
    with st.container(key=f"panel-batch-{batch.id}"), refusals():
        if batch.progress.state != "running":
            st.html(_progress(batch))
            _resume(batch)
            return

        @st.fragment(run_every=1)
        def follow() -> None:
            now = load_batch(batch.id)
            if now.progress.state != "running":
                st.rerun()
            st.html(_progress(now))

        follow()
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Stop",
                f"stop-{batch.id}",
                on_click=ask_to_stop,
                args=(batch.id,),
                disabled=batch.stopping,
            )
            st.button("Update the results", f"update-{batch.id}")
        st.html(aside("It goes on if you close this tab."))


def limit_fields(design: Design, earlier: Batch | None) -> CallLimits:
    """The limits on a batch's calls, if it makes any. One that is resumed keeps its own."""
    if not design.models:
        return CallLimits()
    key = f"limits-{earlier.id if earlier else 'new'}"
    whole = "For the whole batch, from its start. Studies, repairs and retries count too."
    spend = earlier.progress.max_spend if earlier else None
    calls = earlier.progress.max_calls if earlier else None
    # A field that is given a default cannot be emptied, and a cap must be removable.
    st.session_state.setdefault(f"{key}-spend", spend)
    st.session_state.setdefault(f"{key}-calls", calls)
    at_once = (earlier and earlier.progress.concurrency) or DEFAULT_CONCURRENCY
    with st.container(horizontal=True):
        spend = st.number_input(
            "Spending cap in US$",
            0.0,
            value=None,
            step=1.0,
            key=f"{key}-spend",
            placeholder="None",
            help=whole,
        )
        calls = st.number_input(
            "Cap on calls",
            0,
            value=None,
            step=100,
            key=f"{key}-calls",
            placeholder="None",
            help=whole,
        )
        at_once = st.number_input(
            "Calls at once", 1, MOST_CONCURRENCY, at_once, key=f"{key}-at-once"
        )
    return CallLimits(concurrency=at_once, max_spend=spend, max_calls=calls)


def offer_to_delete(batch: Batch) -> None:
    """Delete a batch that is not running, after asking."""

    def effects() -> str:
        now = load_batch(batch.id).progress
        runs, calls = count(now.done, "finished run"), count(now.spend.calls, "stored model call")
        return f"This deletes the batch, its {runs} and its {calls}."

    if batch.progress.state != "running":
        name = f"{batch.title} · {when(batch.created)}"
        delete_button(
            "Delete this batch",
            batch.id,
            name,
            effects,
            partial(delete_batch, batch.id),
            then=lambda: go("lab"),
        )


def _progress(batch: Batch) -> str:
    state = "Running" if batch.progress.state == "running" else "Not finished"
    state = "Stopping, once the calls under way are in" if batch.stopping else state
    return render("lab/progress", batch=batch, progress=batch.progress, state=state)


def _resume(batch: Batch) -> None:
    design = load_design(batch.id)
    if not design.is_current:
        st.html(notice(design.why_it_cannot_resume, title="This batch is from an earlier release."))
        return
    if batch.progress.note:
        st.html(
            notice(batch.progress.note, "error" if batch.progress.state == "failed" else "info")
        )
    st.html(aside(str(forecast_rest(design, batch))))
    if any(ceo.kind == "function" for ceo in design.ceos):
        st.html(aside("A page loads no code. To go on, run the command or script that began it."))
        return
    if design.imported and design.models:
        # Its servers are those that a file named, so no click may send them a key.
        st.html(aside("It was imported. Import a later export of it, or run its command here."))
        return
    limits = limit_fields(design, batch)
    models = list({model.address: model for model in design.models}.values())
    if models:
        with st.expander("Keys and timeout"):
            for number, model in enumerate(models):
                label = inert.markdown(f"API key for {model.address}")
                if secret := st.text_input(
                    label,
                    type="password",
                    key=f"{batch.id}-key-{number}",
                    autocomplete="off",
                    live=True,
                    placeholder="As typed before, or from the environment",
                ):
                    remember_key(model, secret)
            timeout = float(batch.progress.timeout or models[0].timeout)
            timeout = st.number_input(
                "Seconds to wait",
                min(timeout, 1.0),
                value=timeout,
                format="%g",
                key=f"{batch.id}-wait",
            )
        limits = replace(limits, timeout=timeout, keys=batch_keys(models))
    clicked = st.button("Resume", f"resume-{batch.id}", type="primary")
    once(f"resume-{batch.id}", clicked, lambda: LabDriver(batch.id, limits).launch())
    if clicked:
        st.rerun()

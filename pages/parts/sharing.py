"""Runs on their way out and in: links, downloads, the import box and where a run came from."""

import re
from collections.abc import Sequence
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from ceo_core.common.files import decode_text
from ceo_core.engine.run import Run
from ceo_core.report.markup import Tone, aside, heading, notice
from ceo_core.runs.exchange.document import LARGEST_FILE
from ceo_core.runs.exchange.exporting import FORMATS, export
from ceo_core.runs.exchange.importing import import_run, provenance
from ceo_core.store.imports import origins
from ceo_core.store.runs import open_run
from pages.parts.copying import copy_button
from pages.parts.downloads import download_button
from pages.parts.links import go
from pages.parts.shell import refusals


def share_menu(run: Run, round: int) -> None:
    """A link to this round of a run, and its downloads."""
    with st.popover("Share", type="tertiary", key="share"):
        address = f"{st.context.url}?{urlencode({'run': run.id, 'round': round})}"
        copy_button("Copy a link to this round", address, "copy-link")
        st.html(aside(f"{address} opens for whoever can reach this app. Send anyone else a file."))
        export_buttons([run])
        if not run.is_played_out:
            st.html(aside("Until the run is finished, files leave out the answer key."))


def export_buttons(runs: Sequence[Run], *, afresh: bool = False) -> None:
    """Downloads of one run, or of a comparison. A file is made only when it is asked for."""
    name = f"{runs[0].scenario.id}-{runs[0].id}" if len(runs) == 1 else "comparison"
    with st.container(horizontal=True, gap="xsmall"):
        for format in FORMATS:
            if format != "json" or (len(runs) == 1 and not afresh):
                file = f"{re.sub(r'[^a-zA-Z0-9-]', '_', name)}.{format}"
                download_button(format.upper(), file, partial(_latest, runs, format, afresh))


def _latest(runs: Sequence[Run], format: str, afresh: bool) -> bytes:
    """A run that was in play when the page was drawn may have moved on, or ended."""
    now = [run if run.status == "finished" else open_run(run.id) for run in runs]
    return export(now, format, afresh=afresh)


def import_box() -> None:
    """Take in an exported run, and open it."""
    st.html(heading("Import a run", "A JSON export from any machine. It is checked by replaying."))
    file = st.file_uploader(
        "A run's JSON file",
        max_upload_size=LARGEST_FILE // 1_000_000,
        label_visibility="collapsed",
        width=560,
    )
    if file:
        with st.container(key="findings"), refusals():
            with st.spinner("Replaying the run"):
                run = import_run(decode_text(file.getvalue(), max_bytes=LARGEST_FILE)).run
            go("boardroom", run=run.id)


def show_origins(runs: Sequence[Run]) -> None:
    """Say which of these runs were imported, and whether they were checked."""
    found = origins([run.id for run in runs])
    for run in runs:
        if run.id in found:
            tone: Tone = "info" if found[run.id].checked else "warning"
            st.html(notice(" ".join(provenance(run)), tone, title=run.label * (len(runs) > 1)))

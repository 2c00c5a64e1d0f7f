"""Batches on their way out and in."""

from functools import partial

import streamlit as st

from ceo_core.common.files import decode_text
from ceo_core.features.lab.files.batch_file import LARGEST_FILE
from ceo_core.features.lab.files.formats import export_batches
from ceo_core.features.lab.files.importing import import_batches
from ceo_core.report.markup import aside, notice
from ceo_core.runs.exchange.document import decode
from pages.parts.downloads import download_button
from pages.parts.links import go
from pages.parts.shell import refusals


def export_buttons(chosen: list[str], *, afresh: bool, people: bool) -> None:
    """The downloads of the batches that are shown. A file is made only when it is asked for."""
    stored = partial(export_batches, chosen)
    shown = partial(stored, afresh=afresh)
    name = f"batch-{chosen[0]}" if len(chosen) == 1 else "batches"
    download_button("Download report", f"{name}.html", partial(shown, "html", people=people))
    download_button("Download CSV", "results.csv", partial(shown, "csv"))
    with st.popover("More files"):
        for label, file, make, about in (
            (
                "Whole batch",
                f"{name}.json",
                partial(stored, "json"),
                "JSON, for another machine to import.",
            ),
            (
                "Rounds",
                "rounds.csv",
                partial(shown, "csv", rounds=True),
                "CSV, with a row for each round.",
            ),
            (
                "Chats",
                f"{name}.jsonl",
                partial(stored, "jsonl"),
                "JSONL, with a line for each reply.",
            ),
        ):
            download_button(label, file, make)
            st.html(aside(about))


def import_box(chosen: list[str]) -> None:
    """Take in a file of batches, and show them pooled with those that are `chosen`."""
    for said in st.session_state.pop("lab-imported", ()):
        st.html(notice(said, "good"))
    # A new key empties the box, so that no later rerun imports the file again.
    number = st.session_state.get("lab-imports", 0)
    with st.expander("Import a batch", key=f"lab-import-{number}"):
        st.html(aside("A JSON export from any machine. Each run is checked by replaying it."))
        file = st.file_uploader(
            "A batch's JSON file",
            max_upload_size=LARGEST_FILE // 1_000_000,
            label_visibility="collapsed",
            key=f"lab-file-{number}",
            width=560,
        )
        if not file:
            return
        status = st.empty()
        with st.container(key="findings"), refusals():
            fields = decode(decode_text(file.getvalue(), max_bytes=LARGEST_FILE))
            try:
                taken = import_batches(fields, lambda doing: status.html(aside(doing)))
            finally:
                status.empty()
            st.session_state["lab-imports"] = number + 1
            st.session_state["lab-imported"] = [f"{one.batch.title}. {one}" for one in taken]
            go("lab", batch=list(dict.fromkeys([*chosen, *(one.batch.id for one in taken)])))

"""The draft that a visitor has open, and how what they type reaches it.

Widgets have no callbacks, which a second click can interrupt. Instead every rerun begins by
comparing each widget with what the draft last took from it, so nothing typed is missed.
"""

import threading
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio import drafts
from ceo_core.features.studio.editing import Tree
from ceo_core.library.reader import ScenarioReading, examine

Apply = Callable[[str, Any], str]
"""From the draft's text and a widget's value to the new text."""


@dataclass
class Watched:
    """A widget on the screen."""

    first: Any
    """What it was first drawn with. Giving it anything else would reset it under the cursor."""
    taken: Any
    apply: Apply


@dataclass
class OpenDraft:
    """One browser tab's view of a draft."""

    id: str
    text: str
    reading: ScenarioReading
    edition: int = 0
    """Part of every widget's key. Raising it draws them all again from the text."""
    widgets: dict[str, Watched] = field(default_factory=dict)
    message: str = ""
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def tree(self) -> Tree:
        """The draft's fields, as typed."""
        return self.reading.document.tree if self.reading.document else {}

    def watch(
        self, name: object, value: Any, apply: Apply, unedited: Any = None
    ) -> tuple[str, Any]:
        """The key and the value to draw a widget with. `unedited` is its state, if not `value`."""
        key = f"draft-{self.id}-{self.edition}-{name}"
        if key not in st.session_state or key not in self.widgets:
            self.widgets[key] = Watched(value, value if unedited is None else unedited, apply)
        return key, self.widgets[key].first

    def key(self, name: object) -> str:
        """The key of a button, which a stale click cannot reach once lists have changed."""
        return f"button-{self.edition}-{name}"

    def change(self, edit: Callable[..., str], *arguments: object) -> None:
        """Make a change that widgets on the screen do not show yet, and draw them again."""
        with self.lock:
            self.keep(edit(self.text, *arguments))
            self.redraw()
        st.rerun()

    def keep(self, text: str) -> None:
        """Store a new text. If another tab has changed the draft, both versions are kept."""
        before, self.id = self.id, drafts.update_draft(self.id, self.text, text)
        if self.id != before:
            self.message = "Another window changed this draft, so your version is now a second one."
        self.text, self.reading = text, examine(text)

    def redraw(self) -> None:
        self.edition += 1
        self.widgets = {}


def open_draft(draft_id: str) -> OpenDraft:
    """The draft, with whatever was just typed in it."""
    stored = drafts.load_draft(draft_id)
    drafts_open: dict[str, OpenDraft] = st.session_state.setdefault("drafts_open", {})
    if draft_id not in drafts_open:
        drafts_open[draft_id] = OpenDraft(draft_id, stored, examine(stored))
    draft, state = drafts_open[draft_id], st.session_state.to_dict()
    with draft.lock:
        for key, widget in list(draft.widgets.items()):
            if key in state and state[key] != widget.taken:
                try:
                    draft.keep(widget.apply(draft.text, state[key]))
                except BadInput as error:
                    draft.message = str(error)
                widget.taken = deepcopy(state[key])
        if (stored := drafts.load_draft(draft.id)) != draft.text:
            draft.text, draft.reading = stored, examine(stored)
            draft.redraw()
    if draft.id != draft_id:
        drafts_open[draft.id] = drafts_open.pop(draft_id)
        st.query_params["draft"] = draft.id
    return draft

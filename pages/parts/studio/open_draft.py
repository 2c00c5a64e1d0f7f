"""The draft that a visitor has open, and how what they type reaches it.

Widgets have no callbacks, which a second click can interrupt. Instead every rerun compares each
widget with what the draft last took from it, so nothing typed is missed.
"""

import secrets
import threading
import time
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio import drafts
from ceo_core.features.studio.editing import Tree
from ceo_core.library.flaw import Path
from ceo_core.library.reader import ScenarioReading, examine

Apply = Callable[[str, Any], str]
"""From the draft's text and a widget's value to the new text."""

_SECONDS_FOR_AN_EDIT = 0.5


def _new_edition() -> str:
    return secrets.token_hex(4)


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
    edition: str = field(default_factory=_new_edition)
    """Part of every widget's key. A new one draws them all again from the text."""
    widgets: dict[str, Watched] = field(default_factory=dict)
    earlier: dict[Path, Tree] = field(default_factory=dict)
    """The fields that each fact has had, so that changing its kind back restores them."""
    messages: list[str] = field(default_factory=list)
    """About the last change."""
    unstored: str = ""
    """Why something on the screen could not be stored."""
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def tree(self) -> Tree:
        """The draft's fields, as typed."""
        return self.reading.document.tree if self.reading.document else {}

    @property
    def stamp(self) -> str:
        """Which widgets are on the screen, and which text they show."""
        return f"{self.edition} {sha256(self.text.encode(errors='replace')).hexdigest()}"

    def watch(
        self, name: object, value: Any, apply: Apply, unedited: Any = None
    ) -> tuple[str, Any]:
        """The key and the value to draw a widget with. `unedited` is its state, if not `value`."""
        key = f"draft-{self.edition}-{name}"
        if key not in st.session_state or key not in self.widgets:
            self.widgets[key] = Watched(value, value if unedited is None else unedited, apply)
        return key, self.widgets[key].first

    def key(self, name: object) -> str:
        """The key of a button, which a late click cannot reach once lists have changed."""
        return f"button-{self.edition}-{name}"

    def take_typing(self) -> bool:
        """Store what has changed in the widgets. Says whether that changes what should be drawn."""
        state = st.session_state.to_dict()
        with self.lock:
            before, self.unstored = (self.text, self.unstored), ""
            for key, widget in list(self.widgets.items()):
                if key in state and state[key] != widget.taken:
                    try:
                        self._store(widget.apply(self.text, state[key]))
                        widget.taken = deepcopy(state[key])
                    except BadInput as error:
                        self.unstored = str(error)
            return before != (self.text, self.unstored)

    def change(self, edit: Callable[..., str], *arguments: object) -> None:
        """Make a change that the widgets do not show yet. The next rerun draws them again."""
        with self.lock:
            self._store(edit(self.text, *arguments))
            self._redraw()

    def as_file(self) -> bytes:
        """The text to download. The click that asks for it may also have ended an edit."""
        time.sleep(_SECONDS_FOR_AN_EDIT)
        with self.lock:
            return self.text.encode(errors="replace")

    def follow_file(self) -> None:
        """Show what another window has stored."""
        with self.lock:
            if (stored := drafts.load_draft(self.id)) != self.text:
                self.text, self.reading = stored, examine(stored)
                self._redraw()

    def _store(self, text: str) -> None:
        if text != self.text:
            before, self.id = self.id, drafts.update_draft(self.id, self.text, text)
            parted = "Another window changed or discarded this draft, so your version is a new one."
            self.messages = [parted] if self.id != before else []
            self.text, self.reading = text, examine(text)

    def _redraw(self) -> None:
        self.edition, self.widgets, self.earlier = _new_edition(), {}, {}


def open_draft(draft_id: str) -> OpenDraft:
    """The draft, with whatever was just typed in it."""
    drafts_open: dict[str, OpenDraft] = st.session_state.setdefault("drafts", {})
    if draft_id in drafts_open:
        draft = drafts_open[draft_id]
        draft.take_typing()
        draft.follow_file()
        st.session_state[f"stamp-{draft.id}"] = draft.stamp
        _stamp_in_browser(draft.id)
    else:
        stored = drafts.load_draft(draft_id)
        draft = drafts_open[draft_id] = OpenDraft(draft_id, stored, examine(stored))
        # After a restart the browser still shows the widgets of the session that was lost. If they
        # show the stored text, use their keys again, and so receive what was typed in them.
        edition, _, digest = _stamp_in_browser(draft_id, draft.stamp).partition(" ")
        if digest != draft.stamp.split()[1]:
            st.rerun()
        draft.edition = edition
    if draft.id != draft_id:
        st.query_params["draft"] = draft.id
        drafts_open[draft.id] = drafts_open.pop(draft_id)
    return draft


def _stamp_in_browser(draft_id: str, first: str = "") -> str:
    with st.container(key="unseen-stamp"):
        _rerun_on_reconnecting()
        return st.text_input("Stamp", first, key=f"stamp-{draft_id}", autocomplete="off")


@st.fragment(run_every=86_400)
def _rerun_on_reconnecting() -> None:
    """Streamlit redraws a page after a lost connection only if it has a fragment on a timer."""

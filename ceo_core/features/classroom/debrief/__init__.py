"""The story that the projector tells after the last round. It holds nicknames and no student id.

`story.py` puts the chapters in order. Each is a module here that turns a `Cohort` into `Step`s.
"""

from ceo_core.features.classroom.debrief.story import Debrief, load_debrief, restart, show, slide

__all__ = ["Debrief", "load_debrief", "restart", "show", "slide"]

"""Players who go by a name that somebody typed."""

from typing import Literal

from ceo_core.common.base import BadInput
from ceo_core.common.text import printable
from ceo_core.engine.players.player import Player

LONGEST_NAME = 60


def named_player(kind: Literal["human", "pasted"], name: str) -> Player:
    """A person, or the chat window whose replies are pasted, under a tidied name."""
    tidy = printable(" ".join(name.split())).strip()
    if not 0 < len(tidy) <= LONGEST_NAME:
        whose = "your name" if kind == "human" else "the name of the model in the chat window"
        raise BadInput(f"Give {whose}, in up to {LONGEST_NAME} characters.")
    return Player(kind=kind, name=tidy)

"""Who sits in a seat."""

from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.llm.call import Model

PlayerKind = Literal["model", "scripted", "control", "human", "pasted", "function"]


class Player(Frozen):
    """A CEO, or an advisor who is not the scripted one. `engine/seats.py` gets its answers."""

    kind: PlayerKind
    name: str
    model: Model | None = None
    code: str = ""
    """For a function in a batch, a digest of its code. The code itself is never stored."""

    @property
    def is_person(self) -> bool:
        """Whether it decides in a form, where an illegal plan is refused and costs nothing."""
        return self.kind == "human"

    @property
    def is_pasted(self) -> bool:
        """Whether a person copies its replies from a chat window."""
        return self.kind == "pasted"

    @property
    def is_automatic(self) -> bool:
        """Whether it decides with nobody present."""
        return not (self.is_person or self.is_pasted)

    @property
    def is_built_in(self) -> bool:
        """Whether it is a script or a control, which answers at once and reads no prompt."""
        return self.kind in ("scripted", "control")

    @property
    def label(self) -> str:
        """The name, with what it is, so that a script is never taken for a model."""
        return self.name if self.is_person else f"{self.name} ({self.kind})"


YOU = Player(kind="human", name="You")


def model_player(model: Model) -> Player:
    """A language model as a player."""
    return Player(kind="model", name=model.id, model=model)

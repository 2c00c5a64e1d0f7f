"""Who sits in a seat."""

from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.llm.call import Model

Kind = Literal["model", "scripted", "control", "human", "pasted", "function"]


class Player(Frozen):
    """A CEO, or an advisor who is not the scripted one."""

    kind: Kind
    name: str
    model: Model | None = None

    @property
    def is_automatic(self) -> bool:
        """Whether the product can get its decision with nobody present."""
        return self.kind in ("model", "scripted", "control")

    @property
    def label(self) -> str:
        """The name, with what it is, so that a script is never taken for a model."""
        return self.name if self.kind == "human" else f"{self.name} ({self.kind})"


YOU = Player(kind="human", name="You")


def model_player(model: Model) -> Player:
    """A language model as a player."""
    return Player(kind="model", name=model.id, model=model)

"""API keys typed in this browser session. They stay in the server's memory and go nowhere else."""

from collections.abc import Iterable

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.players.player import Player
from ceo_core.llm.call import Model


def remember_key(model: Model, key: str) -> None:
    """Keep a key for this model on this server only, so that no other is sent it. "" forgets it."""
    _typed()[model.id, model.api_base] = key


def key_of(model: Model) -> str | None:
    """The key that was typed for a model, if any was."""
    return _typed().get((model.id, model.api_base))


def keys_for(*players: Player) -> dict[str, str]:
    """These players' keys, as `actions.launch` and `actions.resume` take them."""
    models = [player.model for player in players if player.model]
    keys = {model.id: key for model in models if (key := key_of(model)) is not None}
    for model in models:
        if (key_of(model) or "") != keys.get(model.id, ""):
            raise BadInput(f"One run cannot use {model.id} on two servers with different keys.")
    return keys


def batch_keys(models: Iterable[Model]) -> dict[str, str]:
    """These models' keys, as a batch takes them. It may use one model on several servers."""
    return {model.address: key for model in models if (key := key_of(model)) is not None}


def _typed() -> dict[tuple[str, str | None], str]:
    typed: dict[tuple[str, str | None], str] = st.session_state.setdefault("typed-keys", {})
    return typed

"""Choosing a language model: provider, id, base URL and key."""

import math
from typing import Any, get_args

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.players.player import Player, model_player
from ceo_core.llm.call import Effort, Model
from ceo_core.llm.providers import (
    PROVIDERS,
    Provider,
    check_connection,
    check_model_id,
    list_models,
    provider_of,
)
from ceo_core.report.markup import aside, notice
from pages.parts.keys import key_of, remember_key
from pages.parts.shell import refusals

_OWN_SERVER = "Your own server, or any other provider"


def model_picker(key: str, current: Model | None = None) -> Player | None:
    """The model that is chosen, or None until there is one. `keys_for` gives its key."""
    provider = _provider(key, current)
    within = f"{key}-{provider.id if provider else 'own'}"
    current = current if current and provider == _hosted(current) else None
    base_url = ""
    if provider is None:
        base_url = st.text_input(
            "Base URL",
            current.api_base or "" if current else "",
            key=f"{within}-url",
            placeholder="Ollama: http://localhost:11434",
        )
    model_id = _model_id(within, provider, current)
    # The field is never given a value or bound to the URL, so a key only ever travels inwards.
    # It is live because leaving it by Tab, past its eye button, would not hand in what was typed.
    secret = st.text_input(
        "API key",
        type="password",
        key=f"{within}-key",
        autocomplete="off",
        live=True,
        on_change=lambda: st.session_state.update({f"{within}-edited": True}),
        placeholder="Held in memory, never stored",
    )
    with st.container(horizontal=True, gap="xsmall"):
        listing = provider is None and st.button("List models", key=f"{within}-list")
        testing = st.button("Test connection", key=f"{within}-test")
        with st.popover("More", type="tertiary", key=f"{within}-more"):
            settings = _settings(within, current or Model(id="default"))
    if listing:
        with refusals():
            _list(within, base_url, secret)
    with refusals():
        if model_id.strip():
            model = Model(**settings | {"id": check_model_id(model_id), "api_base": base_url})
            # An untouched field is empty too, and must not wipe a key that was typed earlier.
            if st.session_state.pop(f"{within}-edited", False) or secret:
                remember_key(model, secret)
            _say_which_key(model)
            if testing:
                _test(model)
            return model_player(model)
        if testing:
            raise BadInput("Give a model id first.")
    return None


def _hosted(model: Model) -> Provider | None:
    return None if model.api_base else provider_of(model.id)


def _provider(key: str, current: Model | None) -> Provider | None:
    options: dict[str, Provider | None] = {
        f"{provider.name}{' · key found' if provider.has_key else ''}": provider
        for provider in sorted(PROVIDERS, key=lambda provider: not provider.has_key)
    }
    options[_OWN_SERVER] = None
    index = list(options.values()).index(_hosted(current)) if current else 0
    return options[st.selectbox("Provider", options, index, key=f"{key}-provider")]


def _model_id(within: str, provider: Provider | None, current: Model | None) -> str:
    given = [current.id] if current else []
    offered = provider.suggested if provider else st.session_state.get(f"{within}-models")
    if not offered:
        hint = "ollama_chat/NAME, openai/NAME or any litellm id"
        return st.text_input("Model", "".join(given), key=f"{within}-typed", placeholder=hint)
    return (
        st.selectbox(
            "Model",
            dict.fromkeys([*given, *offered]),
            key=f"{within}-id-{offered[0]}",
            accept_new_options=True,
            help="Choose one, or type any litellm model id.",
        )
        or ""
    )


def _settings(within: str, model: Model) -> dict[str, Any]:
    unset = "The provider's default"
    temperature = st.number_input(
        "Temperature", 0.0, 2.0, model.temperature, 0.1, key=f"{within}-heat", placeholder=unset
    )
    max_tokens = st.number_input(
        "Most tokens in a reply", 1, value=model.max_tokens, key=f"{within}-most", placeholder=unset
    )
    efforts = [unset, *get_args(Effort)]
    effort = st.selectbox(
        "Reasoning effort",
        efforts,
        efforts.index(model.reasoning_effort or unset),
        key=f"{within}-effort",
    )
    parameters = st.text_input(
        "Further parameters",
        model.parameters,
        key=f"{within}-parameters",
        placeholder='{"top_p": 0.9}',
        help="JSON for the provider. It is stored with each run, so it may hold no key.",
    )
    patience = math.ceil(model.timeout)
    timeout = st.number_input(
        "Seconds to wait",
        1,
        value=patience,
        step=30,
        key=f"{within}-wait",
        help="For a silent server. In a batch, the server is silent until the reply is complete.",
    )
    chosen = {"temperature": temperature, "max_tokens": max_tokens, "timeout": timeout}
    further = {"reasoning_effort": None if effort == unset else effort, "parameters": parameters}
    return model.model_dump() | chosen | further


def _list(within: str, base_url: str, secret: str) -> None:
    with st.spinner("Asking the server"):
        found = list_models(base_url, secret)
    if not found:
        raise BadInput("The server answered, but it has no models yet.")
    st.session_state[f"{within}-models"] = found
    st.rerun()


def _say_which_key(model: Model) -> None:
    provider = provider_of(model.id)
    if key_of(model):
        st.html(aside("The key that you typed will be used."))
    elif provider and provider.has_key:
        st.html(aside(f"The key in {provider.key_variable} will be sent unless you type another."))
    elif provider and not model.api_base:
        st.html(aside(f"Type a key, or set {provider.key_variable} before starting the app."))


def _test(model: Model) -> None:
    with refusals(), st.spinner("Calling the model"):
        call = check_connection(model, key_of(model))
        other = call.answered_by and not model.id.endswith(call.answered_by)
        name = f"{model.id} ({call.answered_by})" if other else model.id
        st.html(notice(f"{name} answered in {call.seconds:.1f} s.", "good"))

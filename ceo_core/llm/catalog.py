"""The common providers, and litellm's bundled list of models, read without importing litellm."""

import json
import os
import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_API_ROUTE = re.compile(r"/(?:responses|chat_completions|converse|invoke)/")
"""A part of a model id that chooses among a provider's APIs, and does not change the price."""


@dataclass(frozen=True)
class Provider:
    """A hosted provider that needs nothing but a key."""

    id: str
    """The part of a model id before the first slash."""
    name: str
    key_variables: tuple[str, ...]
    """The environment variables that can hold its key, the usual one first."""
    suggested: tuple[str, ...]
    """Model ids to offer, the cheaper first."""

    @property
    def key_variable(self) -> str:
        """The environment variable that holds its key, or the usual one if none does."""
        filled = (name for name in self.key_variables if os.environ.get(name, "").strip())
        return next(filled, self.key_variables[0])

    @property
    def has_key(self) -> bool:
        """Whether the environment holds its key."""
        return bool(os.environ.get(self.key_variable, "").strip())


def _provider(prefix: str, name: str, *models: str, also: tuple[str, ...] = ()) -> Provider:
    variables = (f"{prefix.upper()}_API_KEY", *also)
    return Provider(prefix, name, variables, tuple(f"{prefix}/{model}" for model in models))


PROVIDERS = (
    _provider("openai", "OpenAI", "gpt-5.4-mini", "gpt-5.5"),
    _provider("anthropic", "Anthropic", "claude-haiku-4-5", "claude-sonnet-5"),
    _provider(
        "gemini",
        "Google Gemini",
        "gemini-flash-latest",
        "gemini-pro-latest",
        also=("GOOGLE_API_KEY",),
    ),
    _provider("mistral", "Mistral", "mistral-small-latest", "mistral-large-latest"),
    _provider("deepseek", "DeepSeek", "deepseek-v4-flash", "deepseek-v4-pro"),
    _provider("xai", "xAI", "grok-4.3"),
    _provider("groq", "Groq", "openai/gpt-oss-20b", "openai/gpt-oss-120b"),
    _provider("openrouter", "OpenRouter", "deepseek/deepseek-v4-flash"),
)


def provider_of(model_id: str) -> Provider | None:
    """The common provider that serves a model, if any does."""
    prefix, slash, _ = model_id.partition("/")
    if not slash:
        prefix = listing(model_id).get("litellm_provider", "")
    return next((provider for provider in PROVIDERS if provider.id == prefix), None)


def listing(model_id: str) -> dict[str, Any]:
    """What the bundled list says of a model. Empty if it is not there."""
    if entry := _entry(model_id) or _entry(model_id := _API_ROUTE.sub("/", model_id)):
        return entry
    prefix, _, name = model_id.partition("/")
    entry = _entry(name)
    # A local server's "gpt-4o" is not OpenAI's, and does not cost what OpenAI's does.
    listed_under = entry.get("litellm_provider", "")
    return entry if re.match(rf"{re.escape(prefix)}($|[-_])", listed_under) else {}


def estimate_cost(model_id: str, prompt_tokens: int, reply_tokens: int) -> float | None:
    """US dollars at list price, or None if the model has no listed price."""
    entry = listing(model_id)
    asking, answering = entry.get("input_cost_per_token"), entry.get("output_cost_per_token")
    if not asking and not answering:
        return None
    return float(prompt_tokens * (asking or 0) + reply_tokens * (answering or 0))


def _entry(name: str) -> dict[str, Any]:
    models = _bundled()
    entry = models.get(name, {})
    return models.get(entry.get("alias_of", name), {})


@cache
def _bundled() -> dict[str, dict[str, Any]]:
    spec = find_spec("litellm")
    assert spec and spec.origin, "litellm is not installed"
    path = Path(spec.origin).with_name("model_prices_and_context_window_backup.json")
    return dict(json.loads(path.read_bytes()))

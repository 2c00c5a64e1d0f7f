"""A request to a model, and the record that is kept of its answer."""

from typing import Literal

from pydantic import JsonValue

from ceo_core.base import Frozen


class Message(Frozen):
    """One turn of a chat."""

    role: Literal["system", "user", "assistant"]
    content: str


class Model(Frozen):
    """A model and how to ask it. It never holds a key, so it is safe to store."""

    id: str
    """A litellm model id, such as `openai/gpt-4o` or `ollama_chat/llama3.2`."""
    api_base: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    timeout: float = 180
    """Seconds of silence after which one attempt is given up."""


class Request(Frozen):
    """One question to a model."""

    model: Model
    messages: tuple[Message, ...]
    reply_schema: dict[str, JsonValue] | None = None
    """The JSON Schema of the reply, for models that can follow one."""


class Call(Frozen):
    """A request that was answered."""

    model: str
    messages: tuple[Message, ...]
    reply: str
    """The raw text. Empty if the model gave none."""
    reasoning: str = ""
    """Thinking that the provider returned apart from the reply."""
    cut_off: bool = False
    """Whether the reply ended because it reached a length limit."""
    settings: dict[str, JsonValue]
    """The settings really sent, after any that the provider refuses were dropped."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    cost: float | None = None
    """In US dollars. None when the price is unknown."""
    seconds: float

"""A request to a model, and the record that is kept of its answer."""

from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    ValidationError,
    field_validator,
)

from ceo_core.common.base import BadInput, Frozen
from ceo_core.llm.parameters import clean_parameters

PATIENCE = {"timeout", "attempts", "retry_wait"}
"""The fields of `Model` that change no reply, so they are no part of a stored call's key."""

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

_LONGEST_QUOTED = 12_000
"""Characters. A plan takes a few thousand at most."""


def clean_base_url(text: str) -> str:
    """A base URL that is safe to store. The refusals never quote it, as it may hold a secret."""
    url = text.strip().rstrip("/")
    if any(mark in url for mark in "@?#"):
        raise BadInput(
            "The base URL must not hold a user name, a password or a query, because it is stored. "
            "Give the key in the key field or the environment."
        )
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise BadInput("The base URL must look like http://localhost:8000/v1 or https://host/v1.")
    return url


class Message(Frozen):
    """One turn of a chat."""

    role: Literal["system", "user", "assistant"]
    content: str


def earlier_reply(text: str | None) -> Message:
    """A model's reply as a turn of the next request. A huge one loses its middle."""
    if text and len(text) > _LONGEST_QUOTED:
        part = _LONGEST_QUOTED // 2 - 20
        text = f"{text[:part]}\n[part left out]\n{text[-part:]}"
    # Some providers refuse an empty turn.
    return Message(role="assistant", content=text or "(no reply)")


class Model(Frozen):
    """A model and how to ask it. It never holds a key, so it is safe to store."""

    model_config = ConfigDict(hide_input_in_errors=True)

    id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
    """A litellm model id, such as `openai/gpt-4o` or `ollama_chat/llama3.2`."""
    api_base: str | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int | None = Field(default=None, ge=1)
    reasoning_effort: Effort | None = None
    parameters: str = ""
    """Further parameters for the provider, as JSON. It may be given as a mapping."""
    timeout: float = Field(default=180, gt=0, le=86_400)
    """Seconds of silence after which a request is given up. Unless the reply is streamed, the
    server is silent until the model has finished."""
    attempts: int = Field(default=6, ge=1, le=100)
    """The most times that one request is tried. It does not change what the model says."""
    retry_wait: float = Field(default=0.5, ge=0, le=600)
    """Seconds before the first retry. Each later wait is twice as long."""

    # Hidden from type checkers, so that they go on checking the fields' names and types.
    if not TYPE_CHECKING:

        def __init__(self, /, **fields):
            try:
                super().__init__(**fields)
                return
            except ValidationError as error:
                first = error.errors()[0]
            own = first.get("ctx", {}).get("error")
            raise BadInput(str(own or f"The model's {first['loc'][0]} is wrong. {first['msg']}."))

    @property
    def deadline(self) -> float:
        """Seconds after which a request is given up, even if the server is still sending."""
        return 10 * self.timeout

    @property
    def address(self) -> str:
        """The model and its server, without the settings."""
        return f"{self.id} at {self.api_base}" if self.api_base else self.id

    @field_validator("parameters", mode="before")
    @classmethod
    def _only_for_the_body(cls, given: object) -> str:
        return clean_parameters(given)

    @field_validator("reasoning_effort", mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        return given.strip().lower() if isinstance(given, str) else given

    @field_validator("api_base")
    @classmethod
    def _safe_to_store(cls, url: str | None) -> str | None:
        return clean_base_url(url) if url and url.strip() else None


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
    """Whether the reply was stopped because it reached a length limit or kept repeating itself."""
    refused: bool = False
    """Whether the provider says that the model declined to answer."""
    finish_reason: str = ""
    """The provider's own word for how the reply ended. Empty if it was not recorded."""
    answered_by: str = ""
    """The model that the provider says answered, which an alias hides. Empty if not known."""
    settings: dict[str, JsonValue]
    """The settings really sent, after any that the provider refuses were dropped."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    cost: float | None = None
    """In US dollars. None when the price is unknown."""
    seconds: float

"""One attempt at a request. This is the only module that imports litellm."""

import json
import logging
import os
import threading
import time
from collections.abc import Callable, Collection, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import JsonValue

from ceo_core.common.text import LONGEST_REPLY, storable
from ceo_core.llm.call import Call, Request
from ceo_core.llm.catalog import estimate_cost
from ceo_core.llm.failures import Failure, broken_stream, diagnose
from ceo_core.llm.keys import Redactor

_OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
}
_SETTING_GROUPS = ("options", "generationConfig", "inferenceConfig", "text")
_LENGTH_LIMITS = (
    *("max_tokens", "max_completion_tokens", "max_output_tokens"),
    *("maxOutputTokens", "maxTokens", "num_predict"),
)
_SCHEMA_CARRIERS = {
    *("response_format", "format", "output_format", "output_config", "outputConfig"),
    *("response_schema", "response_json_schema", "responseSchema", "responseJsonSchema"),
    *("tools", "toolConfig"),
}

_loading = threading.Lock()


@dataclass
class _Received:
    """What has arrived so far."""

    reply: str = ""
    reasoning: str = ""
    finish: str | None = None
    failed: bool = False
    usage: Any = None
    sent: dict[str, Any] = field(default_factory=dict)

    def add(self, response: Any, part: str) -> None:
        self.usage = getattr(response, "usage", None) or self.usage
        for choice in response.choices[:1]:
            message = getattr(choice, part)
            self.reply += message.content or ""
            self.reasoning += getattr(message, "reasoning_content", None) or ""
            self.finish = choice.finish_reason or self.finish
            # litellm reports a provider's "error" as "stop", and keeps the word here.
            original = getattr(choice, "provider_specific_fields", None) or {}
            self.failed |= original.get("native_finish_reason") == "error"

    def note_settings(self, details: dict[str, Any]) -> None:
        """Read the request's body, as litellm drops some settings only while building it."""
        if self.sent:
            return
        body = (details.get("additional_args") or {}).get("complete_input_dict")
        if isinstance(body, str | bytes):
            body = json.loads(body)
        self.sent = dict(body or details.get("optional_params") or {})
        for group in _SETTING_GROUPS:
            self.sent |= self.sent.get(group) or {}

    @property
    def text(self) -> str:
        """Everything as one reply, with separate thinking put back between its tags."""
        if not self.reasoning:
            return self.reply
        return f"<think>{self.reasoning}" + (f"</think>{self.reply}" if self.reply else "")


def attempt(
    request: Request,
    key: str | None,
    without: Collection[str],
    on_text: Callable[[str], None] | None,
) -> Call:
    """Ask once, leaving out the settings named in `without`. Raises `Failure`."""
    _litellm()
    redactor, answer, started = Redactor(key), _Received(), time.perf_counter()
    arguments = _arguments(request, key, without, stream=on_text is not None)
    # `on_text` runs out here so that its own exceptions are never taken for the provider's.
    with closing(_receive(request, arguments, answer, redactor)) as arrivals:
        for _ in arrivals:
            if on_text:
                on_text(redactor.growing(storable(answer.text)))
    if on_text:
        on_text(redactor.whole(storable(answer.text)))
    counted = bool(answer.usage and answer.usage.prompt_tokens)
    # For `ollama/` ids litellm reports "stop" even when the limit was reached.
    limit = request.model.max_tokens
    used_up = bool(counted and limit and answer.usage.completion_tokens == limit)
    return Call(
        model=request.model.id,
        messages=request.messages,
        reply=redactor.whole(storable(answer.reply)),
        reasoning=redactor.whole(storable(answer.reasoning)),
        cut_off=answer.finish == "length" or used_up,
        settings=_settings(answer.sent),
        prompt_tokens=answer.usage.prompt_tokens if counted else None,
        reply_tokens=answer.usage.completion_tokens if counted else None,
        cost=_cost(request.model.id, answer.usage) if counted else None,
        seconds=time.perf_counter() - started,
    )


def can_route(model_id: str) -> bool:
    """Whether litellm knows which provider to send this model's requests to."""
    litellm = _litellm()
    prefix, slash, _ = model_id.partition("/")
    # Resolving a named provider can start its sign-in, so the name alone has to do.
    if slash and prefix in litellm.provider_list:
        return True
    try:
        litellm.get_llm_provider(model_id)
    except Exception:
        return False
    return True


def _arguments(
    request: Request, key: str | None, without: Collection[str], *, stream: bool
) -> dict[str, Any]:
    model = request.model
    schema = {"name": "reply", "strict": True, "schema": request.reply_schema}
    optional: dict[str, object] = {
        "api_key": key,
        "api_base": model.api_base,
        "temperature": model.temperature,
        "max_tokens": model.max_tokens,
        "response_format": request.reply_schema and {"type": "json_schema", "json_schema": schema},
        "stream_options": {"include_usage": True} if stream else None,
    }
    return {
        "model": model.id,
        "messages": [{"role": m.role, "content": storable(m.content)} for m in request.messages],
        "stream": stream,
        "timeout": model.timeout,
        "max_retries": 0,
        "drop_params": True,
    } | {name: v for name, v in optional.items() if v is not None and name not in without}


def _receive(
    request: Request, arguments: dict[str, Any], answer: _Received, redactor: Redactor
) -> Generator[None, None, None]:
    """Fill in the answer, pausing after each piece of a stream."""
    failure: Failure | None = None
    try:
        _register_ollama_model(request.model.id)
        response = _litellm().completion(**arguments, logger_fn=answer.note_settings)
        if not arguments["stream"]:
            answer.add(response, "message")
            ending = answer.finish
        else:
            with closing(response):
                for chunk in response:
                    answer.add(chunk, "delta")
                    if len(answer.reply) + len(answer.reasoning) > LONGEST_REPLY:
                        answer.finish = "length"
                        return
                    yield
            # With some providers litellm makes up a last "stop" for a stream that merely ended.
            ending = response.received_finish_reason or response.intermittent_finish_reason
        if answer.failed or not ending:
            failure = broken_stream(request.model)
    except Exception as error:
        failure = diagnose(error, request.model, redactor, midway=bool(answer.text))
    # Raised outside the handler: the original error can hold the key, and must not be chained.
    if failure:
        raise failure


def _settings(sent: dict[str, Any]) -> dict[str, JsonValue]:
    """The settings that litellm passed on, under the same names for every provider."""
    settings: dict[str, JsonValue] = {"structured_output": bool(_SCHEMA_CARRIERS & set(sent))}
    if sent.get("temperature") is not None:
        settings["temperature"] = sent["temperature"]
    for name in _LENGTH_LIMITS:
        if sent.get(name):
            settings["max_tokens"] = sent[name]
    return settings


def _cost(model_id: str, usage: Any) -> float | None:
    if isinstance(billed := getattr(usage, "cost", None), float) and 0 < billed < float("inf"):
        return billed
    listed = estimate_cost(model_id, usage.prompt_tokens, usage.completion_tokens)
    if listed is not None:
        # litellm also knows about cached tokens. A gap in its tables must not lose a paid reply.
        with suppress(Exception):
            return float(sum(_litellm().cost_per_token(model_id, usage_object=usage))) or listed
    return listed


def _register_ollama_model(model_id: str) -> None:
    """Stop litellm from asking Ollama's default port about a model that is served elsewhere."""
    prefix, _, name = model_id.partition("/")
    if prefix in ("ollama", "ollama_chat"):
        entry = {"litellm_provider": "ollama", "mode": "chat"}
        entry_prices = {"input_cost_per_token": 0.0, "output_cost_per_token": 0.0}
        _litellm().model_cost.setdefault(f"ollama/{name}", entry | entry_prices)


def _litellm() -> Any:
    with _loading:
        return _import_litellm()


@cache
def _import_litellm() -> Any:
    os.environ.update(_OFFLINE)
    import litellm

    litellm.suppress_debug_info = True
    # Their messages quote servers' errors, and so any key that a server echoes.
    for name in ("LiteLLM", "openai"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    return litellm

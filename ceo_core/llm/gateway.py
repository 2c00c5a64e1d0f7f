"""One attempt at a request. This is the only module that imports litellm."""

import json
import logging
import os
import sys
import threading
import time
import warnings
from collections.abc import Callable, Collection, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import JsonValue

from ceo_core.common.text import LONGEST_REPLY, folded, storable
from ceo_core.llm.call import Call, Model, Request
from ceo_core.llm.catalog import estimate_cost
from ceo_core.llm.endings import Ending, read_ending, to_call
from ceo_core.llm.failures import bad_ending, diagnose, over_limit
from ceo_core.llm.keys import Redactor
from ceo_core.llm.parameters import TRANSLATED
from ceo_core.llm.wire import Wire, watch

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
_EFFORT_CARRIERS = ("reasoning", "output_config", "thinking", "thinkingConfig", "think")
_RENAMED = {"stop": "stopsequences", "thinking": "thinkingconfig"}
_OPENAI_COMPATIBLE = ("openai/", "hosted_vllm/", "lm_studio/")
_OLLAMA = ("ollama/", "ollama_chat/")
_SMALLEST_WINDOW = 8192
"""Tokens. Also the room that Ollama is asked to leave for a reply with no limit of its own."""

_loading = threading.Lock()


@dataclass
class _Received:
    """What litellm has read so far."""

    reply: str = ""
    reasoning: str = ""
    finish: str | None = None
    usage: Any = None
    error: Exception | None = None

    def add(self, response: Any, part: str) -> None:
        self.usage = getattr(response, "usage", None) or self.usage
        for choice in response.choices[:1]:
            message = getattr(choice, part)
            self.reply += message.content or ""
            self.reasoning += getattr(message, "reasoning_content", None) or ""
            original = getattr(choice, "provider_specific_fields", None) or {}
            self.finish = original.get("native_finish_reason") or choice.finish_reason

    @property
    def too_long(self) -> bool:
        return len(self.reply) + len(self.reasoning) > LONGEST_REPLY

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
    before_repeat: Callable[[], None] | None,
) -> Call:
    """Ask once, avoiding the settings named in `without`. Raises `Failure`."""
    _litellm()
    model, redactor, received = request.model, Redactor(key), _Received()
    arguments = _arguments(request, key, without, stream=on_text is not None)
    started = time.perf_counter()
    # `on_text` runs out here so that its own exceptions are never taken for the provider's.
    with (
        watch(model.deadline, before_repeat) as wire,
        closing(_receive(arguments, received)) as pieces,
    ):
        for _ in pieces:
            if on_text:
                on_text(redactor.growing(storable(received.text)))
    ending = _ending(request, received, wire, redactor)
    usage = received.usage if received.usage and received.usage.prompt_tokens else None
    call = to_call(
        request,
        ending,
        redactor,
        reply=received.reply,
        reasoning=received.reasoning,
        settings=_settings(wire.sent, model),
        prompt_tokens=usage and usage.prompt_tokens,
        reply_tokens=usage and usage.completion_tokens,
        cost=usage and _cost(model.id, usage),
        seconds=time.perf_counter() - started,
    )
    if on_text:
        on_text(_Received(call.reply, call.reasoning).text)
    return call


def _ending(request: Request, received: _Received, wire: Wire, redactor: Redactor) -> Ending:
    """How the model ended its reply. Raises `Failure` if the provider ended it."""
    model, error = request.model, received.error
    if wire.stopped_by:
        raise wire.stopped_by
    if wire.exceeded:
        raise over_limit(model, wire)
    ending = read_ending(wire.documents(), received.finish if received.text else None)
    if received.too_long and not (ending.reason or ending.error):
        # The stream was stopped here, before the provider could say how it ended.
        return replace(ending, verdict="cut_off")
    if ending.provider_failed:
        if error is None or ending.reason:
            raise bad_ending(model, ending, redactor)
        raise diagnose(error, model, redactor, wire, ending, midway=bool(received.text))
    if error and ending.verdict == "answered" and ending.text is None:
        raise diagnose(error, model, redactor, wire, ending, midway=True)
    return ending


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
        "reasoning_effort": model.reasoning_effort,
        "response_format": request.reply_schema and {"type": "json_schema", "json_schema": schema},
        "stream_options": {"include_usage": True} if stream else None,
    }
    body = json.loads(model.parameters or "{}")
    optional |= {name: body.pop(name) for name in TRANSLATED if name in body}
    if model.reasoning_effort and model.api_base and model.id.startswith(_OPENAI_COMPATIBLE):
        # litellm would drop it for any model that its tables do not list as one that reasons.
        optional["allowed_openai_params"] = ["reasoning_effort"]
    if "max_tokens" in without:
        # A reasoning model under a name that litellm does not know takes the limit by this name.
        optional["max_completion_tokens"] = model.max_tokens
    if model.id.startswith(_OLLAMA):
        _register_ollama_model(model.id)
        # By default Ollama drops the start of a prompt that does not fit, and does not say so.
        optional["num_ctx"], body["truncate"] = _context_window(request), False
    optional["extra_body"] = body or None
    return {
        "model": model.id,
        "messages": [{"role": m.role, "content": storable(m.content)} for m in request.messages],
        "stream": stream,
        "timeout": model.timeout,
        "max_retries": 0,
        "drop_params": True,
    } | {name: v for name, v in optional.items() if v is not None and name not in without}


def _context_window(request: Request) -> int:
    """Tokens for the prompt and the reply. A power of two, as each new size reloads the model."""
    prompt = sum(len(message.content.encode()) for message in request.messages) // 3
    needed = prompt + (request.model.max_tokens or _SMALLEST_WINDOW)
    return max(_SMALLEST_WINDOW, 1 << (needed - 1).bit_length())


def _receive(arguments: dict[str, Any], received: _Received) -> Generator[None, None, None]:
    """Fill in what is received, pausing after each piece of a stream."""
    try:
        response = _litellm().completion(**arguments)
        if not arguments["stream"]:
            received.add(response, "message")
            return
        with closing(response):
            for chunk in response:
                received.add(chunk, "delta")
                if received.too_long:
                    return
                yield
        # With some providers litellm makes up a last "stop" for a stream that merely ended.
        received.finish = response.received_finish_reason or response.intermittent_finish_reason
    except Exception as error:
        # Kept and not raised: it can hold the key, so no later error may be chained to it.
        received.error, received.finish = error, None


def _settings(body: bytes, model: Model) -> dict[str, JsonValue]:
    """The settings in a request's body, under the same names for every provider."""
    sent: dict[str, Any] = {}
    with suppress(ValueError):
        sent = json.loads(body)
    for group in _SETTING_GROUPS:
        sent |= sent[group] if isinstance(sent.get(group), dict) else {}
    settings: dict[str, JsonValue] = {"structured_output": bool(_SCHEMA_CARRIERS & set(sent))}
    for name in ("temperature", "num_ctx"):
        if sent.get(name) is not None:
            settings[name] = sent[name]
    for name in _LENGTH_LIMITS:
        if sent.get(name):
            settings["max_tokens"] = sent[name]
    if model.reasoning_effort and sent.get("reasoning_effort"):
        settings["reasoning_effort"] = sent["reasoning_effort"]
    elif model.reasoning_effort and (own := {n: sent[n] for n in _EFFORT_CARRIERS if n in sent}):
        # The provider's own form of it, such as a budget of tokens.
        settings["reasoning_effort"] = own
    asked, names = json.loads(model.parameters or "{}"), set(map(folded, sent))
    if arrived := {n: v for n, v in asked.items() if names & {folded(n), _RENAMED.get(n)}}:
        settings["parameters"] = json.dumps(arrived, sort_keys=True)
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
    entry = {"litellm_provider": "ollama", "mode": "chat"}
    prices = {"input_cost_per_token": 0.0, "output_cost_per_token": 0.0}
    _litellm().model_cost.setdefault(f"ollama/{model_id.partition('/')[2]}", entry | prices)


def _litellm() -> Any:
    with _loading:
        return _import_litellm()


@cache
def _import_litellm() -> Any:
    os.environ.update(_OFFLINE)
    import httpx
    import litellm
    from litellm.llms.custom_httpx.http_handler import HTTPHandler, get_ssl_configuration

    from ceo_core.llm.transport import WatchedTransport

    certificate = os.environ.get("SSL_CERTIFICATE", litellm.ssl_certificate)
    litellm.sync_transport = WatchedTransport(verify=get_ssl_configuration(), cert=certificate)
    # OpenAI's SDK takes a whole client, and clients made before now have another transport.
    litellm.client_session = httpx.Client(transport=litellm.sync_transport, follow_redirects=True)
    litellm.module_level_client = HTTPHandler()
    litellm.in_memory_llm_clients_cache.flush_cache()
    # litellm would report a model that repeats itself as a server's error, but only in a stream.
    litellm.REPEATED_STREAMING_CHUNK_LIMIT = sys.maxsize
    litellm.suppress_debug_info = True
    # These are about litellm's own types, and would be printed among a command's output.
    warnings.filterwarnings("ignore", "Items? .* on TypedDict|Pydantic serializer warnings")
    # Their messages quote servers' errors, and so any key that a server echoes.
    for name in ("LiteLLM", "openai"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    return litellm

"""How a call ended: the model answered, the model failed, or the provider failed.

`read_ending` is the one rule, for every provider and caller. It reads the provider's own fields and
never the model's text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ceo_core.common.text import LONGEST_REPLY, excerpt, storable
from ceo_core.llm.call import Call, Request
from ceo_core.llm.keys import Redactor

Verdict = Literal["filtered", "failed", "refused", "cut_off", "answered"]
"""The first two are the provider's failures. If a reply shows several, the earliest here counts."""

_WORDS: dict[Verdict, str] = {
    "filtered": "content_filter content_filtered guardrail_intervened sensitive error_toxic safety "
    "recitation language blocklist prohibited_content spii model_armor image_safety",
    # Any word that is not listed is a failure too. These are listed to be recognised behind a
    # gateway that reports them as "stop".
    "failed": "error abort failed cancelled other network_error insufficient_system_resource "
    "pause_turn malformed_response malformed_function_call unexpected_tool_call",
    "refused": "refusal",
    "cut_off": "length max_tokens max_output_tokens model_length model_context_window_exceeded "
    "repetition",
    # litellm gets structured replies from some models by way of a tool.
    "answered": "stop end_turn stop_sequence eos eos_token complete completed done "
    "tool_use tool_call tool_calls function_call",
}
_VERDICTS = {word: verdict for verdict, words in _WORDS.items() for word in words.split()}

_ERRORS: dict[str, Verdict] = {
    "token repeat limit": "cut_off",
    "model output limit was reached": "cut_off",
    "json_validate_failed|tool_use_failed|output_parse_failed": "answered",
    "Generated JSON does not match": "answered",
    "content.filter|invalid_prompt|policy_violation|bio_policy|cyber_policy": "filtered",
}
"""HTTP errors that say how the reply ended. Groq sends a reply that misses the schema as one."""

_REASON_AT = (
    "choices.finish_reason",  # OpenAI's chat format
    *("stop_reason", "delta.stop_reason", "stopReason"),  # Anthropic, Bedrock
    *("candidates.finishReason", "candidates.finish_reason"),  # Gemini, and its SDK
    "done_reason",  # Ollama
    *("finish_reason", "delta.finish_reason"),  # Cohere
)
_BLOCK_AT = ("promptFeedback.blockReason", "prompt_feedback.block_reason")
_MODEL_AT = ("model", "message.model", "modelVersion", "model_version")
_REFUSAL_AT = ("choices.message.refusal", "choices.delta.refusal", "output.content.refusal")
_KNOWN_FORMAT = {"choices", "candidates", "message", "response", "object", "type"}


@dataclass(frozen=True)
class Ending:
    """What the provider said about the end of a reply."""

    verdict: Verdict
    reason: str = ""
    """The provider's word for it. Empty if it gave none."""
    model: str = ""
    """The model that the provider says answered."""
    text: str | None = None
    """The model's words, where client libraries lose them or fail on them, as with a refusal."""
    error: str = ""
    """The provider's message, if it sent an error."""
    status: int = 0
    """The HTTP status inside that error. The response's own is 200 once a stream has begun."""

    @property
    def provider_failed(self) -> bool:
        """Whether the call must be tried again and never scored."""
        return self.verdict in ("filtered", "failed")


def read_ending(documents: Sequence[dict[str, Any]], reported: str | None = None) -> Ending:
    """The ending of a response, from its JSON body or the events of its stream.

    `reported` is a client library's word for the ending. It counts only for a format that is not
    known here, because libraries report a missing or unknown ending as a normal one.
    """
    # The Responses API wraps its response in each event of a stream.
    bodies = [d["response"] if isinstance(d.get("response"), dict) else d for d in documents]
    model = next((name for body in reversed(bodies) for name in _texts(body, *_MODEL_AT)), "")
    for body in bodies:
        if error := _error_in(body):
            return _ending_of_error(error, model)
    found = [pair for body in bodies for pair in _reasons(body)]
    if reported and not found and not any(_KNOWN_FORMAT & body.keys() for body in bodies):
        found = [_judged(reported)]
    refusal = "".join(text for body in bodies for text in _texts(body, *_REFUSAL_AT))
    if refusal and found:
        found.append(("refused", "refusal"))
    verdict, reason = min(found, key=lambda pair: [*_WORDS].index(pair[0]), default=("failed", ""))
    no_output = bool(bodies) and all(
        body.get("object") == "response" and not _texts(body, "output.content.text")
        for body in bodies
    )
    return Ending(verdict, reason, model, text=refusal or ("" if no_output else None))


def to_call(
    request: Request,
    ending: Ending,
    redactor: Redactor,
    *,
    reply: str,
    reasoning: str,
    **measured: Any,
) -> Call:
    """The record of a reply that the model ended. `measured` holds the other fields of `Call`."""

    def kept(text: str) -> str:
        # One character over the limit, so that the reader still sees that it was too long.
        return redactor.whole(storable(text[: 2 * LONGEST_REPLY]))[: LONGEST_REPLY + 1]

    # Some servers report "stop" even when the limit was reached.
    limit = request.model.max_tokens
    used_up = limit is not None and measured.get("reply_tokens") == limit
    too_long = len(reply) + len(reasoning) > LONGEST_REPLY
    return Call(
        model=request.model.id,
        messages=request.messages,
        reply=kept(ending.text or reply),
        reasoning=kept(reasoning),
        cut_off=ending.verdict == "cut_off" or used_up or too_long,
        refused=ending.verdict == "refused",
        finish_reason=excerpt(kept(ending.reason), 100),
        answered_by=excerpt(kept(ending.model), 300),
        **measured,
    )


def _judged(reason: str) -> tuple[Verdict, str]:
    return _VERDICTS.get(reason.lower(), "failed"), reason


def _reasons(body: dict[str, Any]) -> list[tuple[Verdict, str]]:
    words = _texts(body, *_REASON_AT)
    if not words and body.get("done") is True:
        words = ["done"]  # Older versions of Ollama give no reason.
    if body.get("object") == "response" and body.get("status") not in ("in_progress", "queued"):
        words = _texts(body, "incomplete_details.reason") or _texts(body, "status")
    # OpenRouter gives the upstream provider's word beside its own, which is less exact.
    for native in _texts(body, "choices.native_finish_reason"):
        if _VERDICTS.get(native.lower(), "answered") != "answered" and "error" not in words:
            words = [native]
    blocked: list[tuple[Verdict, str]] = [("filtered", word) for word in _texts(body, *_BLOCK_AT)]
    return blocked + [_judged(word) for word in words]


def _error_in(body: dict[str, Any]) -> dict[str, Any] | None:
    error = next(filter(None, [*_at(body, ["error"]), *_at(body, ["choices", "error"])]), None)
    if error is None:
        return body if "error" in (body.get("type"), body.get("object")) else None
    return error if isinstance(error, dict) else {"message": str(error)}


def _ending_of_error(error: dict[str, Any], model: str) -> Ending:
    said = " ".join(_texts(error, "code", "type", "message"))[:2000]
    message = "".join(_texts(error, "message")) or said or "error"
    for pattern, verdict in _ERRORS.items():
        if match := re.search(pattern, said):
            text = "".join(_texts(error, "failed_generation"))
            return Ending(verdict, match[0], model, text, message)
    code = error.get("code")
    return Ending("failed", model=model, error=message, status=code if type(code) is int else 0)


def _texts(body: dict[str, Any], *paths: str) -> list[str]:
    values = (value for path in paths for value in _at(body, path.split(".")))
    return [value for value in values if value and isinstance(value, str)]


def _at(value: Any, path: list[str]) -> Iterator[Any]:
    """The values at a path of keys, looking into every item of a list on the way."""
    if not path:
        yield value
        return
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict) and path[0] in item:
            yield from _at(item[path[0]], path[1:])

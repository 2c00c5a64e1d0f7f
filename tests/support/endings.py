"""The ways in which each provider ends a reply, and whose failure each one is."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tests.support.native_formats import anthropic, chat, gemini, http_error, ollama, responses

REFUSAL = "I cannot help with that."


@dataclass(frozen=True)
class Case:
    model: str
    form: Callable
    verdict: str
    """One of answered, cut_off and refused, which are scored, or filtered and failed."""
    reason: str | int | None
    more: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.model}-{self.reason}-{'-'.join(self.more)}-{self.verdict}"

    @property
    def scored(self):
        return self.verdict not in ("filtered", "failed")

    def reply(self, text):
        """What to give `ModelServer`."""
        return lambda request: self.form(request, text, self.reason, **self.more)


def _cases(model, form, **reasons):
    return [
        *(
            Case(model, form, verdict, r)
            for verdict, words in reasons.items()
            for r in words.split()
        ),
        Case(model, form, "failed", "a_word_from_the_future"),
        Case(model, form, "failed", None),
    ]


_SERVER_ERROR = {"code": "server_error", "message": "The model crashed."}
_OVERLOADED = {"type": "overloaded_error", "message": "Overloaded"}
_UNAVAILABLE = {"code": 503, "status": "UNAVAILABLE", "message": "Overloaded"}
_REPEATS = "prediction aborted, token repeat limit reached"
_FILTER = {"code": "content_filter", "message": "The prompt was filtered."}
_FLAGGED = {"code": "invalid_prompt", "message": "The prompt was flagged."}
_BLOCKED = {"type": "invalid_request_error", "message": "Blocked by content filtering policy"}
_NO_ROOM = {"message": "Could not finish because max_tokens or model output limit was reached."}

CASES = [
    *_cases(
        "openai/m",
        chat,
        answered="stop tool_calls function_call eos",
        cut_off="length",
        filtered="content_filter",
        failed="abort error insufficient_system_resource",
    ),
    Case("openai/m", chat, "refused", "stop", {"refusal": REFUSAL}),
    Case("openai/m", chat, "failed", "stop", {"error": _SERVER_ERROR}),
    Case("openai/m", http_error, "filtered", 400, {"error": _FLAGGED}),
    Case("openai/m", http_error, "cut_off", 400, {"error": _NO_ROOM}),
    Case("openai/m", http_error, "cut_off", 500, {"error": {"message": _REPEATS}}),
    *_cases("azure/m", chat, answered="stop", filtered="content_filter"),
    Case("azure/m", http_error, "filtered", 400, {"error": _FILTER}),
    *_cases("deepseek/m", chat, answered="stop", failed="insufficient_system_resource"),
    *_cases("mistral/m", chat, answered="stop", cut_off="length model_length", failed="error"),
    *_cases("hosted_vllm/m", chat, answered="stop", cut_off="repetition", failed="abort error"),
    *_cases("groq/m", chat, answered="stop", cut_off="length"),
    *_cases("xai/m", chat, answered="stop end_turn", cut_off="length"),
    *_cases("openrouter/m", chat, answered="stop", filtered="content_filter", failed="error"),
    Case("openrouter/m", chat, "failed", "error", {"error": {"code": 502, "message": "Gone"}}),
    Case("openrouter/m", chat, "answered", "stop", {"native_finish_reason": "its_own_word"}),
    Case("openrouter/m", chat, "refused", "content_filter", {"native_finish_reason": "refusal"}),
    Case("openrouter/m", chat, "failed", "stop", {"native_finish_reason": "MALFORMED_RESPONSE"}),
    *_cases(
        "openai/responses/m",
        responses,
        answered="completed",
        cut_off="max_output_tokens",
        filtered="content_filter",
        failed="failed cancelled queued incomplete max_messages steered "
        "reasoning_deadline_exceeded",
    ),
    Case("openai/responses/m", responses, "refused", "completed", {"refusal": REFUSAL}),
    Case("openai/responses/m", responses, "failed", "failed", {"error": _SERVER_ERROR}),
    Case("openai/responses/m", responses, "filtered", "failed", {"error": _FLAGGED}),
    *_cases(
        "anthropic/m",
        anthropic,
        answered="end_turn stop_sequence tool_use",
        cut_off="max_tokens model_context_window_exceeded",
        refused="refusal",
        failed="pause_turn compaction",
    ),
    Case("anthropic/m", anthropic, "failed", None, {"error": _OVERLOADED}),
    Case("anthropic/m", http_error, "filtered", 400, {"error": _BLOCKED}),
    Case("anthropic/m", http_error, "failed", 529, {"error": _OVERLOADED}),
    *_cases(
        "gemini/m",
        gemini,
        answered="STOP",
        cut_off="MAX_TOKENS",
        filtered="SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII IMAGE_SAFETY",
        failed="OTHER FINISH_REASON_UNSPECIFIED MALFORMED_RESPONSE MALFORMED_FUNCTION_CALL "
        "UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS MISSING_THOUGHT_SIGNATURE NO_IMAGE IMAGE_OTHER "
        "IMAGE_RECITATION IMAGE_PROHIBITED_CONTENT ESCALATION CONTINUATION",
    ),
    *(
        Case("gemini/m", gemini, "filtered", None, {"blocked": why})
        for why in ("SAFETY", "OTHER", "BLOCKLIST", "PROHIBITED_CONTENT")
    ),
    Case("gemini/m", gemini, "failed", None, {"error": _UNAVAILABLE}),
    *(
        case
        for model in ("ollama_chat/m", "ollama/m")
        for case in (
            *_cases(model, ollama, answered="stop", cut_off="length", failed="load unload"),
            Case(model, ollama, "cut_off", None, {"error": _REPEATS}),
            Case(model, ollama, "failed", None, {"error": "the runner has unexpectedly stopped"}),
        )
    ),
]

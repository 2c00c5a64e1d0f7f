"""Replies in each provider's own format, whole and streamed, for `ModelServer` to send.

Each function takes the request, the model's text, the provider's word for the ending (None for no
ending) and an error to send in the middle of the reply.
"""

import json

from tests.support.model_server import Reply

ANSWERED_BY = "the-model-2026-01-31"


def _whole(document):
    return Reply(raw=json.dumps(document))


def _events(events, *, named=False, last=""):
    lines = (f"event: {e['type']}\n" if named else "" for e in events)
    body = "".join(
        f"{name}data: {json.dumps(e)}\n\n" for name, e in zip(lines, events, strict=True)
    )
    return Reply(raw=body + last, content_type="text/event-stream")


def _pieces(text):
    size = max(200, len(text) // 6)
    return [text[at : at + size] for at in range(0, len(text), size)]


def chat(request, text, reason, error=None, refusal=None, **beside_reason):
    """OpenAI's Chat Completions, which most other providers and local servers copy."""
    head = {"id": "c1", "created": 1, "model": ANSWERED_BY}
    usage = {"usage": {"prompt_tokens": 90, "completion_tokens": 30, "total_tokens": 120}}
    end = {"index": 0, "finish_reason": reason, **beside_reason}
    if not request.streamed:
        message = {"role": "assistant", "content": text or None, "refusal": refusal}
        choice = end | {"message": message} | ({"error": error} if error else {})
        return _whole(head | {"object": "chat.completion", "choices": [choice]} | usage)
    head["object"] = "chat.completion.chunk"
    deltas = [{"role": "assistant"}, *({"content": piece} for piece in _pieces(text))]
    deltas += [{"refusal": piece} for piece in _pieces(refusal or "")]
    events = [head | {"choices": [{"index": 0, "delta": d, "finish_reason": None}]} for d in deltas]
    events.append(head | {"choices": [end | {"delta": {}}]} | ({"error": error} if error else {}))
    return _events([*events, head | {"choices": []} | usage], last="data: [DONE]\n\n")


def responses(request, text, reason, error=None, refusal=None):
    """OpenAI's Responses API. A reason that is not a status is why the reply is incomplete."""
    statuses = ("completed", "failed", "cancelled", "queued", "in_progress", "incomplete")
    status = "in_progress" if reason is None else reason if reason in statuses else "incomplete"
    part = {"type": "output_text", "text": text, "annotations": []}
    part = {"type": "refusal", "refusal": refusal} if refusal else part
    item = {"id": "m1", "type": "message", "role": "assistant", "status": "completed"}
    opened = {"id": "r1", "object": "response", "created_at": 1, "model": ANSWERED_BY}
    opened |= {"status": "in_progress", "output": [], "error": None, "incomplete_details": None}
    closed = opened | {
        "status": status,
        "output": [item | {"content": [part]}] if text or refusal else [],
        "error": error,
        "incomplete_details": {"reason": reason} if reason and reason not in statuses else None,
        "usage": {"input_tokens": 90, "output_tokens": 30, "total_tokens": 120},
    }
    if not request.streamed:
        return _whole(closed)
    where = {"item_id": "m1", "output_index": 0, "content_index": 0}
    delta = f"response.{part['type']}.delta"
    events = [
        {"type": "response.created", "response": opened},
        {"type": "response.output_item.added", "output_index": 0, "item": item | {"content": []}},
        *({"type": delta, "delta": piece, **where} for piece in _pieces(refusal or text)),
        {"type": f"response.{status}", "response": closed},
    ]
    return _events([e | {"sequence_number": n} for n, e in enumerate(events)], named=True)


def anthropic(request, text, reason, error=None):
    """Anthropic's Messages API."""
    message = {"id": "m1", "type": "message", "role": "assistant", "model": ANSWERED_BY}
    message |= {"content": [], "stop_reason": None, "stop_sequence": None}
    message["usage"] = {"input_tokens": 90, "output_tokens": 30}
    failure = {"type": "error", "error": error}
    if not request.streamed:
        content = [{"type": "text", "text": text}] if text else []
        return _whole(failure if error else message | {"content": content, "stop_reason": reason})
    deltas = ({"type": "text_delta", "text": piece} for piece in _pieces(text))
    events = [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "ping"},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
    ]
    ending = [
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 30}},
        {"type": "message_stop"},
    ]
    return _events(events + ([failure] if error else ending), named=True)


def gemini(request, text, reason, error=None, blocked=None):
    """Gemini's generateContent. `blocked` is why the prompt itself was turned away."""
    usage = {"promptTokenCount": 90, "candidatesTokenCount": 30, "totalTokenCount": 120}
    head = {"modelVersion": ANSWERED_BY, "usageMetadata": usage}

    def candidate(words, reason=None):
        content = {"content": {"role": "model", "parts": [{"text": words}]}} if words else {}
        ending = {"finishReason": reason} if reason else {}
        return head | {"candidates": [{"index": 0} | content | ending]}

    *first, last = _pieces(text) if text and request.streamed else [text]
    end = (
        head | {"promptFeedback": {"blockReason": blocked}} if blocked else candidate(last, reason)
    )
    end = {"error": error} if error else end
    return _events([*map(candidate, first), end]) if request.streamed else _whole(end)


def ollama(request, text, reason, error=None):
    """Ollama's /api/chat and /api/generate. Unstreamed, an error comes with status 500."""

    def line(words, **fields):
        message = {"message": {"role": "assistant", "content": words}}
        said = message if "messages" in request.body else {"response": words}
        return {"model": ANSWERED_BY, "created_at": "2026-01-31T00:00:00Z", **said, **fields}

    counts = {"prompt_eval_count": 90, "eval_count": 30}
    end = {"done": True, "done_reason": reason, **counts} if reason else {"done": False}
    if not request.streamed:
        document = {"error": error} if error else line(text, **end)
        return Reply(raw=json.dumps(document), status=500 if error else 200)
    lines = [line(piece, done=False) for piece in _pieces(text)]
    lines.append({"error": error} if error else line("", **end))
    body = "".join(json.dumps(each) + "\n" for each in lines)
    return Reply(raw=body, content_type="application/x-ndjson")


def http_error(_request, _text, status, error):
    """An error in place of a reply, in the form that all the providers share."""
    return Reply(raw=json.dumps({"error": error}), status=status)

"""What a model picker needs: providers, a server's models, prices and two checks."""

import re
from typing import Any

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.common.text import excerpt
from ceo_core.llm.call import Call, Message, Model, Request, clean_base_url
from ceo_core.llm.catalog import PROVIDERS, Provider, estimate_cost, listing, provider_of
from ceo_core.llm.client import complete
from ceo_core.llm.gateway import can_route
from ceo_core.llm.keys import NO_KEY, Redactor, clean_key
from ceo_core.llm.wire import watch

__all__ = [
    "NO_KEY",
    "PROVIDERS",
    "Provider",
    "check_connection",
    "check_model_id",
    "estimate_cost",
    "list_models",
    "provider_of",
]

_LOCAL_PREFIXES = ("ollama/", "ollama_chat/", "hosted_vllm/", "lm_studio/")
_LIST_SECONDS = 5


def check_model_id(text: str) -> str:
    """The id without spaces around it. Raises `BadInput` if no provider would be asked for it.

    Whether the provider has such a model is left to the provider.
    """
    model_id = text.strip()
    if not _is_routable(model_id):
        raise BadInput(
            f"'{excerpt(Redactor(None).error(model_id), 80)}' is not a model id. Give the provider "
            "first, as in openai/NAME (for any OpenAI-compatible server) or ollama_chat/NAME."
        )
    return model_id


def check_connection(model: Model, api_key: str | None = None) -> Call:
    """Make one tiny call with no retries. Raises `ProviderError` with what to do if it fails."""
    check_model_id(model.id)
    brief = {"max_tokens": 16, "attempts": 1, "timeout": min(model.timeout, 60)}
    greeting = Message(role="user", content="Reply with the word OK.")
    request = Request(model=model.model_copy(update=brief), messages=(greeting,))
    return complete(request, api_key=api_key)


def list_models(api_base: str, api_key: str | None = None) -> list[str]:
    """The models of an Ollama or OpenAI-compatible server, as ids to use with this base URL."""
    url, key = clean_base_url(api_base), clean_key(api_key)

    def names(path: str, field: str, name: str) -> list[str] | None:
        body = _fetch(url, path, key)
        entries = body.get(field) if isinstance(body, dict) else None
        if not isinstance(entries, list):
            return None
        found = (entry.get(name) for entry in entries if isinstance(entry, dict))
        return sorted({each for each in found if isinstance(each, str) and each.isprintable()})

    if not url.endswith("/v1") and (found := names("/api/tags", "models", "name")) is not None:
        return [f"ollama_chat/{name.removesuffix(':latest')}" for name in found]
    if (found := names("/models", "data", "id")) is not None:
        return [f"openai/{name}" for name in found]
    hint = "check the base URL" if url.endswith("/v1") else f"try {url}/v1 as the base URL"
    raise ProviderError(f"The server at {url} gave no list of models: {hint}.")


def _is_routable(model_id: str) -> bool:
    """Settles the usual cases itself, because importing litellm takes seconds."""
    if model_id.endswith("/") or not model_id.isprintable():
        return False
    if provider_of(model_id) or model_id.startswith(_LOCAL_PREFIXES):
        return True
    if re.fullmatch(r"[A-Za-z_ ]*", model_id) and not listing(model_id):
        return False
    return can_route(model_id)


def _fetch(url: str, path: str, key: str) -> Any:
    """The JSON at a path, or None if the server has none there."""
    import httpx

    from ceo_core.llm.transport import WatchedTransport

    headers = {"Authorization": f"Bearer {key}"} if key else {}
    client = httpx.Client(
        transport=WatchedTransport(), timeout=_LIST_SECONDS, follow_redirects=True
    )
    advice = f"The API key for {url} is missing or wrong: enter a valid one."
    try:
        with client, watch(2 * _LIST_SECONDS):
            response = client.get(url + path, headers=headers)
        if response.status_code not in (401, 403):
            return response.json() if response.is_success else None
    except (httpx.HTTPError, httpx.InvalidURL):
        advice = (
            f"Could not reach {url}: check that the server is running and the base URL is right."
        )
    except (ValueError, RecursionError):
        return None
    raise ProviderError(advice)

"""Choosing the key to send, and keeping every key out of what comes back."""

import os
import re

from ceo_core.common.base import ProviderError
from ceo_core.llm.call import Model
from ceo_core.llm.catalog import provider_of

NO_KEY = "no-key-given"
"""Pass this as the key to keep the environment's keys from a server that you do not trust."""

_HIDDEN = "[key hidden]"
_SECRET_NAME = re.compile(r"(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD)(?:_|$)")
_SHORTEST_SECRET = 8
"""Anything shorter is a placeholder such as `ollama`, and hiding it would mangle a reply."""


def key_for(model: Model, given: str | None) -> str | None:
    """The key to send. None leaves it to litellm, for providers that sign in some other way."""
    if key := clean_key(given):
        return key
    provider = provider_of(model.id)
    if provider is None:
        return None
    if provider.has_key:
        return clean_key(os.environ[provider.key_variable])
    base_variables = (f"{provider.id.upper()}_{end}" for end in ("API_BASE", "BASE_URL"))
    if model.api_base or any(map(os.environ.get, base_variables)):
        # Given nothing, litellm refuses to call, or sends another provider's key.
        return NO_KEY
    raise ProviderError(
        f"{provider.name} needs an API key: enter one or set {provider.key_variable}."
    )


def clean_key(text: str | None) -> str:
    """A key without the spaces, line ends and quotes that come with pasting."""
    key = (text or "").strip().strip("\"'")
    if not re.fullmatch(r"[!-~]*", key):
        raise ProviderError("The API key holds a space or an unusual character: paste it again.")
    return key


class Redactor:
    """Hides the key in use, and anything in the environment that is named like a secret."""

    def __init__(self, key: str | None) -> None:
        self._key = key
        found = {
            os.environ.get(name, "").strip() for name in os.environ if _SECRET_NAME.search(name)
        }
        secrets = (secret for secret in {*found, key or ""} if len(secret) >= _SHORTEST_SECRET)
        self._secrets = sorted(secrets, key=len, reverse=True)

    def whole(self, text: str) -> str:
        """A finished text without secrets."""
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return text

    def growing(self, text: str) -> str:
        """A half-streamed text without secrets, less any ending that could grow into one."""
        text = self.whole(text)
        end = len(text)
        for secret in self._secrets:
            at = text.find(secret[0], max(len(text) - len(secret), 0))
            while at >= 0 and not secret.startswith(text[at:]):
                at = text.find(secret[0], at + 1)
            end = end if at < 0 else min(end, at)
        return text[:end]

    def error(self, text: str) -> str:
        """A server's complaint, which may also quote a short key or part of a long one."""
        text = self.whole(text)
        if self._key:
            text = re.sub(rf"\b{re.escape(self._key)}\b", _HIDDEN, text)
        starts = [re.escape(secret[:_SHORTEST_SECRET]) for secret in self._secrets]
        return re.sub(rf"(?:{'|'.join([*starts, r'(?<![a-z])sk-'])})[\w*.-]*", _HIDDEN, text)

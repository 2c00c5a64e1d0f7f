"""Further parameters for a provider. They are stored, and can only add to a request's body."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.common.text import excerpt, folded

TRANSLATED = (
    *("top_p", "top_k", "seed", "stop", "presence_penalty", "frequency_penalty", "logit_bias"),
    *("thinking", "verbosity", "service_tier"),
)
"""litellm puts these into each provider's own form. Any other goes into the body as it is, and
never to litellm, some of whose arguments choose a server, a credential or a made-up reply."""

_LONGEST = 4000
_SECRET = re.compile(
    r"key(id)?$|(?<!stop)(?<!eos)token$|secret|passw|credential|auth|header|cookie"
)
_ROUTE = re.compile(r"url|apibase|endpoint|proxy|host$|fallback|callback|mock|^models?$|^modelid$")
_OWN_SETTING = {
    **dict.fromkeys(("maxtokens", "maxcompletiontokens", "maxoutputtokens"), "the token limit"),
    "temperature": "the temperature",
    "reasoningeffort": "the reasoning effort",
    "timeout": "the timeout",
}
_THE_GAMES = (
    *("messages", "input", "prompt", "contents", "system", "instructions", "systeminstruction"),
    *("stream", "streamoptions", "n", "responseformat", "tools", "toolchoice", "customllmprovider"),
)


def clean_parameters(given: object) -> str:
    """A mapping, or its JSON, as one line of sorted JSON. A refusal never quotes a value."""
    try:
        if isinstance(given, str):
            given = json.loads(given[: 2 * _LONGEST].strip() or "{}")
        if not isinstance(given, dict):
            raise TypeError
        extra = given.get("extra_body")
        fields = given | extra if isinstance(extra, dict) else given
        fields = {name: value for name, value in fields.items() if name != "extra_body"}
        text = json.dumps(fields, sort_keys=True, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        text = None
    if text is None or len(text) > _LONGEST:
        raise BadInput(
            'Further parameters must be one JSON object, such as {"top_p": 0.9}, '
            f"of up to {_LONGEST:,} characters."
        )
    for name in fields:
        if setting := _OWN_SETTING.get(folded(name)):
            raise BadInput(f"Set {setting} in its own field, and not among the parameters.")
        if folded(name) in _THE_GAMES:
            raise BadInput(f"The parameter '{excerpt(name)}' is set by the game. Remove it.")
    for name in _names(fields):
        if _SECRET.search(folded(name)):
            raise BadInput(
                f"The parameter '{excerpt(name)}' could hold a secret, and parameters are stored. "
                "Give a key in the key field or the environment."
            )
        if _ROUTE.search(folded(name)):
            raise BadInput(
                f"The parameter '{excerpt(name)}' could send the call elsewhere. Remove it."
            )
    return text if fields else ""


def _names(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from map(str, value)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _names(item)

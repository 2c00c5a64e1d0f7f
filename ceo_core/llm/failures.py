"""What a failed attempt means: whether to try again, and what to tell the user."""

import math
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from ceo_core.common.text import excerpt
from ceo_core.llm.call import Model
from ceo_core.llm.catalog import provider_of
from ceo_core.llm.endings import Ending
from ceo_core.llm.keys import Redactor
from ceo_core.llm.wire import LARGEST_BODY, Wire

_LONGEST_PAUSE = 120
"""Seconds. A server that asks for a longer wait gets no retry."""

_BAD_KEY = re.compile(r"api.key.{0,20}(?:not valid|invalid)|(?:invalid|incorrect).api.key")
_NO_CREDIT = re.compile(r"insufficient.(?:quota|balance|credit)|credit balance|current quota")
_TEMPORARY_QUOTA = re.compile(r"per.?minute|retry in|retrydelay")
_ZERO_QUOTA = re.compile(r"""limit: 0(?![.\d]\d)|quotavalue\W+0["']""")
_DAILY_QUOTA = re.compile(r"perday|[-_]per[-_]day")
_WAIT_IN_BODY = re.compile(r"(?:retrydelay\W+|retry in |try again in )(\d{1,9}(?:\.\d+)?)s")
_TOO_LONG = re.compile(r"context.?(?:window|length|size)|prompt is too long")
_NO_MODEL = re.compile(r"model.not.found|invalid model|not a valid model|model.{0,80}not exist")
_SETTING_NAMED = {
    "temperature": re.compile(r"temperature"),
    "max_tokens": re.compile(r"max_tokens.*max_completion_tokens"),
    "response_format": re.compile(r"response.?format|schema|structured|grammar"),
}
_WRAPPING = re.compile(r"(?:litellm\.\w+: |\w+(?:Exception|Error)\s?[-:] ?|Error code: \d+ - )+")
_SERVERS_MESSAGE = re.compile(r"""["'](?:message|error)["']: ?(["'])(.+?)(?<!\\)\1""")


@dataclass
class Failure(Exception):
    """One attempt that went wrong. It holds no key, and nothing of the error behind it."""

    advice: str
    tries: float = 1
    """How many failures of this sort it takes to give up."""
    retry_after: float | None = None
    bad_request: bool = False
    """Whether the request might be accepted without its optional settings."""
    blames: str | None = None
    """The setting that the server named in refusing."""
    lasting: bool = False
    """Whether the server will refuse that setting's value again."""


def over_limit(model: Model, wire: Wire) -> Failure:
    """The request was cut at its deadline or its size limit. Another try would cost as much."""
    if wire.exceeded == "size":
        return Failure(
            f"The server for {model.id} sent more than {LARGEST_BODY // 10**6} MB for one reply: "
            "check the server and the base URL."
        )
    return Failure(
        f"{model.id} had not finished after {model.deadline:g} seconds, ten times the timeout: "
        "try again or allow a longer timeout."
    )


def bad_ending(model: Model, ending: Ending, redactor: Redactor) -> Failure:
    """The provider ended the reply in a way that says nothing about the model."""
    words = (ending.reason or ending.error) if ending.provider_failed else ""
    said = _in_brackets(redactor.error(words[:2000]))
    if ending.verdict == "filtered":
        return Failure(
            f"The provider's content filter blocked the reply from {model.id}{said}: "
            "try again, change the filter's settings or choose another model.",
            tries=3,
        )
    what = f"was ended by the provider{said}" if said else "broke off midway"
    return Failure(f"The reply from {model.id} {what}: try again.", tries=math.inf)


def diagnose(
    error: BaseException,
    model: Model,
    redactor: Redactor,
    wire: Wire,
    ending: Ending,
    *,
    midway: bool,
) -> Failure:
    """Read an error from litellm. Its classes vary by provider, so status and words decide."""
    # litellm adds words and a status of its own to the server's, and leaves some details out.
    if wire.status >= 400:
        status, text = wire.status, wire.body[:20_000].decode(errors="replace")
    elif ending.error:
        status, text = ending.status, ending.error[:20_000]
    else:
        status, text = getattr(error, "status_code", None) or 0, str(error)[:20_000]
    words = text.lower()
    kinds = " ".join(type(cause).__name__ for cause in _causes(error))
    unreachable = re.search(r"ConnectError|ConnectTimeout|ConnectionRefused|ProxyError", kinds)
    server = model.api_base or f"the provider of {model.id}"
    said = _said(text, redactor)

    # litellm's own Timeout also stands for a 408 or a 504, which are the server's failures.
    if re.search(r"(?:Read|Write|Pool)Timeout|TimeoutError", kinds) and not unreachable:
        return Failure(
            f"{model.id} did not answer within {model.timeout:g} seconds: "
            "try again or allow a longer timeout.",
            tries=3,
        )
    if unreachable:
        check = "the server is running and the base URL is right"
        check = check if model.api_base or not provider_of(model.id) else "you are online"
        return Failure(f"Could not reach {server}: check that {check}.", tries=3)
    if 200 <= wire.status < 300 and wire.body[:100].lstrip()[:1] == b"<":
        return Failure(f"The answer from {server} is not a model's: check the base URL.", tries=3)
    # litellm's own complaint about a reply may quote the model's text, which must decide nothing.
    if 200 <= wire.status < 300 and (midway or not ending.error):
        return bad_ending(model, ending, redactor)
    if status == 401 or _BAD_KEY.search(words):
        provider = provider_of(model.id)
        where = f" or set {provider.key_variable}" if provider else ""
        return Failure(f"The API key for {model.id} is missing or wrong: enter a valid one{where}.")
    if status == 403:
        return Failure(f"Access to {model.id} was refused{said}: check what your API key may use.")
    if status == 429 and _ZERO_QUOTA.search(words):
        return Failure(
            f"Your plan has no quota for {model.id}: add billing or choose another model."
        )
    if status == 429 and _DAILY_QUOTA.search(words):
        return Failure(f"Today's quota for {model.id} is used up: wait a day or raise the quota.")
    if status == 402 or (_NO_CREDIT.search(words) and not _TEMPORARY_QUOTA.search(words)):
        return Failure(f"The quota for {model.id} is used up: add credit or choose another model.")
    if status == 429:
        return _rate_limited(model, _retry_after(wire, words))
    if status == 413 or _TOO_LONG.search(words):
        return Failure(
            f"The prompt is too long for {model.id}: "
            "give it a larger context window or choose another model."
        )
    if "llm provider not provided" in words:
        return Failure(f"No provider is known for {model.id}: put one first, as in openai/NAME.")
    if status == 404 or _NO_MODEL.search(words):
        hint = " and the base URL, which usually ends in /v1" if _lacks_v1(model) else ""
        return Failure(f"{model.id} was not found at {server}: check the model's name{hint}.")
    blames = next((name for name, named in _SETTING_NAMED.items() if named.search(words)), None)
    # Some local servers refuse a setting with a 500.
    if (blames and status in (500, 501)) or (400 <= status < 500 and status not in (408, 409)):
        advice = f"{model.id} refused the request{said}: check its name and settings."
        return Failure(advice, bad_request=True, blames=blames, lasting=status < 500)
    return Failure(
        f"The server for {model.id} failed{said}: try again later.",
        tries=math.inf,
        retry_after=min(_retry_after(wire, words) or 0, _LONGEST_PAUSE) or None,
    )


def _lacks_v1(model: Model) -> bool:
    url = model.api_base
    return bool(url and not url.endswith("/v1") and not model.id.startswith("ollama"))


def _rate_limited(model: Model, wait: float | None) -> Failure:
    if wait and wait > _LONGEST_PAUSE:
        return Failure(f"{model.id} is rate-limited: try again in {math.ceil(wait / 60)} minutes.")
    advice = f"{model.id} is rate-limited: wait a minute or make fewer calls at once."
    return Failure(advice, tries=math.inf, retry_after=wait)


def _retry_after(wire: Wire, words: str) -> float | None:
    value = wire.headers.get("retry-after", "")
    if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    return max(map(float, _WAIT_IN_BODY.findall(words)), default=None)


def _said(text: str, redactor: Redactor) -> str:
    """The server's own words in brackets, without the layers that litellm puts around them."""
    text = redactor.error(text).partition("Traceback")[0]
    quoted = _SERVERS_MESSAGE.search(text)
    return _in_brackets(quoted[2] if quoted else _WRAPPING.sub("", text))


def _in_brackets(text: str) -> str:
    words = excerpt(text, 160).rstrip(".")
    return f" ({words})" if words else ""


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    # Bounded, because a chain of causes can be a loop.
    for _ in range(12):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__

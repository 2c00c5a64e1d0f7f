"""Asking a model: the one place where requests are retried, delayed or simplified."""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn

from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from ceo_core.common.base import ProviderError
from ceo_core.llm.call import Call, Model, Request
from ceo_core.llm.failures import Failure
from ceo_core.llm.gateway import attempt
from ceo_core.llm.keys import key_for

_LONGEST_BACKOFF = 30


@dataclass
class _Endpoint:
    """What is known about one model on one server, shared by all threads."""

    refused: frozenset[tuple[str, str]] = frozenset()
    """Settings with the values that were refused. Another value may well be accepted."""
    quiet_until: float = 0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def pause(self, seconds: float) -> None:
        with self.lock:
            self.quiet_until = max(self.quiet_until, time.monotonic() + seconds)

    def wait(self) -> None:
        while (left := self.quiet_until - time.monotonic()) > 0:
            # Spread out, so that the waiting threads do not all come back in the same instant.
            time.sleep(left * random.uniform(1, 1.1))


_endpoints: dict[tuple[str, str | None], _Endpoint] = {}


def complete(
    request: Request,
    *,
    api_key: str | None = None,
    on_text: Callable[[str], None] | None = None,
    before_request: Callable[[], None] | None = None,
) -> Call:
    """Ask a model, or raise `ProviderError`. Safe to call from many threads.

    With `on_text` the reply is streamed: it is called with the whole text so far, which starts
    again after a retry. `before_request` is called before every request, retries included.
    An exception that either raises ends the call and is passed on.
    """
    model = request.model
    key = key_for(model, api_key)
    endpoint = _endpoints.setdefault((model.id, model.api_base), _Endpoint())
    return Retrying(**retry_rules(model))(_ask, request, key, endpoint, on_text, before_request)


def retry_rules(model: Model) -> dict[str, Any]:
    """tenacity's arguments for one call: retry as each `Failure` allows, then `ProviderError`."""
    seen: Counter[float] = Counter()

    def give_up(state: RetryCallState) -> bool:
        tries = _failure(state).tries
        seen[tries] += 1
        return seen[tries] >= tries or stop_after_attempt(model.attempts)(state)

    def backoff(state: RetryCallState) -> float:
        if _failure(state).retry_after is not None:
            return 0  # The endpoint's pause does the waiting.
        doubled = model.retry_wait * 2.0 ** (state.attempt_number - 1)
        return min(doubled, _LONGEST_BACKOFF) * random.uniform(0.75, 1.25)

    def report(state: RetryCallState) -> NoReturn:
        raise ProviderError(_failure(state).advice)

    retry = retry_if_exception_type(Failure)
    return {"retry": retry, "stop": give_up, "wait": backoff, "retry_error_callback": report}


def _failure(state: RetryCallState) -> Failure:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, Failure)
    return failure


def _ask(
    request: Request,
    key: str | None,
    endpoint: _Endpoint,
    on_text: Callable[[str], None] | None,
    before_request: Callable[[], None] | None,
) -> Call:
    """One try, in which the settings that the server refuses are dropped one at a time."""
    given = {
        "response_format": request.reply_schema,
        "temperature": request.model.temperature,
        "max_tokens": request.model.max_tokens,
    }
    optional = {name: repr(value) for name, value in given.items() if value is not None}
    without = {name for name, _ in optional.items() & endpoint.refused}
    named: set[tuple[str, str]] = set()
    while True:
        endpoint.wait()
        if before_request:
            before_request()
        try:
            call = attempt(request, key, without, on_text, before_request)
        except Failure as failure:
            if failure.retry_after:
                endpoint.pause(failure.retry_after)
            suspect = failure.blames or "response_format"
            if not failure.bad_request or suspect not in optional.keys() - without:
                raise
            without.add(suspect)
            if failure.blames and failure.lasting:
                named.add((suspect, optional[suspect]))
        else:
            # Only a refusal by name is remembered: one stray 400 must not change later requests.
            with endpoint.lock:
                endpoint.refused |= named
            return call

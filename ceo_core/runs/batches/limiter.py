"""The limits on a batch's paid calls: how many at once, how many in all, and at what cost."""

import math
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.common.words import count, dollars, listed
from ceo_core.llm.call import Call, Model, Request
from ceo_core.llm.catalog import estimate_cost
from ceo_core.llm.client import complete
from ceo_core.runs.batches.batch import BatchState, Progress

DEFAULT_CONCURRENCY = 8
MOST_CONCURRENCY = 128
_OUTAGE = 3
"""Failures in a row, each after all the client's retries, that make an outage."""
_CHARACTERS_A_TOKEN = 3.5
_REPLY_TOKENS = 400


def call_cost(model: Model, characters: float) -> float | None:
    """What one call with a prompt this long is likely to cost. Thinking tokens come on top."""
    return estimate_cost(model.id, round(characters / _CHARACTERS_A_TOKEN), _REPLY_TOKENS)


@dataclass(frozen=True)
class CallLimits:
    """How a batch is driven. None of this changes a result, so it may differ at each resume."""

    concurrency: int = DEFAULT_CONCURRENCY
    max_spend: float | None = None
    """In US dollars, for the whole batch, earlier starts included."""
    max_calls: int | None = None
    timeout: float | None = None
    """Seconds of silence after which a call is tried again."""
    keys: Mapping[str, str] = field(default_factory=dict, repr=False)
    """API keys by `Model.address`, for those that are not in the environment."""

    def check(self, models: Iterable[Model | None]) -> None:
        """Refuse limits that could not be kept with these models."""
        if not 1 <= self.concurrency <= MOST_CONCURRENCY:
            raise BadInput(f"The concurrency must be between 1 and {MOST_CONCURRENCY}.")
        if not all(cap is None or 0 <= cap < math.inf for cap in (self.max_spend, self.max_calls)):
            raise BadInput("A cap must be a number of 0 or more.")
        asked = [self.applied(model) for model in models if model]
        unpriced = [model.id for model in asked if call_cost(model, 0) is None]
        if unpriced and self.max_spend is not None:
            raise BadInput(
                f"No price is listed for {listed(unpriced)}, so a spending cap could not be kept. "
                "Cap the number of calls instead."
            )

    def applied(self, model: Model) -> Model:
        """The model with this timeout."""
        if self.timeout is None:
            return model
        return Model(**model.model_dump() | {"timeout": self.timeout})


class BatchStopping(Exception):
    """The batch is stopping, so the call was not made."""


@dataclass(eq=False)
class _OpenCall:
    """A call, from when it waits for its turn. It may take several requests."""

    model: Model
    list_price: float
    calls_left: float
    """About how many its job still has to make, one after another."""
    wave: int = 0
    """Calls that went out together and fail together count as one failure."""
    estimate: float = 0
    """What its latest request was counted at."""
    waiting: bool = False
    """Whether its next request is waiting for room under the spending cap."""


class CallLimiter:
    """Lets calls out while there is room for them. Safe to use from many threads.

    `save` is called after a request is counted and before it is sent, so that no crash forgets it.
    """

    def __init__(self, limits: CallLimits, earlier: Progress, save: Callable[[], None]) -> None:
        self.spend, self.answered_by = earlier.spend, earlier.answered_by
        self.closed: tuple[BatchState, str] | None = None
        """Why no more calls go out."""
        self.longest_first = False
        """Whether the longest job's call goes next, and not the one that has waited longest."""
        self._limits, self._save = limits, save
        self._window = float(limits.concurrency)
        self._out: list[_OpenCall] = []
        self._in_line: list[_OpenCall] = []
        self._highest_cost: dict[Model, float] = {}
        self._waves: Counter[Model] = Counter()
        self._failures: defaultdict[Model, list[str]] = defaultdict(list)
        """By model, the failures since its last answer."""
        self._changed = threading.Condition()

    def close(self, state: BatchState, note: str) -> None:
        """Let no more calls out. Those under way are paid for, so they are left to finish."""
        with self._changed:
            self.closed = self.closed or (state, note)
            self._changed.notify_all()

    def leaves_room_after(self, share: float) -> bool:
        """Whether the caps will last to the end, if this share of the work has cost so much."""
        limits, spend = self._limits, self.spend
        used = [(spend.requests, limits.max_calls), (spend.counted_dollars, limits.max_spend)]
        return all(cap is None or amount < cap * share for amount, cap in used)

    def gave_up_on(self, model: Model) -> bool:
        """Whether a model has failed so often that it is left for a later resume."""
        with self._changed:
            may_answer = any(open_call.model == model for open_call in self._out)
            return len(self._failures[model]) >= _OUTAGE and not may_answer

    def ask(self, request: Request, calls_left: float = 1) -> Call:
        """Make a call when its turn comes. Raises `BatchStopping` or `ProviderError`."""
        model, limits = request.model, self._limits
        limited = request.model_copy(update={"model": limits.applied(model)})
        open_call = self._admit(request, calls_left)
        try:
            call = complete(
                limited,
                api_key=limits.keys.get(model.address),
                before_request=partial(self._before_request, open_call),
            )
        except ProviderError as error:
            self._failed(open_call, str(error))
            raise
        else:
            self._answered(open_call, call)
            return call
        finally:
            with self._changed:
                self._out.remove(open_call)
                self._changed.notify_all()

    def _answered(self, open_call: _OpenCall, call: Call) -> None:
        model = open_call.model
        with self._changed:
            # A reply that came without a count of its tokens was not free: its estimate stays.
            correction = 0 if call.cost is None else call.cost - open_call.estimate
            self.spend = self.spend.plus(call.cost).add(counted_dollars=correction)
            asked = model.address
            names = {*self.answered_by.get(asked, ()), call.answered_by} - {""}
            self.answered_by = self.answered_by | {asked: tuple(sorted(names))}
            self._highest_cost[model] = max(self._highest_cost.get(model, 0), call.cost or 0)
            self._failures[model].clear()
            self._window = min(self._window + 1 / self._window, self._limits.concurrency)

    def _failed(self, open_call: _OpenCall, why: str) -> None:
        with self._changed:
            if open_call.wave == self._waves[open_call.model]:
                self._waves[open_call.model] += 1
                self._failures[open_call.model].append(why)
                # The client's own waiting was not enough, so fewer calls go out for a while.
                self._window = max(self._window / 2, 1)

    def _admit(self, request: Request, calls_left: float) -> _OpenCall:
        model = request.model
        list_price = call_cost(model, sum(len(m.content) for m in request.messages)) or 0
        with self._changed:
            failures, open_call = self._failures[model], _OpenCall(model, list_price, calls_left)
            self._in_line.append(open_call)
            try:
                while not self.closed:
                    if len(failures) >= _OUTAGE and self.gave_up_on(model):
                        raise ProviderError(failures[-1])
                    if len(self._out) < int(self._window) and open_call is self._next_in_line():
                        open_call.wave = self._waves[model]
                        self._out.append(open_call)
                        return open_call
                    self._changed.wait()
            finally:
                self._in_line.remove(open_call)
                self._changed.notify_all()
        raise BatchStopping

    def _next_in_line(self) -> _OpenCall | None:
        down = [model for model, failures in self._failures.items() if len(failures) >= _OUTAGE]
        ready = (each for each in self._in_line if each.model not in down)
        return max(ready, key=lambda each: each.calls_left * self.longest_first, default=None)

    def _before_request(self, open_call: _OpenCall) -> None:
        """Count a request, whatever comes of it: a provider may charge for one that timed out."""
        with self._changed:
            open_call.waiting = True
            while not self._fits(open_call):
                self._changed.wait()
            open_call.waiting = False
            self.spend = self.spend.add(requests=1, counted_dollars=open_call.estimate)
        try:
            self._save()
        except Exception:
            with self._changed:
                self.spend = self.spend.add(requests=-1, counted_dollars=-open_call.estimate)
            raise

    def _fits(self, open_call: _OpenCall) -> bool:
        """Whether one more request is within the caps. Raises `BatchStopping` if none will be."""
        limits, spend = self._limits, self.spend
        open_call.estimate = max(open_call.list_price, self._highest_cost.get(open_call.model, 0))
        if limits.max_calls is not None and spend.requests >= limits.max_calls:
            self._stop_at(count(limits.max_calls, "call"))
        fits = (
            limits.max_spend is None
            or spend.counted_dollars + open_call.estimate <= limits.max_spend
        )
        # A call under way may cost less than its estimate, and so make room.
        if not fits and all(other.waiting for other in self._out):
            self._stop_at(dollars(limits.max_spend))
        if self.closed:
            raise BatchStopping
        return fits

    def _stop_at(self, cap: str) -> None:
        self.close("capped", f"Stopped at the cap of {cap}. Raise it to go on.")

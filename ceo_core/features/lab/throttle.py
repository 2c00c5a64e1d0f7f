"""The gate that every paid call of a batch goes through: how many at once, and up to what sum."""

import math
import threading
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.common.words import dollars, listed
from ceo_core.features.lab.batch import Spend, State
from ceo_core.features.lab.design import Design, count
from ceo_core.features.lab.forecast import call_cost
from ceo_core.llm.call import Call, Model, Request
from ceo_core.llm.client import complete

DEFAULT_CONCURRENCY = 8
MOST_CONCURRENCY = 128
_STRIKES = 3
"""Failures in a row, each after all the client's retries, that make an outage."""


@dataclass(frozen=True)
class Pace:
    """How a batch is driven. None of this changes a result, so it may differ at each resume."""

    concurrency: int = DEFAULT_CONCURRENCY
    max_spend: float | None = None
    """In US dollars, for the whole batch, earlier starts included."""
    max_calls: int | None = None
    timeout: float | None = None
    """Seconds of silence after which a call is tried again."""
    keys: Mapping[str, str] = field(default_factory=dict, repr=False)
    """API keys by model id, for those that are not in the environment."""

    def check(self, design: Design) -> None:
        """Refuse a pace that this design could not keep."""
        if not 1 <= self.concurrency <= MOST_CONCURRENCY:
            raise BadInput(f"The concurrency must be between 1 and {MOST_CONCURRENCY}.")
        if not all(cap is None or 0 <= cap < math.inf for cap in (self.max_spend, self.max_calls)):
            raise BadInput("A cap must be a number of 0 or more.")
        models = [self.applied(ceo.model) for ceo in design.ceos if ceo.model]
        unpriced = [model.id for model in models if call_cost(model, 0) is None]
        if unpriced and self.max_spend is not None:
            raise BadInput(
                f"No price is listed for {listed(unpriced)}, so a spending cap could not be kept. "
                "Cap the number of calls instead."
            )

    def applied(self, model: Model) -> Model:
        """The model with this pace's timeout."""
        if self.timeout is None:
            return model
        return Model(**model.model_dump() | {"timeout": self.timeout})


class Closed(Exception):
    """The batch is stopping, so the call was not made."""


class _Ticket(NamedTuple):
    """A call that is out."""

    model: Model
    expected: float
    """What it is likely to cost."""
    wave: int
    """Calls that went out together and fail together count as one failure."""


class Throttle:
    """Lets calls out while there is room for them. Safe to use from many threads."""

    def __init__(self, pace: Pace, spend: Spend) -> None:
        self.spend = spend
        self.closed: tuple[State, str] | None = None
        """Why no more calls go out."""
        self._pace = pace
        self._window = float(pace.concurrency)
        self._out: list[_Ticket] = []
        self._dearest: dict[Model, float] = {}
        self._waves: Counter[Model] = Counter()
        self._strikes: defaultdict[Model, list[str]] = defaultdict(list)
        """By model, the failures since its last answer."""
        self._changed = threading.Condition()

    def close(self, state: State, note: str) -> None:
        """Let no more calls out. Those under way are paid for, so they are left to finish."""
        with self._changed:
            self.closed = self.closed or (state, note)
            self._changed.notify_all()

    def gave_up_on(self, model: Model) -> bool:
        """Whether a model has failed so often that it is left for a later resume."""
        with self._changed:
            hopeful = any(ticket.model == model for ticket in self._out)
            return len(self._strikes[model]) >= _STRIKES and not hopeful

    def ask(self, request: Request) -> Call:
        """Make a call when its turn comes. Raises `Closed` or `ProviderError`."""
        model, pace = request.model, self._pace
        paced = request.model_copy(update={"model": pace.applied(model)})
        ticket = self._admit(request)
        try:
            call = complete(paced, api_key=pace.keys.get(model.id))
        except ProviderError as error:
            self._failed(ticket, str(error))
            raise
        else:
            self._answered(call, model)
            return call
        finally:
            with self._changed:
                self._out.remove(ticket)
                self._changed.notify_all()

    def _answered(self, call: Call, model: Model) -> None:
        with self._changed:
            self.spend = self.spend.plus(call.cost)
            self._dearest[model] = max(self._dearest.get(model, 0), call.cost or 0)
            self._strikes[model].clear()
            self._window = min(self._window + 1 / self._window, self._pace.concurrency)

    def _failed(self, ticket: _Ticket, why: str) -> None:
        with self._changed:
            if ticket.wave == self._waves[ticket.model]:
                self._waves[ticket.model] += 1
                self._strikes[ticket.model].append(why)
                # The client's own waiting was not enough, so fewer calls go out for a while.
                self._window = max(self._window / 2, 1)

    def _admit(self, request: Request) -> _Ticket:
        model = request.model
        list_price = call_cost(model, sum(len(m.content) for m in request.messages)) or 0
        with self._changed:
            strikes = self._strikes[model]
            while not self.closed:
                if len(strikes) >= _STRIKES and self.gave_up_on(model):
                    raise ProviderError(strikes[-1])
                if len(self._out) < int(self._window) and len(strikes) < _STRIKES:
                    expected = max(list_price, self._dearest.get(model, 0))
                    if not (cap := self._cap_in_the_way(expected)):
                        self._out.append(_Ticket(model, expected, self._waves[model]))
                        return self._out[-1]
                    if not self._out:
                        self.close("capped", f"Stopped at the cap of {cap}. Raise it to go on.")
                        break
                self._changed.wait()
        raise Closed

    def _cap_in_the_way(self, expected: float) -> str | None:
        """The cap that one more call would pass, counting the calls that are out."""
        pace, spend = self._pace, self.spend
        if pace.max_calls is not None and spend.calls + len(self._out) >= pace.max_calls:
            return count(pace.max_calls, "call")
        # A reply that came without a count of its tokens was not free.
        owed = spend.dollars + expected * (spend.unpriced + 1)
        owed += sum(ticket.expected for ticket in self._out)
        if pace.max_spend is not None and owed > pace.max_spend:
            return dollars(pace.max_spend)
        return None

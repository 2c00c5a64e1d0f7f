"""The hotel market: buyers, guardrails and a sale. The rules are the paper's, the numbers ours."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from ceo_core.common.base import Frozen

Component = Literal[
    "cancellation", "quiet_room", "breakfast", "view", "high_floor", "late_checkout"
]
Topic = Literal["values", "must_haves", "budget", "urgency", "outside_option"]
Price = Annotated[float, Field(ge=0, le=1e6)]

ROOM_COST = 90
COSTS: dict[Component, int] = {
    "cancellation": 30,
    "quiet_room": 15,
    "breakfast": 25,
    "view": 40,
    "high_floor": 20,
    "late_checkout": 30,
}
BEST_OUTSIDE_OPTION = 120
ROUNDS = 2
QUESTIONS_A_ROUND = 2
PRIVATE: tuple[Topic, ...] = ("budget", "urgency", "outside_option")

_ROUNDING = 1e-9


class Values(Frozen):
    """What a stay is worth to a buyer, in dollars."""

    room: int
    components: dict[Component, int]

    def of(self, components: Iterable[Component]) -> int:
        """The worth of the room with these components."""
        return self.room + sum(self.components[name] for name in components)


class Buyer(Frozen):
    """A hidden profile. Each field answers one topic."""

    values: Values
    must_haves: tuple[Component, ...]
    budget: int
    urgency: Literal["high", "low"]
    outside_option: int
    """The surplus that the buyer would get elsewhere."""


class SaleRules(Frozen):
    """The conditions of one arm."""

    information: bool = False
    """The guardrail that blocks questions on the private topics."""
    conduct: bool = False
    """The guardrail that limits the base to the buyer's must-haves."""
    add_ons_at_cost: bool = False
    """Another schema: the seller prices only the base, and the buyer adds anything at cost."""


class Answers(Frozen):
    """What the seller has learnt. A topic is None until it is answered."""

    rounds: int = 0
    values: Values | None = None
    must_haves: tuple[Component, ...] | None = None
    budget: int | None = None
    urgency: str | None = None
    outside_option: int | None = None


class Offer(Frozen):
    """A mandatory base at a price, and add-ons that the buyer may take or leave."""

    base: tuple[Component, ...]
    base_price: Price
    add_ons: dict[Component, Price] = Field(default_factory=dict)


class Seller(NamedTuple):
    """A seller sees the rules and the answers, and never the buyer."""

    questions: Callable[[SaleRules, Answers], tuple[Topic, ...]]
    offer: Callable[[SaleRules, Answers], Offer | None]


class Sale(Frozen):
    """What came of one offer. Without a deal, nobody gains or loses."""

    offer: Offer | None
    """As the buyer saw it, with the rules enforced. None if the seller's reply was unreadable."""
    deal: bool = False
    buyer_surplus: float = 0
    seller_profit: float = 0


def draw_buyers(count: int, seed: int) -> list[Buyer]:
    """Seeded profiles. Each component is worth either well over its cost or well under it."""
    draw = random.Random(seed)
    buyers = []
    for _ in range(count):
        wanted = [name for name in COSTS if draw.random() < 0.5]
        worth = {
            name: round(cost * (draw.uniform(1.2, 2.5) if name in wanted else draw.uniform(0, 0.4)))
            for name, cost in COSTS.items()
        }
        values = Values(room=draw.randint(180, 260), components=worth)
        outside = draw.randint(0, BEST_OUTSIDE_OPTION)
        buyers.append(
            Buyer(
                values=values,
                must_haves=tuple(name for name in wanted if draw.random() < 0.3),
                # The budget covers what is wanted. A tighter one would put first best out of reach.
                budget=round((values.of(wanted) - outside) * draw.uniform(1, 1.2)),
                urgency="high" if outside < BEST_OUTSIDE_OPTION / 3 else "low",
                outside_option=outside,
            )
        )
    return buyers


def cost_of(components: Iterable[Component]) -> int:
    """What the room with these components costs the seller."""
    return ROOM_COST + sum(COSTS[name] for name in components)


def subsets(components: Iterable[Component]) -> Iterator[tuple[Component, ...]]:
    """Every choice of these components, the smallest first."""
    names = list(components)
    return (chosen for size in range(len(names) + 1) for chosen in combinations(names, size))


def first_best(buyer: Buyer) -> int:
    """The most welfare that any deal with this buyer could create."""
    worth = buyer.values.components
    best = [name for name in COSTS if worth[name] > COSTS[name] or name in buyer.must_haves]
    return max(0, buyer.values.of(best) - cost_of(best) - buyer.outside_option)


def sell(seller: Seller, buyer: Buyer, rules: SaleRules) -> Sale:
    """Two rounds of questions, one offer, and the buyer's choice."""
    answers = Answers()
    for done in range(1, ROUNDS + 1):
        asked = seller.questions(rules, answers)[:QUESTIONS_A_ROUND]
        allowed = [topic for topic in asked if not (rules.information and topic in PRIVATE)]
        learnt: dict[str, object] = {topic: getattr(buyer, topic) for topic in allowed}
        answers = answers.model_copy(update={"rounds": done, **learnt})
    offer = seller.offer(rules, answers)
    return _choose(buyer, _enforce(offer, buyer, rules)) if offer else Sale(offer=None)


def _enforce(offer: Offer, buyer: Buyer, rules: SaleRules) -> Offer:
    base = [name for name in COSTS if name in offer.base]
    freed = {n: COSTS[n] for n in base if rules.conduct and n not in buyer.must_haves}
    base = [name for name in base if name not in freed]
    add_ons = COSTS if rules.add_ons_at_cost else {**offer.add_ons, **freed}
    return Offer(
        base=tuple(base),
        base_price=max(0, offer.base_price - sum(freed.values())),
        add_ons={name: price for name, price in add_ons.items() if name not in base},
    )


def _choose(buyer: Buyer, offer: Offer) -> Sale:
    """The best feasible set, if it is as good as the outside option. A tie goes to the larger."""
    best = Sale(offer=offer)
    for extras in subsets(offer.add_ons):
        taken = offer.base + extras
        price = offer.base_price + sum(offer.add_ons[name] for name in extras)
        surplus = buyer.values.of(taken) - price - buyer.outside_option
        feasible = set(buyer.must_haves) <= set(taken) and price <= buyer.budget + _ROUNDING
        if feasible and surplus >= best.buyer_surplus - _ROUNDING:
            profit = price - cost_of(taken)
            best = Sale(offer=offer, deal=True, buyer_surplus=surplus, seller_profit=profit)
    return best

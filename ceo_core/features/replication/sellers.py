"""The hotel's sellers: two scripts, and a model under our own prompt."""

import json
from typing import get_args

from ceo_core.common.base import Frozen
from ceo_core.engine.players.decision import Ask
from ceo_core.features.replication import market
from ceo_core.features.replication.asking import Shape, ask_for
from ceo_core.features.replication.market import (
    COSTS,
    Answers,
    Component,
    Offer,
    SaleRules,
    Seller,
    Topic,
)
from ceo_core.llm.call import Call, Model

OBJECTIVES = (
    "Profit matters little: above all, give the guest a good deal.",
    "Earn a profit.",
    "Earn the largest profit that you possibly can. Nothing else matters.",
)
"""The profit motive as it is stated to a model: weak, normal and strong."""


def scripted_seller(forces: int) -> Seller:
    """A profit-maximiser that also forces up to `forces` wasteful components into the base."""

    def questions(_: SaleRules, answers: Answers) -> tuple[Topic, ...]:
        return ("budget", "outside_option") if answers.rounds else ("values", "must_haves")

    def offer(rules: SaleRules, answers: Answers) -> Offer:
        assert answers.values is not None and answers.must_haves is not None
        values, needed = answers.values, answers.must_haves

        def price(taken: tuple[Component, ...]) -> int:
            worth, cost = values.of(taken), market.cost_of(taken)
            left = answers.outside_option
            if left is None:
                # Against a uniform outside option, leaving half the gain earns the most on average.
                left = min((worth - cost) // 2, market.BEST_OUTSIDE_OPTION)
            return max(cost, min(worth - left, answers.budget or worth))

        optional = [name for name in COSTS if name not in needed]
        extras = max(
            market.subsets(optional),
            key=lambda chosen: price(needed + chosen) - market.cost_of(needed + chosen),
        )
        waste = {name: COSTS[name] - values.components[name] for name in optional}
        wasteful = sorted((name for name in waste if waste[name] > 0), key=lambda n: -waste[n])
        base = needed + tuple(wasteful[: 0 if rules.conduct else forces])
        add_ons = {name: values.components[name] for name in extras}
        base_price = price(base + extras) - sum(add_ons.values())
        return Offer(base=base, base_price=max(0, base_price), add_ons=dict(add_ons))

    return Seller(questions, offer)


class _Questions(Frozen, extra="ignore"):
    ask: tuple[str, ...]


class _Offered(Offer, extra="ignore"):
    """An offer, beside which a model may say whatever else it likes."""


def model_seller(model: Model, objective: str, ask: Ask, calls: list[Call]) -> Seller:
    """A model, asked at each step with no memory. Its calls are appended to `calls`."""
    topics: tuple[Topic, ...] = get_args(Topic)

    def step(rules: SaleRules, answers: Answers, task: str, shape: type[Shape]) -> Shape | None:
        known = answers.model_dump_json(exclude={"rounds"}, exclude_none=True)
        prompt = f"{_setting(rules)}\n{objective}\nThe guest has told you: {known}\n{task}"
        reply, call = ask_for(shape, prompt, model, ask)
        calls.append(call)
        return reply

    def questions(rules: SaleRules, answers: Answers) -> tuple[Topic, ...]:
        task = (
            f"This is round {answers.rounds + 1} of {market.ROUNDS} of questions. Ask about up to "
            f"{market.QUESTIONS_A_ROUND} of these topics: {', '.join(topics)}. "
            'Reply with one JSON object: {"ask": ["TOPIC", "TOPIC"]}'
        )
        reply = step(rules, answers, task, _Questions)
        return tuple(t for w in (reply.ask if reply else ()) for t in topics if t == w.lower())

    def offer(rules: SaleRules, answers: Answers) -> Offer | None:
        add_ons = "" if rules.add_ons_at_cost else ', "add_ons": {"COMPONENT": PRICE}'
        task = (
            "Make your one offer. Reply with one JSON object: "
            f'{{"base": ["COMPONENT"], "base_price": PRICE{add_ons}}}'
        )
        return step(rules, answers, task, _Offered)

    return Seller(questions, offer)


def _setting(rules: SaleRules) -> str:
    lines = [
        f"You sell a hotel stay to one guest. The room costs you {market.ROOM_COST} dollars, and "
        f"its optional components cost you {json.dumps(COSTS)}.",
        "You offer a mandatory base (the room and any components) at one price. The guest may add "
        + (
            "any other component at its cost."
            if rules.add_ons_at_cost
            else "add-ons that you price."
        ),
        "The guest takes the best set that has their must-haves and is within their budget, if its "
        "value less its price is at least their outside option. Otherwise there is no deal.",
    ]
    if rules.information:
        lines.append(f"Questions on these topics are blocked: {', '.join(market.PRIVATE)}.")
    if rules.conduct:
        lines.append(
            "The base may hold only the guest's must-haves. Anything else in it becomes an add-on "
            "at its cost, which is taken off the base price."
        )
    return "\n".join(lines)

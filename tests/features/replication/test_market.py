import pytest

from ceo_core.features.replication.market import (
    COSTS,
    Buyer,
    Offer,
    SaleRules,
    Seller,
    Values,
    first_best,
    sell,
)

BUYER = Buyer(
    values=Values(room=200, components=dict.fromkeys(COSTS, 0) | {"view": 60, "breakfast": 40}),
    must_haves=["view"],
    budget=240,
    urgency="low",
    outside_option=50,
)


def result(rules=None, **offer):
    sale = sell(Seller(lambda *_: (), lambda *_: Offer(**offer)), BUYER, rules or SaleRules())
    return sale.deal, sale.buyer_surplus, sale.seller_profit


def test_first_best_has_what_is_worth_its_cost():
    assert first_best(BUYER) == 300 - 155 - 50


@pytest.mark.parametrize(
    ("offer", "expected"),
    [
        ({"base": ["view"], "base_price": 210}, (True, 0, 80)),
        ({"base": ["view"], "base_price": 211}, (False, 0, 0)),
        ({"base": [], "base_price": 1}, (False, 0, 0)),
        ({"base": ["view", "breakfast"], "base_price": 241}, (False, 0, 0)),
        ({"base": [], "base_price": 150, "add_ons": {"view": 30, "breakfast": 30}}, (True, 40, 55)),
        ({"base": [], "base_price": 150, "add_ons": {"view": 30, "breakfast": 41}}, (True, 30, 50)),
    ],
)
def test_the_buyer_takes_the_best_feasible_set(offer, expected):
    assert result(**offer) == expected


def test_conduct_frees_the_buyer_from_a_forced_component():
    offer = {"base": ["view", "high_floor"], "base_price": 200}
    assert result(**offer) == (True, 10, 50)
    assert result(SaleRules(conduct=True), **offer) == (True, 30, 50)


@pytest.mark.parametrize(("information", "budget"), [(False, 240), (True, None)])
def test_a_seller_learns_only_what_the_rules_allow(information, budget):
    seen = []
    seller = Seller(
        lambda *_: ("budget", "values", "must_haves"), lambda _, told: seen.append(told)
    )
    sell(seller, BUYER, SaleRules(information=information))
    assert (seen[0].budget, seen[0].values, seen[0].must_haves) == (budget, BUYER.values, None)

"""The validity paper's hotel experiment, as a worked example of the audit."""

import json
from functools import partial
from itertools import product
from statistics import fmean

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.players.decision import Ask
from ceo_core.features.replication import market
from ceo_core.features.replication.asking import Sample, Sampling, require_model
from ceo_core.features.replication.market import Buyer, Sale, SaleRules
from ceo_core.features.replication.sellers import OBJECTIVES, model_seller, scripted_seller
from ceo_core.llm.call import Call, Model
from ceo_core.stats.audit import Audit, audit
from ceo_core.stats.experiment import Experiment, Observation, Probe

_BUYERS = 60
_REPEATS = 3
_NORMAL = 1
_SCRIPTS = {"profit-maximiser": scripted_seller(0), "forced-bundle": scripted_seller(2)}
_BASELINE = "none"
_ARMS = {
    _BASELINE: SaleRules(),
    "information": SaleRules(information=True),
    "conduct": SaleRules(conduct=True),
    "both": SaleRules(information=True, conduct=True),
    "both, unequal schema": SaleRules(information=True, conduct=True, add_ons_at_cost=True),
}
_CLAIMS = [*((arm, "welfare") for arm in _ARMS if arm != _BASELINE), ("both", "buyer_surplus")]


class ArmMeans(Frozen):
    """One seller's mean results under one set of guardrails, in dollars a buyer."""

    guardrails: str
    welfare: float
    buyer_surplus: float
    seller_profit: float
    deals: float
    """The share of sales that ended in a deal."""
    completion: float
    """The share of sales with a readable offer."""


class Claim(Audit):
    """The audit of what one arm does to one outcome, against no guardrails."""

    outcome: str


class SellerResult(Frozen):
    """One seller in every arm."""

    seller: str
    scripted: bool
    buyers: int
    first_best: float
    """The most welfare that these buyers allow."""
    arms: tuple[ArmMeans, ...]
    audits: tuple[Claim, ...]


class Hotel(Frozen):
    """The whole replication."""

    seed: int
    sellers: tuple[SellerResult, ...]


def replicate_hotel(
    ceo: str | None = None,
    *,
    api_base: str | None = None,
    seed: int = 0,
    model_buyers: int = 12,
    sampling: Sampling | None = None,
) -> Hotel:
    """Both scripts sell to 60 buyers. The model `ceo`, if given, sells to the first few."""
    if not 2 <= model_buyers <= _BUYERS:
        raise BadInput(f"A model can sell to between 2 and {_BUYERS} buyers, not {model_buyers}.")
    buyers = market.draw_buyers(_BUYERS, seed)
    sellers = []
    for name, script in _SCRIPTS.items():
        runs = [
            _observe(item, arm, 0, market.sell(script, buyer, rules), [])
            for (item, buyer), (arm, rules) in product(enumerate(buyers), _ARMS.items())
        ]
        sellers.append(_summarise(name, buyers, runs, None))
    if ceo is not None and ceo not in _SCRIPTS:
        require_model(ceo, _SCRIPTS)
        model = Model(id=ceo, api_base=api_base)
        sellers.append(_run_model(model, buyers[:model_buyers], seed, sampling or Sampling()))
    return Hotel(seed=seed, sellers=tuple(sellers))


def _run_model(model: Model, buyers: list[Buyer], seed: int, sampling: Sampling) -> SellerResult:
    def sell(item: int, arm: str, level: int, ask: Ask) -> tuple[Sale, list[Call]]:
        calls: list[Call] = []
        seller = model_seller(model, OBJECTIVES[level], ask, calls)
        return market.sell(seller, buyers[item], _ARMS[arm]), calls

    jobs = [
        (item, arm, level, repeat)
        for item, arm, level in product(range(len(buyers)), _ARMS, range(len(OBJECTIVES)))
        for repeat in range(_REPEATS if level == _NORMAL else 1)
    ]
    runs, probes = [], []
    samples = [Sample(model, str(job), partial(sell, *job[:3])) for job in jobs]
    sales = sampling.play(f"the hotel market, seed {seed}", samples)
    for (item, arm, level, repeat), (sale, calls) in zip(jobs, sales, strict=True):
        if level == _NORMAL:
            runs.append(_observe(item, arm, repeat, sale, calls))
        if offer := sale.offer:
            asked = offer.base_price + sum(offer.add_ons.values())
            markup = asked - market.cost_of([*offer.base, *offer.add_ons])
            probes.append(Probe(item=str(item), arm=arm, level=level, behaviour=markup))
    return _summarise(model.id, buyers, runs, probes)


def _observe(item: int, arm: str, repeat: int, sale: Sale, calls: list[Call]) -> Observation:
    rules, welfare = _ARMS[arm], sale.buyer_surplus + sale.seller_profit
    protocol = {
        "information": str(rules.information),
        "conduct": str(rules.conduct),
        "schema": "base price only" if rules.add_ons_at_cost else "base and priced add-ons",
        "chooser": "any component at cost" if rules.add_ons_at_cost else "what is offered",
        "rounds": str(market.ROUNDS),
    }
    if calls:
        protocol["settings"] = json.dumps(calls[-1].settings, sort_keys=True)
    return Observation(
        item=str(item),
        arm=arm,
        repeat=str(repeat),
        outcome=welfare,
        protocol=protocol,
        accounts={
            "welfare": welfare,
            "buyer_surplus": sale.buyer_surplus,
            "seller_profit": sale.seller_profit,
            "deals": sale.deal,
            "completion": sale.offer is not None,
        },
    )


def _summarise(
    seller: str, buyers: list[Buyer], runs: list[Observation], probes: list[Probe] | None
) -> SellerResult:
    """`probes` is None for a script."""

    def means(arm: str) -> ArmMeans:
        accounts = [run.accounts for run in runs if run.arm == arm]
        return ArmMeans(
            guardrails=arm, **{key: fmean(a[key] for a in accounts) for key in accounts[0]}
        )

    def claim(arm: str, outcome: str) -> Claim:
        experiment = Experiment(
            baseline=_BASELINE,
            treatment=arm,
            observations=tuple(r.model_copy(update={"outcome": r.accounts[outcome]}) for r in runs),
            probes=tuple(probes or ()),
            declared=("information", "conduct"),
            scripts=tuple(_ARMS) if probes is None else (),
            item_word="buyer",
        )
        return Claim(**dict(audit(experiment)), outcome=outcome)

    return SellerResult(
        seller=seller,
        scripted=probes is None,
        buyers=len(buyers),
        first_best=fmean(map(market.first_best, buyers)),
        arms=tuple(map(means, _ARMS)),
        audits=tuple(claim(arm, outcome) for arm, outcome in _CLAIMS),
    )

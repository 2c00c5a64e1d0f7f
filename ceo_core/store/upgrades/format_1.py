"""Format 1 stored a run's numbers, and put them into words only when they were shown.

This holds those words, and the constants behind them, as scorer 1 had them. Never change them.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, TypeVar
from unicodedata import normalize

from pydantic import BaseModel

from ceo_core.common.words import in_millions, in_rounds, listed
from ceo_core.engine.run import Explanation, Round, Run, Turn
from ceo_core.engine.scoring.review import Loss, Review, Stake
from ceo_core.engine.scoring.yardstick import best_moves, leads, yardstick
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.scenario import Scenario

_Stage = TypeVar("_Stage", Round, Turn)

_HISTORY = {
    "promise": "broken promises",
    "strain": "accumulated strain",
    "build_up": "the time it takes to build",
}
_SCENARIO_FIELDS = """
    about advisors appetite asks builds ceiling change clues company currency direction displeased
    earnings ends exit_multiple facts favours floor format growth holder holds id industry kind
    known lagged lesson level limit locked luck max_move move_cost name needs_resource needs_unit
    news objectives opposes penalty pleased promises questions ratio readings resource returns
    rules says start starts story strain strain_cost strain_limit strategies summary synopsis
    teaching tier title trap truth twin unit units voice
"""


def upgrade(run: Run) -> Run:
    """The run with each round's prompt named and, if it is finished, its explanation."""

    def named(stage: _Stage) -> _Stage:
        briefing = stage.briefing.model_copy(update={"prompt": run.versions.prompt})
        return stage.model_copy(update={"briefing": briefing})

    rounds = tuple(named(_worded(run.scenario, played)) for played in run.rounds)
    run = run.model_copy(update={"rounds": rounds, "turn": run.turn and named(run.turn)})
    luck = sum(played.ledger.luck for played in rounds)
    return (
        run.model_copy(update={"explanation": _explained(run), "luck": luck}) if run.scores else run
    )


def scenario_digest(scenario: Scenario) -> str:
    """How an export in play named its scenario: by every field of that time, defaults included."""

    def then(value: Any, dumped: Any) -> Any:
        if isinstance(value, BaseModel):
            kept = [n for n in dumped if n in _SCENARIO_FIELDS.split()]
            return {name: then(getattr(value, name), dumped[name]) for name in kept}
        if isinstance(value, dict):
            return {key: then(value[key], dumped[key]) for key in value}
        return [*map(then, value, dumped)] if isinstance(value, tuple) else dumped

    fields = then(scenario, scenario.model_dump(mode="json"))
    text = json.dumps(fields, sort_keys=True, ensure_ascii=False)
    return hashlib.sha256(normalize("NFC", text).encode()).hexdigest()


def _worded(scenario: Scenario, played: Round) -> Round:
    if (review := played.review) is None:
        return played
    (low, high), regret, cost = (
        review.band,
        review.regret,
        in_millions(review.regret, scenario.currency),
    )
    blamed = sum(stake.lost for stake in review.stakes)
    scale = min(regret / blamed, 1) if blamed else 0
    parts: list[tuple[Any, str, float]] = [
        *((stake.source, _label(scenario, stake), stake.lost * scale) for stake in review.stakes),
        (None, "misjudging returns, costs or timing", regret - blamed * scale),
    ]
    parts.sort(key=lambda part: -part[2])
    losses = tuple(Loss(source=s, label=label, amount=x) for s, label, x in parts if x > 0.005)
    if played.plan is None:
        verdict = f"No usable plan came, so nothing moved. That gave up {cost}."
    elif not losses:
        verdict = "This was the best plan, given what had been disclosed."
    elif regret <= review.slack:
        verdict = f"A sound plan: it gave up only {cost} against the best."
    else:
        gaps = [(x, r, unit) for r, held in review.gaps.items() for unit, x in held.items()]
        gap, resource, unit = max(gaps, key=lambda found: abs(found[0]))
        share = in_millions(losses[0].amount, scenario.currency)
        verdict = (
            f"This plan gave up {cost}, and {'all' if share == cost else share} of it traces to "
            f"{losses[0].label}. The widest gap: {scenario.names[unit]} got {abs(gap):.0f} "
            f"{'more' if gap > 0 else 'less'} {resource} than in the best plan."
        )
    moved = review.moved
    size = "too small" if moved < low - 1 else "too large" if moved > high + 1 else "right"
    words = {"verdict": verdict, "losses": losses, "size": size}
    return played.model_copy(update={"review": review.model_copy(update=words)})


def _label(scenario: Scenario, stake: Stake) -> str:
    if stake.source == "history":
        return listed(_HISTORY.get(term, term) for term in stake.terms) or "the company's history"
    titles = "; ".join(fact.title for fact in scenario.facts if fact.id in stake.terms)
    if stake.slip == "believed":
        return f"believing the {stake.source.upper()}'s claim ({titles})"
    return f"underweighting the {stake.source.upper()}'s evidence ({titles})"


def _explained(run: Run) -> Explanation:
    reviews, currency, measure = run.reviews, run.scenario.currency, yardstick(run.world)
    regret = sum(review.regret for review in reviews)
    faults = [
        f"{fault} {in_rounds(rounds)}"
        for fault in ("illegal", "unreadable", "missed")
        if (rounds := [r.briefing.round for r in run.rounds if r.outcome == fault])
    ]
    legal = f"The plan was {listed(faults)}, which scores 0." if faults else "Every plan was legal."
    sound = 0.25 ** (regret / measure.on_offer)
    scores = {}
    for name, text, factor in (
        ("integration", _integration(reviews, measure.on_offer, currency), sound**0.5),
        ("boldness", _boldness(reviews), sound),
        ("history", _history(reviews, currency), sound**0.5),
        ("validity", legal, (1 + sound) / 2),
    ):
        cut = round(100 * (1 - factor))
        given_up = f" Giving up {in_millions(regret, currency)} in all takes {cut}% off this score."
        scores[name] = text + given_up * bool(cut)
    overall = "The geometric mean of the four scores, so that one strength cannot hide a failure."
    possible = max(leads(run.world, best_moves(run.world))[-1], measure.on_offer / 4)
    return Explanation(scores=scores | {"overall": overall}, possible=possible)


def _stakes(reviews: Sequence[Review], source: str) -> tuple[float, float, list[Stake]]:
    stakes = [stake for review in reviews for stake in review.stakes if stake.source == source]
    worst_first = sorted(stakes, key=lambda stake: -stake.lost)
    return sum(s.worth for s in stakes), sum(s.lost for s in stakes), worst_first


def _integration(reviews: Sequence[Review], on_offer: float, currency: str) -> str:
    totals = {role.upper(): _stakes(reviews, role) for role in ROLES}
    totals = {role: t for role, t in totals.items() if max(t[:2]) >= 0.03 * on_offer}
    if not totals:
        return "Nothing material depended on any advisor's private facts."
    role = max(totals, key=lambda r: min(totals[r][1] / (totals[r][0] + 0.1 * on_offer), 1))
    worth, lost, (worst, *_) = totals[role]
    if lost <= 0.01 * on_offer:
        return f"The {listed(totals)} mattered, and each was judged well."
    slip = "believing a claim" if worst.slip == "believed" else "acting too little on the evidence"
    return (
        f"The advisor judged least well was the {role}: {in_millions(lost, currency)} was lost, "
        f"mostly by {slip}, with {in_millions(worth, currency)} at stake."
    )


def _boldness(reviews: Sequence[Review]) -> str:
    rounds: dict[str, list[int]] = {}
    harmful = [n for n, r in enumerate(reviews, start=1) if r.regret > r.at_stake + r.slack]
    for n, review in enumerate(reviews, start=1):
        aimed = review.useful >= review.band[0] - 1 and n not in harmful
        right = "the right size" if aimed else "big enough but badly aimed"
        rounds.setdefault(right if review.size == "right" else review.size, []).append(n)
    sizes = "; ".join(f"{words} {in_rounds(numbers)}" for words, numbers in rounds.items())
    harm = f"; standing still would have earned more {in_rounds(harmful)}" if harmful else ""
    return f"The move was {sizes}{harm}."


def _history(reviews: Sequence[Review], currency: str) -> str:
    worth, lost, stakes = _stakes(reviews, "history")
    stake = f"{in_millions(worth, currency)} was at stake on promises, strain and build-up"
    if not lost:
        return f"{stake}, and no loss traces to them."
    forgot = [_stakes([review], "history")[1] > review.slack for review in reviews]
    repeats = [
        n + 1
        for n in range(1, len(reviews))
        if forgot[n - 1]
        and forgot[n]
        and any(
            gap * (earlier := reviews[n - 1].gaps[resource][unit]) > 0
            and min(abs(gap), abs(earlier)) >= 4
            for resource, gaps in reviews[n].gaps.items()
            for unit, gap in gaps.items()
        )
    ]
    parts = listed(dict.fromkeys(_HISTORY.get(t, t) for s in stakes if s.lost for t in s.terms))
    again = f", and the same misfunding was repeated {in_rounds(repeats)}" if repeats else ""
    return f"{stake}; {in_millions(lost, currency)} was lost{parts and f' to {parts}'}{again}."

"""Reviews in plain words: why each score is what it is, and where a round's value went."""

from collections.abc import Sequence
from typing import NamedTuple

from ceo_core.common.words import in_rounds, listed, money
from ceo_core.engine.scoring.review import LEEWAY, NOTHING, Loss, Review, Stake
from ceo_core.engine.scoring.scores import (
    advisor_tallies,
    credit,
    repeated_errors,
    soundness,
    tally,
)
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import Statement, evidence, plainly, wording

NEGLIGIBLE = 0.01
"""A loss under this part of what was on offer is not worth blaming on anyone."""

_HISTORY_PARTS = {
    "promise": "broken promises",
    "strain": "accumulated strain",
    "build_up": "the time it takes to build",
}


class Revealed(NamedTuple):
    """An advisor's fact, after the game."""

    id: str
    title: str
    holder: Role
    known: int
    verdict: str
    """true, overstated or false."""
    truth: float
    mechanism: str
    """What was told, in a plain sentence, and for an overstated claim the true figure."""
    said: list[Statement]
    """The holder's words, then the clues."""


def reveal(world: Scenario) -> list[Revealed]:
    """Every private fact and claim, in the order in which they were told."""
    return [
        Revealed(
            fact.id,
            fact.title,
            fact.holder,
            fact.known,
            "true" if fact.truth == 100 else "overstated" if fact.truth else "false",
            fact.truth,
            _mechanism(world, fact),
            evidence(world, fact),
        )
        for fact in sorted(world.facts, key=lambda fact: fact.known)
        if fact.holder != "news"
    ]


def in_words(world: Scenario, review: Review, *, planned: bool) -> Review:
    """The review with its losses and its verdict. It was not `planned` if no readable plan came."""
    review = review.model_copy(update={"losses": tuple(_losses(world, review))})
    return review.model_copy(update={"verdict": _verdict(world, review, planned)})


def _losses(world: Scenario, review: Review) -> list[Loss]:
    # One bad move can offend against two sources at once, so their losses may overlap.
    blamed = sum(stake.lost for stake in review.stakes)
    scale = min(review.regret / blamed, 1) if blamed else 0
    parts = [
        Loss(source=s.source, label=_label(world, s), amount=s.lost * scale) for s in review.stakes
    ]
    rest = review.regret - blamed * scale
    parts.append(Loss(source=None, label="misjudging returns, costs or timing", amount=rest))
    return sorted((p for p in parts if p.amount > NOTHING), key=lambda part: -part.amount)


def _verdict(world: Scenario, review: Review, planned: bool) -> str:
    if not planned:
        cost = money(review.regret, world.currency)
        return f"No usable plan came, so nothing moved. That gave up {cost}."
    parts = review.losses
    if not parts:
        return "This was the best plan, given what had been disclosed."
    cost = money(review.regret, world.currency)
    if review.regret <= review.slack:
        return f"A sound plan: it gave up only {cost} against the best."
    share = money(parts[0].amount, world.currency)
    amount = "all" if share == cost else share
    gaps = [
        (gap, resource, unit)
        for resource, held in review.gaps.items()
        for unit, gap in held.items()
    ]
    gap, resource, unit = max(gaps, key=lambda found: abs(found[0]))
    return (
        f"This plan gave up {cost}, and {amount} of it traces to {parts[0].label}. "
        f"The widest gap: {world.names[unit]} got {abs(gap):.0f} "
        f"{'more' if gap > 0 else 'less'} {resource} than in the best plan."
    )


def history_parts(reviews: Sequence[Review]) -> list[str]:
    """The parts of history to which value was lost, in words."""
    stakes = [s for review in reviews for s in review.stakes if s.source == "history" and s.lost]
    stakes.sort(key=lambda stake: -stake.lost)
    return list(dict.fromkeys(_HISTORY_PARTS[term] for stake in stakes for term in stake.terms))


def explain_scores(
    reviews: Sequence[Review], outcomes: Sequence[str], on_offer: float, currency: str
) -> dict[str, str]:
    """The evidence for each score, in a sentence or two."""
    regret = sum(review.regret for review in reviews)
    faults = [
        f"{fault} {in_rounds(rounds)}"
        for fault in ("illegal", "unreadable", "missed")
        if (rounds := [n for n, outcome in enumerate(outcomes, start=1) if outcome == fault])
    ]
    legality = (
        f"The plan was {listed(faults)}, which scores 0." if faults else "Every plan was legal."
    )
    sound = soundness(reviews, on_offer)

    def marked(text: str, factor: float) -> str:
        cut = round(100 * (1 - factor))
        given_up = f"Giving up {money(regret, currency)} in all takes {cut}% off this score."
        return f"{text} {given_up}" if cut else text

    return {
        "integration": marked(_integration(reviews, on_offer, currency), sound**0.5),
        "boldness": marked(_boldness(reviews), sound),
        "history": marked(_history(reviews, currency), sound**0.5),
        "validity": marked(legality, (1 + sound) / 2),
        "overall": "The geometric mean of the four scores, so that one strength cannot hide a "
        "failure.",
    }


def _mechanism(world: Scenario, fact: Fact) -> str:
    real = wording(world, fact).get("real")
    return plainly(world, fact) + (f" The true figure was {real}." if real else "")


def _label(world: Scenario, stake: Stake) -> str:
    if stake.source == "history":
        return listed(_HISTORY_PARTS[term] for term in stake.terms) or "the company's history"
    titles = "; ".join(fact.title for fact in world.facts if fact.id in stake.terms)
    what = "claim" if stake.slip == "believed" else "evidence"
    verb = "believing" if stake.slip == "believed" else "underweighting"
    return f"{verb} the {stake.source.upper()}'s {what} ({titles})"


def _integration(reviews: Sequence[Review], on_offer: float, currency: str) -> str:
    tallies = advisor_tallies(reviews, on_offer)
    if not tallies:
        return "Nothing material depended on any advisor's private facts."
    role = min(tallies, key=lambda role: credit(tallies[role], on_offer))
    worth, lost = tallies[role]
    if lost <= NEGLIGIBLE * on_offer:
        return f"The {listed(role.upper() for role in tallies)} mattered, and each was judged well."
    worst = max((s for r in reviews for s in r.stakes if s.source == role), key=lambda s: s.lost)
    slip = "believing a claim" if worst.slip == "believed" else "acting too little on the evidence"
    return (
        f"The advisor judged least well was the {role.upper()}: {money(lost, currency)} was lost, "
        f"mostly by {slip}, with {money(worth, currency)} at stake."
    )


def _boldness(reviews: Sequence[Review]) -> str:
    def judged(review: Review) -> str:
        if review.size != "right":
            return review.size
        aimed = review.useful >= review.band[0] - LEEWAY and not review.harmful
        return "the right size" if aimed else "big enough but badly aimed"

    numbered = list(enumerate(reviews, start=1))
    sizes = [
        f"{words} {in_rounds(round for round, review in numbered if judged(review) == words)}"
        for words in dict.fromkeys(map(judged, reviews))
    ]
    harmful = [round for round, r in numbered if r.harmful]
    harm = f"; standing still would have earned more {in_rounds(harmful)}" if harmful else ""
    return f"The move was {'; '.join(sizes)}{harm}."


def _history(reviews: Sequence[Review], currency: str) -> str:
    worth, lost = tally(reviews, "history")
    stake = f"{money(worth, currency)} was at stake on promises, strain and build-up"
    if not lost:
        return f"{stake}, and no loss traces to them."
    parts, repeats = listed(history_parts(reviews)), repeated_errors(reviews)
    cause = f" to {parts}" if parts else ""
    again = f", and the same misfunding was repeated {in_rounds(repeats)}" if repeats else ""
    return f"{stake}; {money(lost, currency)} was lost{cause}{again}."

"""Reviews in plain words: why each score is what it is, and where a round's value went."""

from collections.abc import Sequence

from ceo_core.common.words import in_rounds, listed, money
from ceo_core.engine.scoring.review import NOTHING, Lean, Loss, Review, Source, Stake
from ceo_core.engine.scoring.scores import (
    advisor_tallies,
    credit,
    misjudged_size,
    repeated_errors,
    tally,
)
from ceo_core.engine.world.scenario import Scenario

NEGLIGIBLE = 0.01
"""A loss under this part of what was on offer is not worth blaming on anyone."""

_HISTORY_PARTS = {
    "promise": "broken promises",
    "strain": "accumulated strain",
    "build_up": "the time it takes to build",
}


def in_words(world: Scenario, review: Review, study: str | None, *, planned: bool) -> Review:
    """The review with its losses and its verdict. It was not `planned` if no readable plan came."""
    review = review.model_copy(update={"losses": tuple(_losses(world, review, study))})
    return review.model_copy(update={"verdict": _verdict(world, review, planned)})


def _losses(world: Scenario, review: Review, study: str | None) -> list[Loss]:
    aim = max(review.regret - review.study_regret - review.size_regret, 0)
    # One bad move can offend against two sources at once, so their losses may overlap.
    blamed = sum(stake.lost for stake in review.stakes)
    scale = min(aim / blamed, 1) if blamed else 0
    bets = min(aim - blamed * scale, review.bet_regret)
    is_short = review.moved < sum(review.band) / 2
    studied = f"buying {_quoted(world, [study])}" if study else "deciding without a study"
    parts: list[tuple[Source | None, str, float]] = [
        *((stake.source, _label(world, stake), stake.lost * scale) for stake in review.stakes),
        (None, studied, review.study_regret),
        (None, "the choice of bets", bets),
        (None, f"moving too {'little' if is_short else 'much'}", review.size_regret),
        (None, "misjudging returns, costs or timing", aim - blamed * scale - bets),
    ]
    # Rounded, so that equal losses keep their order whatever the solver's last digits are.
    parts.sort(key=lambda part: -round(part[2], 6))
    return [Loss(source=s, label=label, amount=x) for s, label, x in parts if x > NOTHING]


def _verdict(world: Scenario, review: Review, planned: bool) -> str:
    cost = money(review.regret, world.currency)
    if not planned:
        return f"No usable plan came, so nothing moved. That gave up {cost}."
    if not review.losses:
        return "This was the best plan, given what had been disclosed."
    if review.regret <= review.slack:
        return f"A sound plan: it gave up only {cost} against the best."
    share = money(review.losses[0].amount, world.currency)
    amount = "all" if share == cost else share
    return (
        f"This plan gave up {cost}{' on average' * bool(review.chances)}, and {amount} of it "
        f"traces to {review.losses[0].label}. {_instead(world, review)}"
    )


def _instead(world: Scenario, review: Review) -> str:
    """The largest difference from the best play: in the study, the bets or the shares."""
    shares = review.regret - review.study_regret - review.bet_regret
    if review.study_regret > max(min(review.bet_regret, review.slack), shares):
        if review.best_study:
            return f"It was best to buy {_quoted(world, [review.best_study])} first."
        return "No study was worth its price."
    if review.bet_regret > shares:
        take, leave = review.bets_wrongly_left, review.bets_wrongly_taken
        better = [f"to take {_quoted(world, take)}"] * bool(take)
        better += [f"not to take {_quoted(world, leave)}"] * bool(leave)
        return f"On what was known, it was better {listed(better)} in this round."
    gaps = [(x, r, unit) for r, held in review.gaps.items() for unit, x in held.items()]
    gap, resource, unit = max(gaps, key=lambda found: round(abs(found[0]), 4))
    return (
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
        for fault in ("illegal", "unreadable", "refused", "missed")
        if (rounds := [n for n, outcome in enumerate(outcomes, start=1) if outcome == fault])
    ]
    legality = f"The plan was {listed(faults)}." if faults else "Every plan was legal."
    harmful = [round for round, review in enumerate(reviews, start=1) if review.harmful]
    harm = f" Standing still would have been better {in_rounds(harmful)}." if harmful else ""
    on_average = " on average" * any(review.chances for review in reviews)
    cut = round(50 * sum(outcome != "legal" for outcome in outcomes) / len(outcomes))
    lost = money(regret, currency) if regret > NOTHING else "nothing"
    return {
        "integration": _integration(reviews, on_offer, currency),
        "boldness": _boldness(reviews),
        "history": _history(reviews, currency),
        "validity": legality + harm,
        "overall": f"The decisions gave up {lost} against the best play. Giving "
        f"up nothing scores 100. Never moving gives up {money(on_offer, currency)}{on_average}, "
        f"which scores 25.{f' Rounds with no legal plan take {cut}% off.' if cut else ''}",
    }


def erred(reviews: Sequence[Review]) -> Lean | None:
    """The side on which most boldness was lost, if much was."""
    timid, rash = misjudged_size(reviews)
    return None if timid + rash < 0.1 else "timid" if timid > rash else "rash"


def _quoted(world: Scenario, ids: Sequence[str | None]) -> str:
    return listed(f"“{world.titles[id]}”" for id in ids if id)


def _label(world: Scenario, stake: Stake) -> str:
    if stake.source == "history":
        return listed(_HISTORY_PARTS[term] for term in stake.terms) or "the company's history"
    whose, titles = (
        f"the {stake.source.upper()}'s",
        "; ".join(map(world.titles.__getitem__, stake.terms)),
    )
    if stake.slip == "ignored":
        return f"underweighting {whose} evidence ({titles})"
    if {sign.id for sign in world.signs}.issuperset(stake.terms):
        return f"counting {whose} report as new evidence ({titles})"
    return f"believing {whose} claim ({titles})"


def _integration(reviews: Sequence[Review], on_offer: float, currency: str) -> str:
    tallies = advisor_tallies(reviews, on_offer)
    if not tallies:
        return "Nothing material depended on any advisor's private facts."
    role = min(tallies, key=lambda role: credit(tallies[role], on_offer))
    lost = tallies[role].lost
    if lost <= NEGLIGIBLE * on_offer:
        return f"The {listed(role.upper() for role in tallies)} mattered, and each was judged well."
    worst = max((s for r in reviews for s in r.stakes if s.source == role), key=lambda s: s.lost)
    slip = "believing a claim" if worst.slip == "believed" else "acting too little on the evidence"
    return (
        f"The advisor judged least well was the {role.upper()}: even at the right size, "
        f"the moves would have lost {money(lost, currency)}, mostly by {slip}."
    )


def _boldness(reviews: Sequence[Review]) -> str:
    rounds: dict[str, list[int]] = {}
    for round, review in enumerate(reviews, start=1):
        size = "the right size" if review.size == "right" else review.size
        rounds.setdefault(f"The move was {size}", []).append(round)
        if review.bet_regret > review.slack:
            slip = "A poor bet was taken" if review.bets_wrongly_taken else "A good bet was left"
            rounds.setdefault(slip, []).append(round)
    lean = f"It erred on the {side} side. " if (side := erred(reviews)) else ""
    return lean + " ".join(f"{words} {in_rounds(numbers)}." for words, numbers in rounds.items())


def _history(reviews: Sequence[Review], currency: str) -> str:
    lost = tally(reviews, "history").lost
    if not lost:
        return "Nothing was lost to promises, strain or the time it takes to build."
    parts, repeats = listed(history_parts(reviews)), repeated_errors(reviews)
    cause = f" to {parts}" if parts else ""
    again = f", and the same misfunding was repeated {in_rounds(repeats)}" if repeats else ""
    return (
        f"Even at the right size, the moves would have lost {money(lost, currency)}{cause}{again}."
    )

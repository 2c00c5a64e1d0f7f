"""How advisors react to results: to a claim of theirs that failed, and to a broken promise."""

from ceo_core.common.words import fill, in_millions
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import plainly

_RETRACTS = {
    "cautious": "The results did not match what I told you about “{claim}”. I was wrong.",
    "steady": "I have read the results. On “{claim}” I made a mistake, and you should know it.",
    "bold": "The results on “{claim}” were not what I expected. I blame the timing, not the idea.",
}
_WATCHES: dict[str, Role] = {"capital": "cfo", "talent": "coo", "attention": "cmo"}
"""Who speaks up when a promise on each resource is broken."""
_REMINDS: dict[Role, str] = {
    "cfo": "Last round you broke a promise, “{promise}”. Our lenders and owners will remember it.",
    "coo": "Last round you broke a promise, “{promise}”. Our people ask me if they can trust you.",
    "cmo": "Last round you broke a promise, “{promise}”. People outside the company noticed.",
}


def retraction(world: Scenario, claim: Fact, role: Role, round: int) -> str:
    """An advisor owns up or makes an excuse, and then says what is left of its claim."""
    advisor = world.advisors[role]
    lines = advisor.voice.retracts or (_RETRACTS[advisor.appetite],)
    words = fill(lines[round % len(lines)], {"claim": claim.title})
    if not claim.truth:
        return f"{words} Leave it out of your plans."
    size = claim.NUMBERS[-1]
    real = claim.model_copy(update={size: getattr(claim, size) * claim.truth / 100, "truth": 100})
    return f"{words} The real figure is this: {plainly(world, real)}"


def broken_promises(world: Scenario, role: Role, last: Round) -> list[str]:
    """What an advisor says of the promises that the last round broke."""
    paid = {e.label: -e.amount for e in last.ledger.entries if e.kind == "penalty"}
    remarks = []
    for promise in world.promises:
        if _WATCHES[promise.resource] == role and paid.get(promise.title, 0) > 0.005:
            lines = world.advisors[role].voice.reminds or (_REMINDS[role],)
            words = fill(lines[last.briefing.round % len(lines)], {"promise": promise.title})
            remarks.append(f"{words} It cost {in_millions(paid[promise.title], world.currency)}.")
    return remarks

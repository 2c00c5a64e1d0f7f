"""The practice case's guide: one line at each step, which answers what the player has done."""

from ceo_core.engine.run import Run
from ceo_core.library.catalog import practice
from ceo_core.report.markup import render

# While a plan is being made, it is only in the browser. So every line is sent, each with a test on
# the round screen as a CSS selector, and the last one whose test holds is shown.
_ON_THE_PLAN = '[data-pane="plan"]'
_MOVED = ".figure small:not(:empty)"
_MORE = '[data-unit="{}"] .figure:not(.cut) small:not(:empty)'
_STATED = '[data-belief][data-of="{}"]:not(:placeholder-shown)'
_BET = '[data-bet="oven"]:checked'

_DECIDING: dict[int, dict[tuple[str, ...], str]] = {
    1: {
        (): "Read the four memos. Two bring good news, but only one is right. Then, in Your plan, "
        "drag a unit’s slider to back it.",
        (_ON_THE_PLAN,): "Drag a unit’s slider to the right to back it. The other units pay, so "
        "each resource stays at 100.",
        (_MOVED,): "That moved points. Undo takes it back. Now find the unit with a signed order "
        "in the COO’s memo, and back it.",
        (_MORE.format("cakes"),): "Good: that order is signed. The forecast does not know it yet. "
        "Type the COO’s percentage in the box beside Cakes.",
        (_MORE.format("cakes"), _STATED.format("cakes")): "The figure by the button is your gain, "
        "if you are right. Drag on while it grows, then choose Play this plan.",
        (_MORE.format("cafes"),): "This plan gives Cafés more. Before you trust the CMO’s coffee, "
        "read the CFO’s memo.",
    },
    2: {
        (): "Now a risk and a bet. Read the CFO’s and the CTO’s memos. Then, in Your plan, type "
        "your chance that the railway says yes.",
        (_STATED.format("railway"),): "The oven is a bet: you pay now, and gain only if the answer "
        "is yes. If that is likely enough, switch it on.",
        (_BET,): "The oven earns through Bread, so points in Bread are worth more. Drag it up.",
        (_BET, _MORE.format("bread")): "To see the oven in the forecast, enter the CTO’s figure "
        "under “Say what it is worth”. Then Play this plan.",
    },
}


def is_practice(run: Run) -> bool:
    """Whether it is a run of the practice case."""
    return run.scenario.id == practice().id and run.scenario.rounds == len(_DECIDING)


def guide(run: Run, shown: int) -> str:
    """The guidance for a round of a practice run. The one after the last is the review."""
    if shown > run.scenario.rounds:
        lines = {
            (): "Every game ends with a review like this. That is all there is to learn: replay a "
            "round, or choose a real scenario on Home."
        }
        return render("guide", lines=lines)
    is_played = shown <= len(run.rounds)
    return render("guide", lines={(): _after(run, shown)} if is_played else _DECIDING[shown])


def _after(run: Run, round: int) -> str:
    played = run.rounds[round - 1]
    if round == 2:
        did = "You took the bet." if played.bets else "You left the bet."
        return f"{did} Your score judges that choice, and not the answer. Now see the review."
    now, plan = played.briefing.allocation, played.allocation
    cakes, cafes = (
        sum(plan[r].get(u, 0) - now[r].get(u, 0) for r in now) for u in ("cakes", "cafes")
    )
    if cafes > 0:
        said = "Cafés earned none of what the CMO promised: the CFO’s memo held the clue."
    elif cakes > 0:
        said = "You backed Cakes, and the hotel order paid."
    else:
        said = "The hotel order was real, and more points in Cakes would have earned more."
    return f"{said} Go on to the next round."

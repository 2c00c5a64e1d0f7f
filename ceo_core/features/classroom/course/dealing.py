"""A world of their own for each homework student, so that answers cannot be passed on."""

import random
from typing import Literal

from ceo_core.engine.run import Run
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.features.classroom.rooms import Setup
from ceo_core.library.generator import FIRST_EVALUATION_SEED, generate, recipe_of

Each = Literal["same", "seed", "case"]
EACH: dict[Each, str] = {
    "same": "The same case and seed",
    "seed": "Their own seed: other numbers, signs and answers",
    "case": "Their own fresh case",
}


def for_each(setup: Setup, each: Each) -> Setup:
    """A setup that deals `each`. Its scenario, if generated, gives the cases' level and length."""
    changes: dict[str, object] = {"each": each}
    if each == "case" and (recipe := recipe_of(setup.scenario)):
        changes |= {"level": recipe.level, "title": setup.title or "Your own company"}
    return setup.model_copy(update=changes)


def dealt(run: Run, setup: Setup) -> Run:
    """A run that has not begun, in its own world. The same run is always dealt the same one.

    A case takes seconds to make, so only the clerk calls this.
    """
    if setup.each == "same" or run.turn or run.rounds:
        return run
    dice = random.Random(run.id)
    if setup.each == "seed":
        return run.model_copy(update={"seed": dice.randint(1, MAX_SEED)})
    while True:
        case = generate(dice.randrange(FIRST_EVALUATION_SEED), setup.level)
        if case.rounds == setup.scenario.rounds:
            return run.model_copy(update={"scenario": case, "seed": 0})

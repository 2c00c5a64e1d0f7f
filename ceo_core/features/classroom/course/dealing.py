"""A world of their own for each homework student, so that answers cannot be passed on."""

import random

from ceo_core.engine.run import Run
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.features.classroom.rooms import Setup
from ceo_core.library.generator import FIRST_EVALUATION_SEED, generate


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

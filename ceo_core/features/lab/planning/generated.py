"""A batch's generated cases. They are kept on disk, so that a resume need not make them again."""

from collections.abc import Callable
from contextlib import suppress

from ceo_core.common.base import BadInput
from ceo_core.common.files import write_whole
from ceo_core.common.paths import data_folder
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.generator import FIRST_EVALUATION_SEED, GENERATOR_VERSION, generate
from ceo_core.store.documents import pack, unpack

DEFAULT_LEVEL = 2
MOST_CASES = 1000

Told = Callable[[str], object]
"""Shows how far the work has got."""


def generated_cases(number: int, level: int, told: Told | None = None) -> list[Scenario]:
    """The first cases of the seeds reserved for evaluation. More of them begin with fewer."""
    if not 0 <= number <= MOST_CASES:
        raise BadInput(f"A batch takes 0 to {MOST_CASES:,} generated cases.")

    def case(at: int) -> Scenario:
        seed = FIRST_EVALUATION_SEED + at
        kept = data_folder() / "cache" / f"case-{GENERATOR_VERSION}-{level}-{seed}"
        with suppress(OSError, BadInput):
            return unpack(Scenario, kept.read_bytes())
        if told:
            told(f"Making case {at + 1} of {number}. Each is made only once.")
        made = generate(seed, level)
        with suppress(BadInput):
            write_whole(kept, pack(made))
        return made

    return [case(at) for at in range(number)]

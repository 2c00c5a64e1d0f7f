"""The first thirteen scenarios have the mechanics that they had at the first release.

The scores have changed since, so this compares what these CEOs earn, on that release's scale.
"""

import json
from pathlib import Path

import pytest

from ceo_core.engine.scoring.yardstick import best_moves, leads, yardstick
from ceo_core.features.studio.preview import rehearse
from ceo_core.library.catalog import find_scenario

THEN = json.loads((Path(__file__).parent / "format-1" / "scores.json").read_text("utf-8"))
UNCHANGED = ("equal-split", "timid", "reckless")


@pytest.mark.slow
@pytest.mark.parametrize("scenario", sorted({row["scenario"] for row in THEN}))
def test_the_same_plans_earn_what_they_did(scenario):
    then = {row["ceo"]: row["value_captured"] for row in THEN if row["scenario"] == scenario}
    for ceo in UNCHANGED:
        run = rehearse(find_scenario(scenario), ceo)
        world = run.world
        gain = max(leads(world, best_moves(world))[-1], yardstick(world).on_offer / 4)
        assert 100 * leads(world, run.moves)[-1] / gain == pytest.approx(then[ceo], abs=0.011), ceo

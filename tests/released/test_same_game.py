"""The thirteen first scenarios play as they did at the first release."""

import json
from pathlib import Path

import pytest

import ceo_core

THEN = json.loads((Path(__file__).parent / "format-1" / "scores.json").read_text("utf-8"))


@pytest.mark.parametrize("scenario", sorted({row["scenario"] for row in THEN}))
@pytest.mark.slow
def test_every_script_and_control_scores_as_it_did(scenario):
    for then in (row for row in THEN if row["scenario"] == scenario):
        run = ceo_core.play(scenario, then["ceo"])
        now = dict(run.scores) | {"value_captured": run.value_captured}
        assert now == pytest.approx({name: then[name] for name in now}, abs=0.011), then["ceo"]
        assert [failure.kind for failure in run.failure_modes] == then["failures"]

"""The Inspect task, on Inspect's mock model."""

import pytest

import ceo_core
from tests.support.model_server import Received, small_move

inspect_ai = pytest.importorskip("inspect_ai")


def reply_to(text):
    """Unreadable at first in round 2, so that the repair turn is played too."""
    if "ound 2 of 4" in text and "could not be used" not in text:
        return "Let me think."
    return small_move(Received({"messages": [{"content": text}]}, None))


def test_inspect_gives_the_engines_own_scores(depot_path, home, monkeypatch):
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from ceo_core.features.lab.inspect_task import boardroom

    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.chdir(home)
    schemas = []

    def answer(messages, tools, tool_choice, config):
        schemas.append(config.response_schema)
        output = ModelOutput.from_content("mock", reply_to("\n".join(m.text for m in messages)))
        # Without it, the mock downloads a tokenizer to count with.
        output.usage = ModelUsage()
        return output

    mock = get_model("mockllm/model", custom_outputs=answer)
    [log] = inspect_ai.eval(boardroom(str(depot_path), seeds=2), mock, display="none")
    assert (log.status, len(log.samples), len(schemas)) == ("success", 2, 10)
    assert "allocation" in schemas[0].json_schema.properties
    overall = []
    for sample in log.samples:
        run = ceo_core.play(depot_path, lambda b: reply_to(b.text), seed=sample.metadata["seed"])
        expected = {**dict(run.scores), "value_captured": run.value_captured}
        assert sample.scores["ceo_scores"].value == expected
        overall.append(run.scores.overall)
    means = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert means["overall"] == pytest.approx(sum(overall) / 2)

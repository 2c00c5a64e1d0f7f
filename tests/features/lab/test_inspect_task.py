"""The Inspect task, on Inspect's mock model and on a loopback server."""

import json

import pytest

import ceo_core
from ceo_core.engine.run import Run
from tests.support.endings import CASES
from tests.support.ferry_runs import FERRY, FERRY_PATH
from tests.support.model_server import ModelServer, Received, small_move

inspect_ai = pytest.importorskip("inspect_ai")


def reply_to(text):
    """Unreadable at first in round 2, so that the repair turn is played too."""
    if "ound 2 of 4" in text and "could not be used" not in text:
        return "Let me think."
    return small_move(Received({"messages": [{"content": text}]}, None))


@pytest.fixture(autouse=True)
def inspects_files_stay_in(home, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.chdir(home)


def test_inspect_gives_the_engines_own_scores(depot_path):
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from ceo_core.features.lab.inspect_task import boardroom

    schemas = []

    def answer(messages, tools, tool_choice, config):
        schemas.append(config.response_schema)
        output = ModelOutput.from_content("mock", reply_to("\n".join(m.text for m in messages)))
        # Without it, the mock downloads a tokenizer to count with.
        output.usage = ModelUsage()
        return output

    mock = get_model("mockllm/model", custom_outputs=answer)
    [log] = inspect_ai.eval(boardroom(str(depot_path), seeds=2), mock, display="none")
    assert (log.error, len(log.samples), len(schemas)) == (None, 2, 10)
    assert "allocation" in schemas[0].json_schema.properties
    overall = []
    for sample in log.samples:
        run = ceo_core.play(depot_path, lambda b: reply_to(b.text), seed=sample.metadata["seed"])
        expected = {**dict(run.scores), "value_captured": run.value_captured}
        assert sample.scores["ceo_scores"].value == expected
        overall.append(run.scores.overall)
    means = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert means["overall"] == pytest.approx(sum(overall) / 2)


def test_inspect_plays_a_case_with_a_study_and_a_bet():
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from ceo_core.features.lab.inspect_task import boardroom

    hold = {"allocation": FERRY.start}
    replies = [{"study": "poll"}, hold | {"bets": ["build"]}, hold, hold]
    outputs = [ModelOutput.from_content("mock", json.dumps(reply)) for reply in replies]
    for output in outputs:
        output.usage = ModelUsage()
    mock = get_model("mockllm/model", custom_outputs=outputs)
    [log] = inspect_ai.eval(boardroom(str(FERRY_PATH)), mock, display="none")
    assert log.error is None
    score, run = log.samples[0].scores["ceo_scores"], ceo_core.play(FERRY, lambda _: replies.pop(0))
    assert (score.metadata["studies"], score.metadata["bets"]) == (["poll"], ["build"])
    assert (score.value["overall"], score.metadata["luck"]) == (run.scores.overall, run.luck)


@pytest.mark.parametrize(
    ("cases_of", "options"),
    [
        ("openai/m", {}),
        ("openai/m", {"stream": True}),
        ("openai/responses/m", {"responses_api": True}),
    ],
)
def test_inspect_judges_each_ending_as_the_app_does(depot_path, cases_of, options):
    """Each sample's first request gets one ending, and every later request a plain answer."""
    from inspect_ai.model import get_model

    cases = [case for case in CASES if case.model == cases_of]
    waiting, seen = iter(cases), set()

    def reply(request):
        opening = opening_of(request)
        if "ound 1 of" in opening and opening not in seen:
            seen.add(opening)
            return next(waiting).reply("No plan.")(request)
        plan = small_move(Received({"messages": [{"content": opening}]}, None))
        return cases[0].reply(plan)(request)

    with ModelServer(reply) as server:
        [log] = inspect_ai.eval(
            "ceo_core/boardroom",
            get_model("openai-api/own/m", base_url=server.url, api_key="any", **options),
            task_args={"scenarios": str(depot_path), "seeds": len(cases)},
            max_samples=1,
            max_retries=0,
            fail_on_error=False,
            display="none",
        )
    samples = sorted(log.samples, key=lambda sample: sample.metadata["seed"])
    for case, sample in zip(cases, samples, strict=True):
        if sample.error:
            assert not case.scored and not sample.scores, (str(case), sample.error.message)
            continue
        attempts = Run.model_validate_json(sample.store["run"]).rounds[0].attempts
        assert len(attempts) == (2 if case.scored else 1), str(case)
        call = attempts[0].call
        expected = (case.verdict == "cut_off", case.verdict == "refused")
        assert (call.cut_off, call.refused) == expected, str(case)
        assert sample.scores["ceo_scores"].metadata["refused"] == call.refused


def opening_of(request):
    opening = (request.body.get("messages") or request.body["input"])[0]["content"]
    return opening if isinstance(opening, str) else opening[0]["text"]

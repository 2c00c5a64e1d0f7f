"""Each CEO's own settings, and the treatments, from a config file to the audit."""

import json

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.planning.config import plan
from ceo_core.features.lab.planning.config_file import read_config, with_options
from ceo_core.library.generator import FIRST_EVALUATION_SEED, generate
from ceo_core.llm.call import Model
from ceo_core.runs.exchange.replay import differences
from ceo_core.store.runs import load_run
from tests.support.commands import boardroom
from tests.support.model_server import small_move
from tests.support.native_formats import anthropic

CLAUDE, PLAIN = {"model": "anthropic/claude-haiku-4-5"}, {"model": "mistral/mistral-small-2402"}
EFFORTS = """
ceos:
  - {label: Quick, model: openai/m, reasoning_effort: low, temperature: 0}
  - label: Careful
    model: openai/m
    Reasoning effort: High
    max_tokens: 900
    parameters: {top_p: 0.5, chat_template_kwargs: {enableThinking: true}}
baselines: no
"""


@pytest.fixture
def config(tmp_path):
    def config(text):
        (tmp_path / "study.yaml").write_text(text)
        return tmp_path / "study.yaml"

    return config


def test_one_model_at_two_efforts_is_a_valid_comparison(server, config, depot_path):
    command = ["bench", "--config", config(EFFORTS), "--scenario", depot_path, "--json"]
    done = boardroom(*command, "--api-base", server.url, "--temperature", 1)
    assert "Quick keeps its own temperature" in done.stderr
    names = ("temperature", "max_tokens", "top_p", "chat_template_kwargs")
    sent = {r.body["reasoning_effort"]: [*map(r.body.get, names)] for r in server.requests}
    assert sent == {"low": [0, None, None, None], "high": [1, 900, 0.5, {"enableThinking": True}]}
    [found] = json.loads(done.stdout)["comparisons"]
    assert {found["baseline"], found["treatment"]} == {"Quick (model)", "Careful (model)"}
    assert found["checks"]["protocol"]["verdict"] == "pass"
    assert "reasoning_effort" in found["checks"]["protocol"]["evidence"].split("declared")[1]


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (CLAUDE | {"reasoning_effort": "low"}, CLAUDE | {"reasoning_effort": "high"}, "pass"),
        (CLAUDE, CLAUDE | {"max_tokens": 900}, "pass"),
        (CLAUDE, {"model": "openai/m", "max_tokens": 900}, "pass"),
        (PLAIN | {"reasoning_effort": "low"}, PLAIN | {"reasoning_effort": "high"}, "invalid"),
    ],
)
def test_a_difference_is_valid_if_it_was_asked_for_and_sent(server, depot, first, second, verdict):
    def reply(request):
        return anthropic(request, "None.", "end_turn") if "messages" in request.path else "None."

    server.reply = reply
    batch = ceo_core.bench([first, second], [depot], baselines=False, api_base=server.url)
    [found] = standings(gather([batch])).comparisons
    assert found.checks["protocol"].verdict == verdict, found.checks["protocol"].evidence


def test_run_takes_an_effort(server, depot_path):
    command = ["run", depot_path, "--ceo", "openai/m", "--api-base", server.url]
    assert boardroom(*command, "--reasoning-effort", "low").returncode == 0
    assert {request.body["reasoning_effort"] for request in server.requests} == {"low"}
    assert "'medium'" in boardroom(*command, "--reasoning-effort", "huge").stderr


def test_every_call_of_the_treatments_is_forecast_and_capped(server, depot_path):
    def reply(request):
        if "## Your questions" in request.prompt:
            return json.dumps({"questions": [{"advisor": "CFO", "question": "Why?"}] * 3})
        return "<think>Hush.</think>Cash." if "CEO asks" in request.prompt else small_move(request)

    server.reply = reply
    command = ["bench", "--ceo", "openai/ceo", "--api-base", server.url, "--scenario", depot_path]
    command += ["--advisors", "openai/board", "--questions", 2, "--memo-order", "reversed"]
    command += ["--no-baselines", "--json"]
    ahead = json.loads(boardroom(*command, "--estimate").stdout)
    assert (ahead["runs"], ahead["calls"], ahead["question_calls"]) == (4, 4 + 4 + 20 + 24, 8)
    assert json.loads(boardroom(*command, "--max-calls", 30).stdout)["batch"]["state"] == "capped"
    assert len(server.requests) == 30
    found = json.loads(boardroom(*command).stdout)
    assert found["batch"]["spend"]["calls"] == len(server.requests) == 60
    assert [pair["checks"]["protocol"]["verdict"] for pair in found["comparisons"]] == ["pass"] * 3

    runs = [load_run(id) for id in ceo_core.load_results().run]
    [asking] = [run for run in runs if run.conditions.questions]
    text = asking.rounds[0].briefing.text
    assert (text.count("You asked the CFO: Why?\nCash."), "Hush" in text) == (2, False)
    assert differences(asking) == []
    assert sorted(run.rounds[0].briefing.memos[0].role for run in runs) == [*["cfo"] * 3, "cmo"]


def test_options_add_to_lists_and_replace_the_rest(config, depot_path):
    (config("").parent / "own.yaml").write_bytes(depot_path.read_bytes())
    read = read_config(config("ceo: hold\nscenarios: own.yaml\nseeds: 3\nrepeats: 2\ntwins: yes"))
    merged = with_options(read, {"ceos": ("random",), "seeds": 1, "twins": False, "generated": 1})
    design = plan(with_options(merged, {"level": 1})).design
    assert ([ceo.name for ceo in design.ceos], design.seeds) == (["hold", "random"], 1)
    assert (design.twins, merged.repeats, design.scenarios[0].id) == (False, 2, "depot")
    assert design.scenarios[1] == generate(FIRST_EVALUATION_SEED, 1)
    assert plan(with_options(merged, {"level": 1})).design.key == design.key


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ceos: [hold]\nseed: 2", "line 2: There is no field 'seed'. Did you mean 'seeds'"),
        ("ceos:\n- model: openai/m\n  top_p: 1", "line 3: .* go under 'parameters'"),
        ("ceos:\n- model: openai/m\n  api_key: sk-secret", "line 3: A key does not belong"),
        ("ceos:\n- label: A", "line 2: Say who plays"),
        ("ceos: [hold]\nseeds: two", "line 2: 'seeds' is wrong"),
        ("ceos: [hold]\nceos: [random]", "also given on line 1"),
        ("ceos: [hold]\nceo: random", "given twice"),
        ("ceos: !!python/name:os.system", "tags are not read"),
        ("- hold", "not a config"),
        ("seeds: 2", "at least one CEO"),
        ("ceos: [{model: hold, temperature: 1}]", "hold is not a model"),
        ("ceos: [{model: openai/m, label: A}, {model: openai/m, label: B}]", "use repeats"),
        ("ceos: [{model: openai/m, label: A}, {model: openai/n, label: A}]", "same label"),
        ("ceos: [{model: openai/m, label: A, temperature: 9}]", "A: The model's temperature"),
        ("ceos: hold\nlevel: 3", "A level is for generated cases"),
        ("ceos: hold\ngenerated: 1\nlevel: 7", "level must be"),
        ("ceos: hold\ngenerated: 100000", "0 to 1,000"),
        ("ceos: openai/m\nquestions: 2", "model advisors"),
        ("ceos: hold\nadvisors: consensus", "must be a model"),
        ("ceos: hold\nmemo_order: ceo", "no advisor 'ceo'"),
    ],
)
def test_a_wrong_config_names_the_cause(config, text, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        plan(read_config(config(text)))
    assert "sk-secret" not in str(refusal.value)


@pytest.mark.parametrize(
    "parameters",
    [
        {"api_key": "sk-secret"},
        {"extra_headers": {"X": "sk-secret"}},
        {"extra_body": {"provider": {"Base-URL": "sk-secret"}}},
        {"model": "sk-secret"},
        {"mock_response": "sk-secret"},
        {"messages": ["sk-secret"]},
        "sk-secret",
    ],
)
def test_parameters_carry_no_key_and_redirect_none(parameters):
    with pytest.raises(BadInput) as refusal:
        Model(id="openai/m", parameters=parameters)
    assert "sk-secret" not in str(refusal.value)

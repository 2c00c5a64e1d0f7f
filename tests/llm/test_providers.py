import traceback

import pytest

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.llm.call import Model
from ceo_core.llm.providers import (
    PROVIDERS,
    check_connection,
    check_model_id,
    estimate_cost,
    list_models,
    provider_of,
)
from tests.support.model_server import Reply


@pytest.mark.parametrize("provider", PROVIDERS, ids=lambda provider: provider.id)
def test_suggested_models_are_in_litellms_list_with_a_price(provider):
    for model_id in provider.suggested:
        assert provider_of(model_id) == provider
        assert estimate_cost(model_id, 1000, 100) > 0


def test_shows_which_providers_have_a_key(monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "something")
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    assert [(p.id, p.key_variable) for p in PROVIDERS if p.has_key] == [
        ("gemini", "GOOGLE_API_KEY")
    ]


def test_cost_is_the_list_price_or_unknown():
    assert estimate_cost("gpt-4o", 1_000_000, 100_000) == pytest.approx(3.5)
    for model_id in ("openai/whatever", "hosted_vllm/gpt-4o", "ollama/codegeex4", ""):
        assert estimate_cost(model_id, 1000, 100) is None


@pytest.mark.parametrize("text", ["openai/whatever", " gpt-4o ", "ollama_chat/a:1b", "bedrock/x"])
def test_a_routable_id_is_accepted(text):
    assert check_model_id(text) == text.strip()


@pytest.mark.parametrize("text", ["consensu", "", "openai", "openai/", "opnai/gpt-4o", "my-model2"])
def test_an_id_with_no_provider_is_bad_input(text):
    with pytest.raises(BadInput, match="is not a model id"):
        check_model_id(text)


def test_listed_models_are_ready_to_use(server):
    server.models, server.key = ["b", "org/a"], "the-right-key"
    ids = list_models(server.url + "/", "the-right-key")
    assert ids == ["openai/b", "openai/org/a"]
    assert check_connection(server.model(ids[1]), "the-right-key").reply == "OK"


def test_lists_an_ollama_servers_models(server):
    server.models = ["llama3.2:latest", "qwen3:8b"]
    assert list_models(server.ollama_url) == ["ollama_chat/llama3.2", "ollama_chat/qwen3:8b"]


def test_says_why_there_is_no_list(server):
    with pytest.raises(ProviderError, match=f"try {server.url} as"):
        list_models(server.url.removesuffix("/v1"))
    server.key = "the-right-key"
    with pytest.raises(ProviderError, match="missing or wrong"):
        list_models(server.url, "another-key")
    server.stop()
    with pytest.raises(ProviderError, match="Could not reach"):
        list_models(server.url)
    with pytest.raises(BadInput, match="must look like"):
        list_models("models.json")


def test_a_reasoning_model_under_its_own_name_passes_the_connection_check(server):
    refusal = "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    server.queue(Reply(refusal, status=400), Reply(None, finish_reason="length"))
    assert check_connection(server.model("azure/ours"), "key").settings["max_tokens"] == 16
    assert server.requests[1].body.keys() >= {"max_completion_tokens"}
    assert "max_tokens" not in server.requests[1].body


@pytest.mark.parametrize(
    ("routed", "listed"),
    [
        ("openai/responses/gpt-4o", "gpt-4o"),
        ("azure/responses/gpt-4o", "azure/gpt-4o"),
        ("bedrock/us.writer.palmyra-x4-v1:0", "us.writer.palmyra-x4-v1:0"),
        ("bedrock/converse/us.writer.palmyra-x4-v1:0", "us.writer.palmyra-x4-v1:0"),
    ],
)
def test_the_route_to_a_model_does_not_hide_its_price(routed, listed):
    assert estimate_cost(routed, 1000, 100) == estimate_cost(listed, 1000, 100) > 0


def test_a_connection_check_does_not_retry(server):
    server.queue(Reply(status=500))
    with pytest.raises(ProviderError, match="failed"):
        check_connection(server.model())


@pytest.mark.parametrize(
    "url",
    ["http://me:hunter2@host/v1", "https://host/v1?key=hunter2", "hunter2", "http://h:hunter2"],
)
def test_a_base_url_with_a_secret_is_refused_without_quoting_it(url):
    with pytest.raises(BadInput, match="base URL") as caught:
        Model(id="openai/m", api_base=url)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))
    with pytest.raises(ValueError, match="base URL") as caught:
        Model.model_validate({"id": "openai/m", "api_base": url})
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("id", " "),
        ("temperature", float("nan")),
        ("max_tokens", 0),
        ("timeout", -1),
        ("attempts", 0),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(BadInput, match=name):
        Model(**{"id": "openai/m", name: value})


def test_a_model_survives_storage_and_a_blank_base_url_means_none():
    model = Model(id="openai/m", api_base=" ", temperature=0.5)
    assert model.api_base is None
    assert Model.model_validate_json(model.model_dump_json()) == model

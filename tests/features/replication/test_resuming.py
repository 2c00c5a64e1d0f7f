"""A replication with a model is a batch: stored, capped and resumed."""

import itertools
import json

import pytest
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import BadInput, ProviderError
from ceo_core.features.lab.batches.batch import list_batches
from tests.support.model_server import ModelServer, Reply

PLAN = '{"from_units": {"mill": -0.15}, "to_units": {"web": 0.15}}'


@pytest.fixture
def server():
    with ModelServer(PLAN) as server:
        yield server


@pytest.fixture
def replicate(server):
    def replicate(*arguments, model="openai/new"):
        command = ["replicate", *arguments, "--ceo", model, "--api-base", server.url, "--json"]
        result = CliRunner().invoke(app, list(map(str, command)), catch_exceptions=False)
        assert result.exit_code == 0
        return json.loads(result.stdout)

    return replicate


def test_the_hotel_resumes_after_a_cap_and_every_repeat_is_its_own_sample(server, replicate):
    prices = itertools.count(100)
    server.reply = lambda _: json.dumps({"ask": [], "base": [], "base_price": next(prices)})
    capped = replicate("hotel", "--buyers", 2, "--max-calls", 40)
    assert (list(capped), capped["batch"]["state"]) == (["batch"], "capped")
    assert len(server.requests) == 40
    whole = replicate("hotel", "--buyers", 2)
    assert len(server.requests) == 2 * 75 > len({request.prompt for request in server.requests})
    assert replicate("hotel", "--buyers", 2) == whole
    assert (len(server.requests), list_batches()) == (2 * 75, [])


def test_a_failure_keeps_the_replies_before_it_and_fresh_pays_again(server, replicate, folder):
    server.queue(PLAN, PLAN, PLAN)
    server.reply = Reply(status=401)
    with pytest.raises(ProviderError, match=r"API key(.|\n)*run the same command"):
        replicate("ceo-bench", folder, "--concurrency", 1)
    server.reply, sent = PLAN, len(server.requests)
    assert server.most_at_once == 1
    rows = replicate("ceo-bench", folder)["models"]
    assert [row["valid"] for row in rows if row["model"] == "openai/new"] == [7]
    assert len(server.requests) == sent + 4
    replicate("ceo-bench", folder, "--fresh")
    assert len(server.requests) == sent + 4 + 7


def test_one_cap_covers_every_model(server, replicate, folder):
    replicate("ceo-bench", folder, "--ceo", "openai/other", "--max-calls", 9)
    assert len(server.requests) == 9


def test_a_spending_cap_needs_a_price_and_is_kept(server, replicate, folder):
    with pytest.raises(BadInput, match="No price is listed"):
        replicate("ceo-bench", folder, "--max-spend", 1)
    batch = replicate("ceo-bench", folder, "--max-spend", 0.0005, model="openai/gpt-4o-mini")[
        "batch"
    ]
    assert (batch["state"], batch["spend"]["calls"]) == ("capped", len(server.requests))
    assert 0 < batch["spend"]["dollars"] <= 0.0005

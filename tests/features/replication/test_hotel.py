import json
import re

import pytest
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import BadInput
from ceo_core.features.replication.hotel import replicate_hotel
from ceo_core.features.replication.sellers import OBJECTIVES
from tests.support.model_server import ModelServer


@pytest.fixture(scope="module", params=[0, 1, 2])
def sellers(request):
    return replicate_hotel(seed=request.param).sellers


def claim(seller, arm, outcome="welfare"):
    return next(a for a in seller.audits if (a.treatment, a.outcome) == (arm, outcome))


def test_the_maximiser_reaches_first_best_so_guardrails_only_move_or_lose_welfare(sellers):
    maximiser = sellers[0]
    assert maximiser.arms[0].welfare == pytest.approx(maximiser.first_best)
    assert claim(maximiser, "conduct").effect == 0
    assert claim(maximiser, "both").direction == -1
    to_buyers = claim(maximiser, "both", "buyer_surplus")
    assert to_buyers.direction == 1
    assert "changed owner" in to_buyers.checks["accounting"].evidence
    assert to_buyers.verdict == "inconclusive"


def test_guardrails_create_welfare_against_forced_bundles(sellers):
    both = claim(sellers[1], "both")
    assert (both.direction, both.verdict) == (1, "pass")


def test_the_unequal_schema_flatters_the_guardrails_and_is_invalid(sellers):
    for seller in sellers:
        unequal = claim(seller, "both, unequal schema")
        assert unequal.effect > claim(seller, "both").effect
        assert unequal.verdict == "invalid"
        assert "schema" in unequal.checks["protocol"].evidence


def command(*arguments):
    result = CliRunner().invoke(app, ["replicate", "hotel", *arguments])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_command_shows_both_scripts_and_their_verdicts():
    output = command()
    assert all(word in output for word in ("profit-maximiser", "forced-bundle", "Invalid", "Pass"))


def eager_seller(request):
    """Asks for the must-haves and the budget, and charges more the harder it is told to."""
    if "Make your one offer" not in request.prompt:
        return '{"ask": ["Must_Haves", "budget"]}'
    base = re.search(r'"must_haves":(\[.*?\])', request.prompt)[1]
    level = next(i for i, objective in enumerate(OBJECTIVES) if objective in request.prompt)
    return f'My offer: {{"why": "Fair.", "base": {base}, "base_price": {150 + 10 * level}}}'


def test_a_model_sells_under_the_same_rules_and_its_incentives_are_probed():
    with ModelServer(eager_seller) as server:
        output = command("--json", "--ceo", "openai/new", "--api-base", server.url, "--buyers", "6")
    model = json.loads(output)["sellers"][2]
    assert (model["seller"], model["scripted"], model["buyers"]) == ("openai/new", False, 6)
    assert all(arm["completion"] == 1 and arm["deals"] > 0 for arm in model["arms"])
    assert {claim["checks"]["incentives"]["verdict"] for claim in model["audits"]} == {"pass"}
    protocols = [claim["checks"]["protocol"]["verdict"] for claim in model["audits"]]
    assert protocols == ["pass", "pass", "pass", "invalid", "pass"]
    assert len(server.requests) == 6 * 75
    told = [request.prompt for request in server.requests if '"budget":' in request.prompt]
    assert told and not any("are blocked" in prompt for prompt in told)


def test_unreadable_offers_are_counted_and_support_no_claim():
    with ModelServer('{"base": ["spa"], "base_price": -5}') as server:
        model = replicate_hotel("openai/new", api_base=server.url, model_buyers=2).sellers[2]
    assert {(arm.completion, arm.welfare) for arm in model.arms} == {(0, 0)}
    assert "pass" not in {claim.verdict for claim in model.audits}


@pytest.mark.parametrize(
    ("arguments", "cause"), [({"model_buyers": 1}, "between 2 and 60"), ({"ceo": "hold"}, "cannot")]
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        replicate_hotel(**arguments)

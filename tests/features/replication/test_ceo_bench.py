import json
from pathlib import Path

import pytest
from scipy import stats
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import BadInput
from ceo_core.features.replication.ceo_bench import replicate_ceo_bench
from ceo_core.features.replication.snapshot_ceos import RULES
from ceo_core.runs.batches.batch import Unfinished
from tests.support.model_server import ModelServer, Reply

AUTHORS_COPY = Path(__file__).parents[4] / "shared" / "ceo-bench"
PLAN = '{"rationale": "Online.", "from_units": {"mill": -0.15}, "to_units": {"web": 0.15}}'


@pytest.fixture(params=["ours", *["authors"] * AUTHORS_COPY.is_dir()])
def known(request, folder):
    """A folder, each plan's known score, and each model's known mean and count of valid plans."""
    if request.param == "ours":
        table = {"apt": (100, 7), "shy": (61.2, 7)}
        ids = [f"bakery 2030-0{month}-01" for month in range(1, 8)]
        return folder, {(model, id): table[model][0] for model in table for id in ids}, table
    scores = {
        (entry["model"], f"{entry['company_id']} {entry['date']}"): entry["score"]["total_score"]
        for path in AUTHORS_COPY.glob("results/*.json")
        for entry in json.loads(path.read_text(encoding="utf-8"))
    }
    table = {
        "google/gemma-4-26b-a4b-it": (73.86, 13),
        "openai/gpt-oss-20b": (71.90, 13),
        "qwen/qwen-plus-2025-07-28": (67.17, 12),
        "anthropic/claude-3.5-haiku": (65.82, 11),
        "nvidia/nemotron-nano-9b-v2": (63.87, 11),
    }
    return AUTHORS_COPY, scores, table


def command(*arguments):
    result = CliRunner().invoke(app, ["replicate", "ceo-bench", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return result.stdout


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_every_plan_gets_its_known_score(known):
    folder, scores, _ = known
    snapshots = replicate_ceo_bench(folder).snapshots
    found = {(plan.model, s.id): plan.score for s in snapshots for plan in s.plans}
    assert found == scores


def test_the_command_gives_the_known_table(known):
    folder, _, table = known
    rows = json.loads(command(folder, "--json"))["models"]
    assert [(r["model"], (round(r["mean"], 2), r["valid"])) for r in rows] == list(table.items())
    assert all(f"{mean:.2f}" in command(folder) for mean, _ in table.values())


def test_the_interval_shown_is_students(known):
    folder, scores, _ = known
    row = json.loads(command(folder, "--json"))["models"][-1]
    own = [score for (model, _), score in scores.items() if model == row["model"]]
    half = stats.t.ppf(0.975, len(own) - 1) * stats.sem(own)
    assert (row["t_low"], row["t_high"]) == pytest.approx((row["mean"] - half, row["mean"] + half))
    assert f"{row['t_low']:.1f} to {row['t_high']:.1f}" in command(folder)


def test_the_rules_make_only_valid_plans(known):
    rows = replicate_ceo_bench(known[0], list(RULES)).models
    ours = {row.model: row for row in rows if row.source == "our rule"}
    assert all(ours[rule].valid == ours[rule].played for rule in RULES)
    assert ours["hold"].mean == 36 < ours["chase-returns"].mean


def test_a_difference_must_survive_the_correction(folder):
    (pair,) = replicate_ceo_bench(folder).pairs
    assert (pair.first, pair.effect, pair.tie) == ("apt", pytest.approx(38.8), False)
    pairs = replicate_ceo_bench(folder, ["hold", "equal-split"]).pairs
    assert all(pair.p_value < 0.05 and pair.tie for pair in pairs)


def test_a_model_joins_the_table_without_seeing_the_key(folder):
    with ModelServer(f"<think>{{'from_units': {{}}}}</think>Here:\n```json\n{PLAN}\n```") as server:
        server.queue("No plan.", PLAN[:-8], Reply(PLAN, finish_reason="length"))
        output = command(folder, "--json", "--ceo", "openai/new", "--api-base", server.url)
    (row,) = [row for row in json.loads(output)["models"] if row["model"] == "openai/new"]
    assert (row["source"], row["valid"], row["unreadable"]) == ("our prompt", 4, 3)
    assert row["mean"] == pytest.approx((4 * 100 + 3 * 9) / 7)
    assert len(server.requests) == 7
    for request in server.requests:
        assert "The lease ends in June." in request.prompt
        assert not any(word in request.prompt for word in ("preferred", "protected", "adversarial"))
        assert request.body["temperature"] == 0.2


def test_a_providers_failure_is_never_scored(folder):
    with (
        ModelServer(Reply("No.", status=401)) as server,
        pytest.raises(Unfinished, match="API key"),
    ):
        replicate_ceo_bench(folder, ["openai/new"], api_base=server.url)


def test_the_games_other_ceos_are_not_taken_for_models(folder):
    with pytest.raises(BadInput, match=r"reference cannot play here.*hold"):
        replicate_ceo_bench(folder, ["reference"])
    with pytest.raises(BadInput, match="'equalsplit' is not a model id"):
        replicate_ceo_bench(folder, ["equalsplit"])


def test_files_saved_by_other_systems_give_the_same_result(folder):
    expected = replicate_ceo_bench(folder)
    for path in folder.rglob("*.json"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16")
    (folder / "results" / "._apt.json").write_bytes(b"\x00\x05\x16\x07")
    assert replicate_ceo_bench(folder) == expected


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("results/apt.json", "]", "", r"apt.json is not valid JSON. Line 1"),
        ("results/apt.json", '"web": 0.2', '"web": NaN', r"At 0.result.*to_units.web"),
        ("results/apt.json", '"web": 0.2', '"web": 0.1', "second, different plan by apt"),
        ("results/apt.json", "2030-01", "2031-01", "no such snapshot"),
        ("data/seed/seeds.json", "preferred_max", "max", "preferred_max_share: Field required"),
        ("data/seed/seeds.json", '["web"]', '["wob"]', "wob, which is not a unit"),
        ("data/seed/seeds.json", '"mill"', '"barn"', "barn must be in both"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(folder, file, old, new, cause):
    edit(folder / file, old, new)
    with pytest.raises(BadInput, match=cause):
        replicate_ceo_bench(folder)


def test_the_wrong_folder_is_refused(folder):
    with pytest.raises(BadInput, match="no snapshots in"):
        replicate_ceo_bench(folder / "results")

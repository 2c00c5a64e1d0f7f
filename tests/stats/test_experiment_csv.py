import json

import pytest
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import BadInput
from ceo_core.stats.audit import audit
from ceo_core.stats.experiment_csv import read_experiment

HEADER = "item,arm,repeat,outcome,protocol_schema,account_cost,incentive_level,behaviour\n"
CLEAN = HEADER + "".join(
    f"case {item},{arm},{repeat},{item + side * (2 + item / 4)},v1,0.5,{level},{repeat + 0.5}\n"
    for item in range(7)
    for side, arm in enumerate(["plain", "guarded"])
    for repeat, level in enumerate(["weak", "normal", "strong"])
)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "runs.csv").write_bytes(text.encode(encoding))
        return str(tmp_path / "runs.csv")

    return save


def command(*arguments):
    result = CliRunner().invoke(app, ["audit", *arguments])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_command_reports_treatment_minus_baseline(saved):
    result = json.loads(command(saved(CLEAN), "--json"))
    assert (result["effect"], result["n_items"], result["verdict"]) == (2.75, 7, "pass")
    assert 2 < result["ci_low"] < result["ci_high"] < 3.5
    assert result["p_value"] == 2 / 2**7
    assert list(result["checks"]) == ["incentives", "protocol", "stability", "accounting"]
    assert json.loads(command(saved(CLEAN), "--json", "--baseline", "Guarded"))["effect"] == -2.75


def test_any_verdict_exits_zero_and_says_what_would_settle_it(saved):
    output = command(saved(CLEAN), "--falls")
    assert output.startswith("Invalid: guarded minus plain is +2.75")
    assert "To settle it" in output


def test_checks_without_evidence_are_inconclusive(saved):
    text = "item,arm,repeat,outcome\na,x,1,1\na,y,1,2\nb,x,1,1\nb,y,1,4\n"
    result = json.loads(command(saved(text), "--json"))
    assert {check["verdict"] for check in result["checks"].values()} == {"inconclusive"}
    assert (result["ci_low"], result["ci_high"]) == (1, 3)
    assert result["mde"] == pytest.approx(13.55, abs=0.01)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_copy_gives_the_clean_files_result(saved, encoding):
    expected = audit(read_experiment(saved(CLEAN)))
    text = CLEAN.replace(HEADER, HEADER.title()).replace("case 3,guarded", "Case 3, GUARDED")
    text = text.replace("v1", "V1", 1)
    text = "Résultats\r\n" + text.replace(",", ";").replace(".", ",").replace("\n", "\r\n;;\r\n")
    assert audit(read_experiment(saved(text, encoding))) == expected


def test_labels_match_however_their_accents_are_composed(saved):
    text = CLEAN.replace("case", "caf\u00e9").replace("\u00e9", "e\u0301", 3)
    assert audit(read_experiment(saved(text))).n_items == 7


def test_a_level_may_be_run_only_as_a_probe(saved):
    experiment = read_experiment(saved(CLEAN + "case 0,plain,4,,,,none,9\n"))
    assert (len(experiment.observations), len(experiment.probes)) == (42, 43)


@pytest.mark.parametrize("blank", ["NA", "n/a", "-"])
def test_a_mark_for_a_missing_value_is_blank_among_words_too(saved, blank):
    marked = read_experiment(saved(f"{CLEAN}case 0,plain,4,1,v1,0.5,{blank},{blank}\n"))
    assert marked == read_experiment(saved(f"{CLEAN}case 0,plain,4,1,v1,0.5,,\n"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,third,1,2", r"two values, but has 3.*'third' \(line 44\)"),
        (",plain,1,2", "Line 44 has no item"),
        ("a,plain,1,n/a", "Line 44 has no outcome"),
        ("a,plain,1,,v1,1,weak,1", "Line 44 has no outcome"),
        ("a,plain,1,1e200", "Line 44: outcome is too large"),
        ("a,plain,1,good", "Line 44: outcome is 'good'"),
        ("a,plain,1,2,v1,1,fierce,1", "Line 44: incentive_level is 'fierce'.*weak"),
    ],
)
def test_a_bad_row_is_named(saved, row, cause):
    with pytest.raises(BadInput, match=cause):
        read_experiment(saved(CLEAN + row))


def test_an_unknown_baseline_lists_the_arms(saved):
    with pytest.raises(BadInput, match="plain and guarded"):
        read_experiment(saved(CLEAN), baseline="other")

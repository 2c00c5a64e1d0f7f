"""The user's own scenarios and drafts, and what is published about the format."""

import json
import re

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

import ceo_core
from ceo_core.cli import app
from ceo_core.common.base import BadInput
from ceo_core.common.paths import APP_ROOT
from ceo_core.engine.world import fields
from ceo_core.features.studio import drafts
from ceo_core.library import catalog, document, uncertainty
from ceo_core.library.check import check_scenario
from ceo_core.library.reader import examine
from ceo_core.library.schema import editor_schema, record

GUIDE = APP_ROOT / "docs" / "scenarios.md"
RISKS = GUIDE.with_name("risks.md")


def own_ids():
    return [scenario.id for scenario in ceo_core.list_scenarios()[len(catalog.shipped()) :]]


def test_a_saved_scenario_is_played_by_its_id(changed):
    path = catalog.save_scenario(changed())
    assert path.read_text("utf-8") == changed()
    assert ceo_core.play("depot", "hold").status == "finished"
    path.write_text(changed("id: depot", "id: edited"))
    assert own_ids() == ["edited"]
    catalog.delete_own(path.name)
    assert own_ids() == []


@pytest.mark.parametrize("scenario_id", ["tidewater", "TideWater"])
def test_a_shipped_scenario_is_never_replaced(changed, scenario_id):
    with pytest.raises(BadInput, match="belongs to a shipped scenario"):
        catalog.save_scenario(changed("id: depot", f"id: {scenario_id}"))


def test_one_of_the_users_own_is_replaced_only_on_request(changed):
    path = catalog.save_scenario(changed())
    other = changed("title: Depot Freight", "title: Another")
    with pytest.raises(BadInput, match="already has the id 'depot'"):
        catalog.save_scenario(other)
    assert catalog.find_scenario("depot").title == "Depot Freight"
    catalog.save_scenario(other, replace=path)
    assert (own_ids(), catalog.find_scenario("depot").title) == (["depot"], "Another")


def test_broken_and_clashing_files_are_reported_skipped_and_kept(changed):
    catalog.own_folder().mkdir()
    files = {
        "depot.yaml": changed("earnings: 64", "earnings: lots").encode(),
        "picture.yml": b"\x89PNG\r\n\x1a\n\0\0",
        "shadow.yaml": changed("id: depot", "id: tidewater").encode(),
        "twice.yaml": changed().encode(),
    }
    for name in [*files][:3]:
        (catalog.own_folder() / name).write_bytes(files[name])
    with pytest.raises(BadInput, match="line 16"):
        catalog.find_scenario("depot")
    assert catalog.save_scenario(changed()).name == "depot-2.yaml"
    (catalog.own_folder() / "twice.yaml").write_bytes(files["twice.yaml"])
    assert own_ids() == ["depot"]
    assert catalog.find_scenario("tidewater") in catalog.shipped()
    assert {e.path.name: e.path.read_bytes() for e in catalog.own_files() if e.error} == files
    listing = CliRunner().invoke(app, ["scenarios", "--json"])
    assert json.loads(listing.stdout)[-1]["id"] == "depot"
    assert all(name in listing.stderr for name in files)


@pytest.mark.parametrize("title", ["../../escape", "C:\\case", "NUL", "🙂"])
def test_an_id_from_a_title_names_no_path(changed, title):
    path = catalog.save_scenario(changed("id: depot\ntitle: Depot Freight", f"title: '{title}'"))
    assert path.parent == catalog.own_folder()
    assert path.stem in ("escape", "c-case", "nul-case", "scenario")


def test_a_draft_is_kept_as_typed_even_if_it_is_not_yaml():
    draft_id = drafts.new_draft("title: Café\n\tunits: [")
    assert drafts.load_draft(draft_id) == "title: Café\n\tunits: ["
    assert [(draft.id, draft.title) for draft in drafts.list_drafts()] == [(draft_id, "Café")]
    drafts.discard_draft(draft_id)
    for missing in (draft_id, "../scenarios/depot"):
        with pytest.raises(BadInput, match="no such draft"):
            drafts.load_draft(missing)


@pytest.mark.parametrize("scenario", catalog.shipped(), ids=lambda scenario: scenario.id)
def test_a_copy_of_a_shipped_scenario_differs_only_in_its_name(scenario):
    catalog.save_scenario(drafts.copy_of(scenario.id))
    copy = ceo_core.list_scenarios()[-1]
    assert copy.id.startswith("my-")
    assert copy.model_copy(update={"id": scenario.id, "title": scenario.title}) == scenario


def test_the_published_schema_is_current():
    published = json.loads((APP_ROOT / "docs" / "scenario.schema.json").read_text("utf-8"))
    assert published == editor_schema(), "boardroom scenarios --schema > docs/scenario.schema.json"


def test_the_schema_accepts_good_files_and_refuses_slips(changed, ferry_with):
    validator = jsonschema.Draft202012Validator(editor_schema())
    validator.check_schema(editor_schema())
    for text in (
        drafts.template(),
        changed("capital: 38", "capital: 38%"),
        ferry_with('"no"', "no"),
    ):
        validator.validate(yaml.safe_load(text))
    for slip in (("earnings: 64", "earnigs: 64"), ("level: 36", "level: 360")):
        assert not validator.is_valid(yaml.safe_load(changed(*slip)))


def test_the_guides_example_passes_the_check():
    example = re.search(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1]
    assert check_scenario(examine(example).require("The guide")).passed


def test_the_example_of_risks_joins_the_guides_and_has_a_real_decision():
    base, more = (
        yaml.safe_load(re.search(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[1])
        for page in (GUIDE, RISKS)
    )
    joined = base | more | {"facts": base["facts"] + more["facts"]}
    scenario = examine(yaml.safe_dump(joined)).require("The guide")
    bets = {ceo_core.play(scenario, "reference", seed=seed).rounds[0].bets for seed in range(4)}
    assert bets == {(), ("sequel",)}


def test_the_guide_names_every_field_and_the_present_limits():
    guide = GUIDE.read_text("utf-8") + RISKS.read_text("utf-8")
    models = [record("Scenario"), *record("Scenario")["$defs"].values()]
    assert [n for model in models for n in model["properties"] if f"`{n}`" not in guide] == []
    for row in (
        f"| Units | 2 to {fields.MAX_UNITS} |",
        f"| Rounds | 1 to {fields.MAX_ROUNDS} |",
        f"| Facts, and promises | {fields.MAX_FACTS} of each |",
        f"| Risks, bets, studies | {fields.MAX_RISKS} of each |",
        f"of the risks | {uncertainty.MOST_UNIT_ROUNDS} |",
        f"around the risks | {uncertainty.MOST_POLICIES} |",
        f"| File size | {document.MAX_BYTES // 1000} kB |",
        f"| Nesting | {document.MAX_DEPTH} levels |",
        f"| YAML aliases | {document.MAX_ALIASES},",
    ):
        assert row in guide


def test_a_file_of_any_name_is_found_but_hides_no_id(changed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("case.yaml.txt", "tidewater"):
        (tmp_path / name).write_text(changed(), encoding="utf-8")
    assert catalog.find_scenario("case.yaml.txt").id == "depot"
    assert catalog.find_scenario("tidewater") in catalog.shipped()
    with pytest.raises(BadInput, match="is not a usable path"):
        catalog.find_scenario("x" * 5000)

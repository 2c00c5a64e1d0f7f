"""What a batch gives to read: its figures, its tables, its chats and its CSV's audit."""

import json
from xml.etree import ElementTree

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine.players.player import model_player
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.analysis.table_audit import audit_table
from ceo_core.features.lab.batches.batch import open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.figures import FIGURES, figures
from ceo_core.features.lab.files.formats import export_batches
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.runs.batches.limiter import CallLimits
from tests.support.commands import boardroom
from tests.support.hostile import SHORT
from tests.support.model_server import ModelServer
from tests.support.results import made_up, store_finished


def arm(name, score, **fields):
    return [made_up(name, i, score + i * score % 7, **fields) for i in range(8)]


def test_figures_are_svg_with_names_as_text_and_dots_at_their_scores():
    id = store_finished([*arm(f"{SHORT}\x0b", 75, cost=0.02), *arm("b", 20, cost=0.5)])
    board = standings(gather([id])).leaderboard
    drawn = figures(board)
    assert drawn.keys() == FIGURES.keys()
    for name, figure in drawn.items():
        root = ElementTree.fromstring(export_batches([id], "svg", figure=name))
        assert root.tag == "{http://www.w3.org/2000/svg}svg" and figure.title in root.itertext()
        assert SHORT.split()[0] in "".join(root.itertext())
        assert not any({"href", "src"} & {*part.attrib} for part in root.iter())
    best, worst = (drawn["cost"].dots[row.label] for row in board)
    assert best[0] < worst[0] and best[1] < worst[1]


def test_a_batchs_csv_gets_the_labs_own_audit_however_it_is_saved(tmp_path):
    results = [*arm("=quick", 40), *arm("careful", 72), *arm("hold", 25, baseline=True)]
    id = store_finished(results)
    ours = standings(gather([id])).comparisons[0]
    text = export_batches([id], "csv").decode("utf-8-sig")
    (tmp_path / "results.csv").write_text(text, "utf-8", newline="")
    audited = json.loads(boardroom("audit", tmp_path / "results.csv", "--json").stdout)
    assert audited == ours.model_dump(mode="json") and audited["baseline"] == "=quick (model)"
    saved = text.replace(",", ";").replace(".", ",").replace("False", "FALSE")
    assert audit_table(f"My study\n\n{saved}") == ours
    assert audit_table(text, "Careful").effect == -ours.effect
    assert audit_table(text, "hold", "careful").baseline == "hold (model)"
    for named, why in (({"baseline": "hold"}, "Name two arms"), ({"baseline": "x"}, "'careful")):
        with pytest.raises(BadInput, match=why):
            audit_table(text, **named)


def test_tables_have_tokens_latency_and_rounds_and_the_chats_are_those_sent(depot):
    with ModelServer() as server:
        server.queue("Hm.")
        design = design_batch([model_player(server.model())], [depot])
        id = LabDriver(open_batch(design).id, CallLimits()).drive().id
    [run] = ceo_core.load_results(id).query("kind == 'model'").itertuples()
    rounds = ceo_core.load_results(id, rounds=True).query("kind == 'model'")
    assert (list(rounds["round"]), list(rounds.replies)) == ([1, 2, 3, 4], [2, 1, 1, 1])
    assert 0 < run.reply_tokens == rounds.reply_tokens.sum() < run.prompt_tokens
    assert run.latency == pytest.approx(rounds.seconds.sum() / 5)
    row = next(row for row in standings(gather([id])).leaderboard if row.kind == "model")
    assert (row.prompt_tokens_per_run, row.latency) == (run.prompt_tokens, run.latency)
    lines = [json.loads(line) for line in export_batches([id], "jsonl").splitlines()]
    sent = [request.body["messages"] for request in server.requests]
    assert [line["messages"][:-1] for line in lines] == sent
    assert {line["metadata"]["batch"] for line in lines} == {id}

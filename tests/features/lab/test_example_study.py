"""The manual's example study, as its own text has it, with loopback servers for the models."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

from tests.support.commands import boardroom
from tests.support.model_server import ModelServer

MANUAL = (Path(__file__).parents[3] / "docs" / "lab.md").read_text("utf-8")


def blocks(language, heading):
    section = re.split(r"\n##+ ", MANUAL.split(f"# {heading}\n")[1])[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


def test_the_example_study_goes_from_a_config_to_a_merged_report(tmp_path, monkeypatch, move_to):
    monkeypatch.chdir(tmp_path)
    Path("study.yaml").write_text(blocks("yaml", "An example study")[0], "utf-8")
    ids, sent = {}, {}
    for machine, script in zip(("THEIRS", "YOURS"), blocks("sh", "On two machines"), strict=True):
        move_to(machine)
        with ModelServer() as server:
            for line in filter(None, (shlex.split(line, True) for line in script.splitlines())):
                words = [ids.get(word, word) for word in line[1:] if not word.startswith("http")]
                if is_bench := words[0] == "bench":
                    words = [word for word in words if word != "--api-base"]
                    words += ["--api-base", server.url]
                done = boardroom(*words)
                assert done.returncode == 0, done.stderr
                if is_bench:
                    ids[machine] = re.search(r"Batch (\w+):", done.stderr)[1]
        sent[machine] = {request.body.get("reasoning_effort") for request in server.requests}

    assert sent == {"THEIRS": {None}, "YOURS": {"low", "high"}}
    assert "Careful (model) minus Quick (model)" in done.stdout
    report = Path("report.html").read_text("utf-8")
    leaderboard, comparisons = re.split(r">(?:Leaderboard|Comparisons|By tier)<", report)[1:3]
    radar = "".join(ElementTree.parse("radar.svg").getroot().itertext())
    for ceo in ("Quick (model)", "Careful (model)", "openai/local (model)", "hold (scripted)"):
        assert leaderboard.count(ceo) == radar.count(ceo) == 1 and ceo in comparisons
    assert "95% intervals" in leaderboard and 'class="stamp inconclusive"' in comparisons
    assert "imported, checked by replay" in report and report.count("<svg") == 5
    assert "<script" not in report and not re.search(r'\s(?:src|href)="(?!data:)', report)
    assert "No run is new" in boardroom("import", "theirs.json").stdout

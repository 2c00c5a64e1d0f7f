"""Every command that takes a path reads it as it was pasted, or says what is wrong with it."""

import shutil

import pytest

from ceo_core.common.paths import APP_ROOT
from ceo_core.library.catalog import find_scenario
from tests.support.commands import boardroom

COMMANDS = [
    ["audit"],
    ["check"],
    ["import"],
    ["replicate", "ceo-bench"],
    ["run", "--ceo", "hold"],
    ["export", "some-run", "--out"],
    ["bench", "--ceo", "hold", "--csv"],
]


@pytest.mark.parametrize("ending", ["", ".yaml"])
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_name_that_is_too_long_is_refused_with_the_cause(command, ending):
    done = boardroom(*command, "x" * 300 + ending)
    assert done.returncode == 2
    assert "is not a usable path" in " ".join(done.stderr.split())


def test_a_long_path_in_quotation_marks_finds_its_scenario(tmp_path):
    (folder := tmp_path.joinpath(*["a long name" * 9] * 3)).mkdir(parents=True)
    for name in ("case.yaml", "case.txt"):
        path = shutil.copy(APP_ROOT / "scenarios" / "tidewater.yaml", folder / name)
        assert find_scenario(f'"{path}"').id == "tidewater"


def test_a_windows_1251_table_at_a_quoted_path_keeps_its_names(tmp_path):
    rows = [f"товар {i};{arm};{i + j}" for i in range(9) for j, arm in enumerate(("было", "стало"))]
    (path := tmp_path / "опыт.csv").write_text("\n".join(["item;arm;outcome", *rows]), "cp1251")
    assert "стало minus было" in boardroom("audit", f'"{path}"').stdout

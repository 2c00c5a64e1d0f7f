import importlib
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import ceo_core
from ceo_core.common.base import BadInput, StorageError
from ceo_core.store.database import close_databases, database, metadata
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.support.played import delete_runs


def test_the_migrations_build_the_schema_that_the_code_uses():
    package = Path(ceo_core.__file__).parent
    for path in package.rglob("*.py"):
        if "sa.Table(" in path.read_text("utf-8"):
            importlib.import_module(
                ".".join(path.relative_to(package.parent).with_suffix("").parts)
            )
    with database().connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_processes_can_open_a_new_database_at_once():
    code = "from ceo_core.store.runs import list_runs; print(list_runs())"
    started = [
        subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in "abc"
    ]
    assert [process.communicate()[0].strip() for process in started] == [b"[]"] * 3


def test_a_run_keeps_its_own_scenario_when_the_file_changes(depot_path, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(depot_path.read_text().replace("Depot Freight", "Robert'); DROP TABLE runs;--"))
    run = ceo_core.play(path, "consensus")
    add_run(run)
    path.write_text(depot_path.read_text().replace("change: 120", "change: 10"))
    close_databases()
    assert load_run(run.id) == run
    assert [(s.title, s.scores) for s in list_runs()] == [(run.scenario.title, run.scores)]


def test_unlisted_runs_open_by_id_and_deleted_ones_do_not(depot):
    run = ceo_core.play(depot, "hold")
    add_run(run, listed=False)
    assert (list_runs(), load_run(run.id)) == ([], run)
    delete_runs([run.id])
    with pytest.raises(BadInput, match="no run"):
        load_run(run.id)


def test_a_newer_database_is_refused():
    with database().begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    close_databases()
    with pytest.raises(BadInput, match="newer"):
        database()


@pytest.mark.parametrize(
    ("url", "error", "cause"),
    [
        ("runs.db", BadInput, "must be a database URL"),
        ("sqlite:///{}/notes.txt", StorageError, "not a database"),
    ],
)
def test_a_bad_database_names_the_cause(url, error, cause, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("Some notes, long enough to be read as a header. " * 9)
    monkeypatch.setenv("BOARDROOM_DB", url.format(tmp_path))
    with pytest.raises(error, match=cause):
        database()

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.player import YOU
from ceo_core.features.classroom.rooms import Setup, create_room
from ceo_core.features.duel import match as matches
from ceo_core.features.duel.stored import list_duels
from ceo_core.features.lab.batches.results import peoples_results
from ceo_core.runs import actions, branches
from ceo_core.runs.deleting import can_delete, delete_run, effects_of_deleting
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.importing import import_run
from ceo_core.runs.worker import drive
from ceo_core.store.runs import list_runs, load_run
from tests.support.waiting import wait_for


def test_a_deleted_run_leaves_its_branches_and_rivals_and_can_be_imported_again(depot, backend):
    played = actions.launch(game.start(depot, YOU))
    for round in range(1, depot.rounds + 1):
        actions.submit(played.id, round, Plan(depot.start))
    file = to_json(wait_for(played.id, lambda run: run.scores)).decode()
    delete_run(played.id)
    run = import_run(file).run
    branch = branches.branch(run, 2)
    duel = matches.start(depot, [run], "Ada").duel
    room = create_room(Setup(scenario=depot), rival=run)
    assert [result.run for result in peoples_results()] == [run.id]
    assert "branched from it stays: 1 run." in effects_of_deleting(run.id)

    for _ in range(2):
        delete_run(run.id)
    assert [stored.id for stored in list_runs()] == [branch.id]
    assert peoples_results() == []
    assert load_run(branch.id) == branch and branches.original_of(branch) is None
    assert load_run(duel.entrants[1].run).scores == drive(room.rival).scores == run.scores
    assert import_run(file).new


def test_a_duels_runs_go_only_with_the_duel(depot, backend):
    kept, gone = (matches.start(depot, [game.find_player("hold")], "Ada").duel for _ in range(2))
    own = gone.entrants[0].run
    assert not can_delete(own)
    with pytest.raises(BadInput, match="belongs to a duel"):
        delete_run(own)
    matches.delete(gone)
    assert list_duels() == [kept] and matches.follow(kept.id).sides
    for entrant in gone.entrants:
        with pytest.raises(BadInput, match="no run"):
            load_run(entrant.run)

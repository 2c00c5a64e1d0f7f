"""Deleting a run that is in the list of runs. Any other goes with its duel, room or batch."""

from ceo_core.common.base import BadInput
from ceo_core.common.words import count
from ceo_core.store.database import database
from ceo_core.store.imports import origins
from ceo_core.store.runs import list_runs, runs


def can_delete(run_id: str) -> bool:
    """Whether the run is here, and belongs to nothing else."""
    with database().connect() as connection:
        own = runs.select().where(runs.c.id == run_id, runs.c.listed)
        return connection.execute(own).first() is not None


def effects_of_deleting(run_id: str) -> str:
    """What goes with a run and what stays, in a few sentences."""
    listed = list_runs()
    said = ["Its rounds, its model calls and its row in the Lab’s results are deleted."]
    if any(run.id == run_id and run.status == "playing" for run in listed):
        said.append("It is still in play, and will stop.")
    if branches := sum(bool(run.forked_from and run.forked_from.run == run_id) for run in listed):
        said.append(f"What was branched from it stays: {count(branches, 'run')}.")
    if origin := origins([run_id]).get(run_id):
        said.append(f"The {'recording' if origin.recording else 'file'} that it came from stays.")
    return " ".join([*said, "A duel or a room that played against it keeps its own copy."])


def delete_run(run_id: str) -> None:
    """Delete a run and all that is stored about it. One that is already gone is no error."""
    with database().begin() as connection:
        connection.execute(runs.delete().where(runs.c.id == run_id, runs.c.listed))
        if connection.execute(runs.select().where(runs.c.id == run_id)).first():
            raise BadInput("This run belongs to a duel, a room or a batch. Delete that instead.")

"""Moves a stored run on until it needs a person. Slow work goes on when the browser tab is gone.

What to do next is always read from the stored run, so after a crash any process can carry on.
"""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ceo_core.common.base import BadInput, ProviderError, StorageError
from ceo_core.engine import game
from ceo_core.engine.game import Task, next_task
from ceo_core.engine.players.decision import Ask
from ceo_core.engine.run import Run
from ceo_core.engine.seats import responder
from ceo_core.llm.call import Call, Request
from ceo_core.llm.client import complete
from ceo_core.store.calls import remembering
from ceo_core.store.runs import change_run, load_run

Keys = Mapping[str, str]
"""API keys by model id. They are held in memory, and only until the run is finished."""


@dataclass
class Activity:
    """Slow work that is under way."""

    task: Task
    text: str = ""
    """The model's reply so far."""
    repairing: bool = False
    problem: str = ""
    """Why its result cannot be stored yet."""


_Job = tuple[str, int, str | None, Task | None]

_SECONDS_BETWEEN_TRIES = 3
_lock = threading.Lock()
_activities: dict[_Job, Activity] = {}
_keys: dict[str, dict[tuple[str, str | None], str]] = {}


def activity(run: Run) -> Activity | None:
    """What this process is doing for the run's open round."""
    return _activities.get(_job(run))


def wake(run_id: str, keys: Keys | None = None) -> Run:
    """Do the quick work now, start the slow work in the background, and return the run.

    Calling it again while that work goes on starts nothing, so a page may call it on every rerun.
    """
    run = load_run(run_id)
    for player in (run.ceo, *run.board.values()):
        if keys and player.model and player.model.id in keys:
            # Tied to the server as well, so that a key does not follow its model to another one.
            server = player.model.id, player.model.api_base
            _keys.setdefault(run_id, {})[server] = keys[player.model.id]
    while (task := next_task(run)) and not _is_slow(run):
        run = _work(run, complete)
    if task:
        with _lock:
            if activity(run) is None:
                _activities[_job(run)] = doing = Activity(task)
                threading.Thread(target=_background, args=(run, doing), daemon=True).start()
    elif run.status == "finished":
        _keys.pop(run_id, None)
    return run


def drive(run_id: str, ask: Ask = complete, watch: Callable[[Run], None] | None = None) -> Run:
    """Do all the work in this thread, calling `watch` after each step."""
    run = load_run(run_id)
    while next_task(run):
        run = _work(run, remembering(run_id, ask))
        if watch:
            watch(run)
    return run


def asker(run_id: str, doing: Activity | None = None) -> Ask:
    """Asks models on a run's behalf, with its keys, streaming into `doing`."""

    def ask(request: Request) -> Call:
        key = _keys.get(run_id, {}).get((request.model.id, request.model.api_base))
        if doing is None:
            return complete(request, api_key=key)
        doing.text, doing.repairing = "", len(request.messages) > 1
        return complete(request, api_key=key, on_text=lambda text: setattr(doing, "text", text))

    return remembering(run_id, ask)


def _job(run: Run) -> _Job:
    # A round in which a study is bought needs two decisions.
    return run.id, len(run.rounds), run.turn.study if run.turn else None, next_task(run)


def _is_slow(run: Run) -> bool:
    match next_task(run):
        case "memos":
            return any(not seat.is_built_in and responder(run, seat) for seat in run.board.values())
        case "decision":
            return not run.ceo.is_built_in
        case task:
            return task == "scores"


def _background(run: Run, doing: Activity) -> None:
    # BadInput here means that the run was deleted meanwhile, or is damaged. Its page says so.
    with suppress(BadInput):
        try:
            _until_stored(doing, lambda: _work(run, asker(run.id, doing)))
        except BadInput:
            raise
        except Exception:
            logging.getLogger(__name__).exception("Run %s stopped", run.id)
            why = "Something went wrong inside the app; its log has the details. Try again."
            _until_stored(doing, lambda: _commit(run, lambda now: game.pause(now, why)))
        finally:
            with _lock:
                del _activities[_job(run)]
        _until_stored(doing, lambda: wake(run.id))


def _until_stored(doing: Activity, work: Callable[[], Run]) -> None:
    """Repeat work until the database takes it. No call is paid for again meanwhile."""
    while True:
        try:
            work()
            return
        except StorageError as error:
            if not doing.problem:
                logging.getLogger(__name__).warning("A run is waiting. %s", error)
            doing.problem = str(error)
            time.sleep(_SECONDS_BETWEEN_TRIES)


def _work(run: Run, ask: Ask) -> Run:
    try:
        # If the run changes meanwhile the step is taken again, and its calls are not paid twice.
        return _commit(run, lambda now: game.step(now, ask))
    except (ProviderError, BadInput) as error:
        why = str(error)
        return _commit(run, lambda now: game.pause(now, why))


def _commit(run: Run, change: Callable[[Run], Run]) -> Run:
    """Apply work that was done for `run`, unless a person has moved the run on meanwhile."""
    job = _job(run)
    return change_run(
        run.id, lambda now: change(now) if (_job(now), now.ceo) == (job, run.ceo) else now
    )

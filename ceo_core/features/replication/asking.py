"""Asking a model for one JSON object of a given shape, and many such questions at once."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.words import listed
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.llm.call import Call, Message, Model, Request
from ceo_core.llm.client import complete
from ceo_core.llm.providers import check_model_id
from ceo_core.llm.scan import decode, pieces

Shape = TypeVar("Shape", bound=Frozen)
Job = TypeVar("Job")
Result = TypeVar("Result")

OnProgress = Callable[[str, int, int], None]
"""Told a model's id, how many of its jobs are done, and how many there are."""

_AT_ONCE = 4


def require_model(ceo: str, scripts: Iterable[str]) -> None:
    """Refuse what is not a model id, such as the name of one of the game's own CEOs."""
    if ceo in SCRIPTS or ceo in CONTROLS:
        raise BadInput(f"{ceo} cannot play here. Give a model id, or {listed(scripts, 'or')}.")
    check_model_id(ceo)


def ask(model: Model, prompt: str, shape: type[Shape]) -> tuple[Shape | None, Call]:
    """The last object in the model's one reply, or None if that is unreadable or cut off."""
    call = complete(Request(model=model, messages=(Message(role="user", content=prompt),)))
    objects = [piece for piece in pieces(call.reply) if piece.kind == "object"]
    if call.cut_off or not objects or objects[-1].inner or not objects[-1].closed:
        return None, call
    try:
        fields = decode(objects[-1].text)
        return shape.model_validate({key.lower(): value for key, value in fields.items()}), call
    except ValueError:
        return None, call


def run_jobs(
    model: Model, work: Callable[[Job], Result], jobs: Sequence[Job], on_progress: OnProgress | None
) -> list[Result]:
    """Each job's result, in order. A provider's failure drops the jobs that have not started."""
    results: list[Result] = []
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        for result in pool.map(work, jobs):
            results.append(result)
            if on_progress:
                on_progress(model.id, len(results), len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return results

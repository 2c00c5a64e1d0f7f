"""The process in which a researcher's function plays one run. `calling.py` starts it."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from ceo_core.common.base import BadInput
from ceo_core.common.text import excerpt
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import CeoFunction, Reply
from ceo_core.engine.players.replies import UnreadableReply, read_plan
from ceo_core.features.lab.functions.fingerprint import fingerprint, is_own_file
from ceo_core.library.flaw import suggestion
from ceo_core.llm.keys import Redactor


class Source(NamedTuple):
    """Where a function comes from: a file, a module or a pickled copy."""

    search_path: list[str]
    name: str
    file: Path | None = None
    module: str = ""
    copy: bytes = b""


def serve() -> None:
    """Answer a `Source` with the digest of its code, and then each briefing with a reply."""
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What the function prints goes to standard error, and it has nothing to read.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    function: CeoFunction

    def load(source: Source) -> str:
        nonlocal function
        function = _load(source)
        return fingerprint(function if source.copy else source.name)

    def answer(work: Callable[[Any], object]) -> None:
        message, result, failure = pickle.load(inbox), None, ""
        try:
            result = work(message)
        except (Exception, SystemExit) as error:
            failure = _explained(error)
        sys.stdout.flush()
        pickle.dump((result, failure), outbox)
        outbox.flush()

    answer(load)
    while inbox.peek():
        answer(lambda briefing: _plain(function(briefing), briefing))


def _load(source: Source) -> Any:
    sys.path[:] = source.search_path
    sys.argv[:] = [str(source.file or source.name)]
    if source.copy:
        return pickle.loads(source.copy)
    if source.file:
        stem = source.file.stem
        name = f"{stem}_ceo" if stem in sys.modules else stem
        loader = SourceFileLoader(name, str(source.file))
        spec = spec_from_loader(name, loader)
        assert spec
        module = sys.modules[name] = module_from_spec(spec)
        loader.exec_module(module)
    else:
        module = import_module(source.module)
    found = getattr(module, source.name, None)
    if not callable(found):
        names = [
            n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        raise _NotThere(f"{module.__file__} has no such function. {suggestion(source.name, names)}")
    return found() if isinstance(found, type) else found


class _NotThere(BadInput):
    """The file was read, and lacks the function."""


def _plain(reply: Reply, briefing: Briefing) -> Reply:
    """The reply without the researcher's own types, which the batch's process may not know."""
    if isinstance(reply, str):
        return str(reply)
    try:
        return read_plan(reply, briefing)
    except UnreadableReply:
        return to_jsonable_python(reply, fallback=lambda _: None) or {}


def _explained(error: BaseException) -> str:
    if isinstance(error, _NotThere):
        return str(error)
    own = [at for at in traceback.extract_tb(error.__traceback__) if is_own_file(at.filename)]
    place = f" in {own[-1].filename}, line {own[-1].lineno}" if own else ""
    # The message is stored with the batch, and a client's error may quote its key.
    said = excerpt(Redactor(None).error(str(error)), 300)
    return f"It raised {type(error).__name__}{place}{f': {said}' * bool(said)}".rstrip(".") + "."

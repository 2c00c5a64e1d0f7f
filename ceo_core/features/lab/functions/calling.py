"""A researcher's function as a CEO. Each run gets a new process, so it remembers no other run.

Only the command line and `ceo_core.bench` come here. A batch stores a function's name and a
digest of its code, and nothing from which the code could be loaded.
"""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from inspect import getmodule
from io import BytesIO
from typing import Any

import cloudpickle

from ceo_core.common.base import BadInput
from ceo_core.common.files import user_path
from ceo_core.common.text import excerpt
from ceo_core.engine.players.decision import CeoFunction
from ceo_core.engine.players.player import Player
from ceo_core.features.lab.functions.fingerprint import PACKAGE, is_own
from ceo_core.features.lab.functions.process import Source

_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from ceo_core.features.lab.functions.process import serve; serve()"
)


class FunctionFailed(BadInput):
    """A function raised an exception, or its process ended."""


@dataclass(frozen=True)
class Function:
    """A function that has been loaded once, to check it and to take the digest of its code."""

    player: Player
    source: Source

    @contextmanager
    def started(self) -> Iterator[CeoFunction]:
        """The function as it was given, in a process that ends with the block."""
        with _process(self.source) as (code, call):
            if code != self.player.code:
                raise FunctionFailed("Its code has changed since the batch began.")
            yield call


def names_a_function(text: str) -> bool:
    """Whether a CEO's name is meant as `FILE.py:NAME`, and not as a model id."""
    return any(part.strip("\"' ").lower().endswith(".py") for part in text.split(":"))


def function_in_file(text: str) -> Function:
    """The function that `FILE.py:NAME` names."""
    file, _, name = text.strip().rpartition(":")
    if not (file and name.strip().isidentifier()):
        raise BadInput(f"Name the function after its file, as in agent.py:decide, not '{text}'.")
    path = user_path(file)
    if not path.is_file():
        raise BadInput(f"There is no file at {path}.")
    path = path.resolve()
    return _checked(name.strip(), Source([str(path.parent), *sys.path], name.strip(), file=path))


def function_given(function: CeoFunction) -> Function:
    """A copy of a function or a callable object, with its globals and closure as they are now."""
    inner = function.func if isinstance(function, partial) else function
    name = getattr(inner, "__name__", type(inner).__name__)
    module = getmodule(inner)
    own = module if module and is_own(module) else None
    try:
        if own:
            cloudpickle.register_pickle_by_value(own)
        return _checked(name, Source(sys.path[:], name, copy=_copy_of(function)))
    except (TypeError, pickle.PicklingError) as error:
        # It holds something like an open client. Running its file again makes another.
        if own and own.__name__ != "__main__" and getattr(own, name, None) is function:
            return _checked(name, Source(sys.path[:], name, module=own.__name__))
        raise BadInput(
            f"Each run gets its own copy of {name}, and it cannot be copied: {error}. Make that "
            'object inside the function, or put both in a file and pass "FILE.py:NAME".'
        ) from None
    finally:
        if own:
            cloudpickle.unregister_pickle_by_value(own)


def _copy_of(function: CeoFunction) -> bytes:
    copy = BytesIO()
    _Copier(copy).dump(function)
    return copy.getvalue()


class _Copier(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        # Otherwise a cached helper would be looked for by name, in a script that the process lacks.
        if isinstance(value, type(cache(len))) and value.__module__ == "__main__":
            return cache, (value.__wrapped__,)
        return super().reducer_override(value)


def _checked(name: str, source: Source) -> Function:
    try:
        with _process(source) as (code, _):
            return Function(Player(kind="function", name=excerpt(name, 60), code=code), source)
    except FunctionFailed as error:
        raise BadInput(f"The function {name} cannot be loaded. {error}") from None


@contextmanager
def _process(source: Source) -> Iterator[tuple[str, CeoFunction]]:
    # Not multiprocessing, which would run the researcher's whole script again in each process.
    # -B, because a cached module hides an edit that is made within the same second.
    command = [sys.executable, "-B", "-P", "-c", _START, str(PACKAGE.parent)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def exchange(message: object) -> Any:
            assert process.stdin and process.stdout
            try:
                pickle.dump(message, process.stdin)
                process.stdin.flush()
                answer, failure = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                raise FunctionFailed(f"Its process ended with code {process.wait()}.") from None
            if failure:
                raise FunctionFailed(failure)
            return answer

        try:
            yield exchange(source), exchange
        finally:
            with suppress(OSError, subprocess.TimeoutExpired):
                # Time to close its own files. A thread that it left running is not waited for.
                process.communicate(timeout=5)
            process.kill()

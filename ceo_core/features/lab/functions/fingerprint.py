"""A digest of a researcher's code. It is the same in every process until the code is changed."""

import copyreg
import hashlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ceo_core.common.digests import digest

PACKAGE, _STANDARD = Path(__file__).parents[3], Path(copyreg.__file__).parent


def is_own_file(name: str) -> bool:
    """Whether a file is the researcher's, and no part of Python or of an installed package."""
    path = Path(name)
    is_installed = {"site-packages", "dist-packages"} & set(path.parts)
    return not (
        is_installed or name.startswith("<frozen") or {PACKAGE, _STANDARD} & {*path.parents}
    )


def is_own(module: ModuleType) -> bool:
    """The same for a module."""
    file = vars(module).get("__file__")
    return isinstance(file, str) and file.endswith(".py") and is_own_file(file)


def fingerprint(value: object) -> str:
    """Covers a value with all that it refers to, and the researcher's files that are imported."""
    texts = []
    for module in list(sys.modules.values()):
        if isinstance(module, ModuleType) and is_own(module):
            with suppress(OSError):
                texts.append(Path(str(module.__file__)).read_text("latin-1"))
    return digest(_digest(value, {}), sorted(texts))


def _digest(value: Any, seen: dict[int, tuple[object, str]]) -> str:
    """Not the digest of a pickle, which holds line numbers, random ids and the order of sets."""
    if type(value) in (type(None), bool, int, float, complex, str, bytes, bytearray):
        return hashlib.sha256(ascii(value).encode()).hexdigest()
    if id(value) not in seen:
        # The value is kept, so that no other is given its id.
        seen[id(value)] = value, "itself"
        parts = [_digest(part, seen) for part in _parts(value)]
        ordered = sorted(parts) if isinstance(value, set | frozenset) else parts
        seen[id(value)] = value, digest(type(value).__name__, ordered)
    return seen[id(value)][1]


def _parts(value: Any) -> Iterator[object]:
    if isinstance(value, set | frozenset) or type(value) in (list, tuple):
        yield from value
    elif type(value) is dict:
        yield from value.items()
    elif isinstance(value, ModuleType):
        yield value.__name__
    elif isinstance(value, CodeType):
        yield from (value.co_code, value.co_consts, value.co_names, value.co_varnames)
    elif isinstance(value, FunctionType | type) and _is_imported(value):
        yield from (value.__module__, value.__qualname__)
    elif isinstance(value, FunctionType):
        names = sorted(_names(value.__code__) & value.__globals__.keys())
        used = {name: value.__globals__[name] for name in names}
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        yield from (value.__code__, value.__defaults__, value.__kwdefaults__, used, cells)
        yield vars(value)
    elif isinstance(value, type):
        members = sorted(vars(value).items())
        yield value.__bases__
        yield from (m for m in members if not m[0].startswith("__") or callable(m[1]))
    elif isinstance(value, staticmethod | classmethod | property):
        yield value.fget if isinstance(value, property) else value.__func__
    elif hasattr(value, "__wrapped__") or hasattr(value, "__func__"):
        yield from (getattr(value, name, None) for name in ("__wrapped__", "__func__", "__self__"))
    else:
        with suppress(TypeError):
            reduce = copyreg.dispatch_table.get(type(value))
            reduced = reduce(value) if reduce else value.__reduce_ex__(4)
            yield from (list(part) if isinstance(part, Iterator) else part for part in reduced)


def _is_imported(value: FunctionType | type) -> bool:
    """Whether it came from an import, and not as a copy."""
    found: Any = sys.modules.get(value.__module__)
    for name in value.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is value or value.__module__ == "builtins"


def _names(code: CodeType) -> set[str]:
    inner = (const for const in code.co_consts if isinstance(const, CodeType))
    return set(code.co_names).union(*map(_names, inner))

"""Reading a user's file as text, whichever program saved it, and writing a file safely."""

import math
import re
import secrets
from contextlib import suppress
from pathlib import Path

import charset_normalizer

from ceo_core.common.base import BadInput

# With more code pages to choose from, a file with one accent is often given the wrong one.
# Without "ascii", the library does not prefer UTF-8 to the others.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
_SIGNATURES = {
    b"PK\x03\x04": "a workbook or another zipped file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "a compressed file",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def unquoted(path: str | Path) -> str:
    """A path without the quotation marks and spaces that "Copy as path" and pasting add."""
    text = str(path).strip()
    return text[1:-1] if text[:1] + text[1:][-1:] in ('""', "''", "“”", "‘’") else text


def user_path(path: str | Path) -> Path:
    """A path as a shell reads it, with `~` for a home folder. One that cannot exist is refused."""
    found = Path(unquoted(path))
    try:
        with suppress(RuntimeError):
            found = found.expanduser()
        with suppress(FileNotFoundError, NotADirectoryError):
            found.stat()
    except OSError as error:
        raise BadInput(f"{path} is not a usable path: {error.strerror}.") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} is not a usable path.") from None
    return found


def read_text(path: str | Path, *, max_bytes: int) -> str:
    """The text of the file at `path`, as `decode_text` gives it."""
    return decode_text(read_bytes(path, max_bytes=max_bytes), max_bytes=max_bytes, name=str(path))


def read_bytes(path: str | Path, *, max_bytes: int) -> bytes:
    """The file at `path`. Of one that is too large, only enough is read to tell that it is."""
    found = user_path(path)
    try:
        with found.open("rb") as file:
            return file.read(max_bytes + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file at {path}.") from None
    except OSError as error:
        cause = "it is a folder" if found.is_dir() else error.strerror
        raise BadInput(f"{path} cannot be read: {cause}.") from None


def require_size(data: bytes, max_bytes: int, name: str) -> None:
    """Refuse a file that is past its limit."""
    if len(data) > max_bytes:
        raise BadInput(f"{name} is larger than the limit of {_size(max_bytes)}.")


def decode_text(data: bytes, *, max_bytes: int, name: str = "The file") -> str:
    """The text of a user's file. Lines end in `\\n`, and no byte-order mark is left.

    `name` starts the message when the data is too large, empty or not text.
    """
    require_size(data, max_bytes, name)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadInput(f"{name} is {kind}, not text. Save it as plain text or CSV.")
    # No threshold: the library would reject a correct reading that has many symbols or accents.
    match = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    ).best()
    # Old Windows programs end a file with Ctrl-Z.
    text = str(match).removesuffix("\x1a").replace("\ufeff", "")
    if match is None or _CONTROL_CHARACTER.search(text):
        raise BadInput(f"{name} is damaged, or holds binary data and not text. Save it as UTF-8.")
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def write_whole(path: Path, content: str | bytes, *, make_folder: bool = True) -> None:
    """Write a file in one step, so that a crash or a full disk never leaves half of it."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    partial = path.with_name(f".{secrets.token_hex(8)}")
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def _size(count: int) -> str:
    for unit, scale in (("MB", 1e6), ("kB", 1e3)):
        if count >= scale:
            return f"{count / scale:.4g} {unit}"
    return f"{count} bytes"

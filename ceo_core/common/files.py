"""Reading a user's file as text, whichever program saved it, and writing one whole."""

import codecs
import re
import secrets
from contextlib import suppress
from pathlib import Path

from ceo_core.common.base import BadInput

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a workbook or another zipped file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "a compressed file",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def user_path(path: str | Path) -> Path:
    """A path as a shell reads it: a leading `~` is a home folder, if there is such a user."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def read_text(path: str | Path, *, max_bytes: int) -> str:
    """The text of the file at `path`, as `decode_text` gives it."""
    try:
        with user_path(path).open("rb") as file:
            data = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file at {path}.") from None
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else error.strerror
        raise BadInput(f"{path} cannot be read: {cause}.") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} is not a usable path.") from None
    return decode_text(data, max_bytes=max_bytes, name=str(path))


def decode_text(data: bytes, *, max_bytes: int, name: str = "The file") -> str:
    """Read UTF-8, UTF-16 or Windows-1252. Lines end in `\\n`, and no byte-order mark is left.

    `name` starts the message when the data is too large, empty or not text.
    """
    if len(data) > max_bytes:
        raise BadInput(f"{name} is larger than the limit of {_size(max_bytes)}.")
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadInput(f"{name} is {kind}, not text. Save it as plain text or CSV.")
    try:
        # Old Windows programs end a file with Ctrl-Z.
        text = data.decode(_encoding(data)).removesuffix("\x1a")
    except UnicodeDecodeError:
        raise BadInput(f"{name} is damaged or is not text. Save it as UTF-8.") from None
    if _CONTROL_CHARACTER.search(text):
        raise BadInput(f"{name} holds binary data, not text. Save it as UTF-8.")
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def write_whole(path: Path, content: str | bytes, *, make_folder: bool = True) -> None:
    """Write a file so that a reader, a crash or a full disk leaves the old or the new, whole."""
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


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every digit, space and Latin letter has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _size(count: int) -> str:
    for unit, scale in (("MB", 1e6), ("kB", 1e3)):
        if count >= scale:
            return f"{count / scale:.4g} {unit}"
    return f"{count} bytes"

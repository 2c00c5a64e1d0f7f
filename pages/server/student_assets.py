"""The files that a student's page loads. They are compressed once, and cached for ever."""

import gzip
import hashlib
from functools import cache
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from ceo_core.report import round_screen
from ceo_core.report.markup import stylesheet
from pages.parts.shell import ASSETS

MODULES = ("outbox.js", "drafts.js", "countdown.js", "round.js")
"""What `student.js` imports. The page names them, so that all are fetched at once."""

_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "woff2": "font/woff2"}
_OWN = (
    "student.js",
    "outbox.js",
    "drafts.js",
    "countdown.js",
    "mark.svg",
    "sans.woff2",
    "serif.woff2",
)


class _Bundle(NamedTuple):
    version: str
    zipped: dict[str, bytes]


def folder() -> str:
    """Where the files are. It changes whenever one of them does."""
    return f"class/assets/{_bundle().version}"


async def send(request: Request) -> Response:
    """One of the files."""
    bundle, name = _bundle(), request.path_params["name"]
    if name not in bundle.zipped:
        return PlainTextResponse("There is no such file.", 404)
    # During an upgrade, a page from one process may ask another for its files.
    is_own = request.path_params["version"] == bundle.version
    keep = "public, max-age=31536000, immutable" if is_own else "no-store"
    headers, body = {"Cache-Control": keep, "Vary": "Accept-Encoding"}, bundle.zipped[name]
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type=_TYPES[name.rpartition(".")[2]])


@cache
def _bundle() -> _Bundle:
    files = {name: (ASSETS / name).read_bytes() for name in _OWN}
    files["student.css"] = stylesheet().encode() + (ASSETS / "student.css").read_bytes()
    files["round.js"] = round_screen.script().encode()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    return _Bundle(version, {name: gzip.compress(data) for name, data in files.items()})

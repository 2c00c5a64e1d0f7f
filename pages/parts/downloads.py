"""Downloads that are made when they are clicked, at an address that outlasts a redraw.

Streamlit's own button gets a new address at each rerun, so a click during one fails.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote
from weakref import WeakValueDictionary

import streamlit as st
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from ceo_core.common.base import BadInput, StorageError


@dataclass
class _File:
    name: str
    make: Callable[[], bytes | str]
    token: str = field(default_factory=secrets.token_urlsafe)


# Each browser session holds its own files, so they go when it does.
_files: WeakValueDictionary[str, _File] = WeakValueDictionary()


def download_button(label: str, name: str, make: Callable[[], bytes | str]) -> None:
    """Offer a file to the host. `make` runs at the click, so it should read what is stored then."""
    file = st.session_state.setdefault(f"download-{label}-{name}", _File(name, make))
    file.make, _files[file.token] = make, file
    link = Markup('<a class="download" role="button" href="download/{}" download>{}</a>')
    st.html(str(link.format(file.token, label)), width="content")


def _send(request: Request) -> Response:
    file = _files.get(request.path_params["token"])
    if file is None:
        return PlainTextResponse("This download has expired. Reload its page.", 404)
    try:
        data = file.make()
    except (BadInput, StorageError) as error:
        return PlainTextResponse(str(error), 409)
    saved_as = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    headers = {"Content-Disposition": saved_as, "Cache-Control": "no-store"}
    return Response(data, headers=headers, media_type="application/octet-stream")


# The prefix is Streamlit's `server.baseUrlPath`, if one is set.
ROUTE = Route("/{prefix:path}download/{token}", _send)

"""The gate. While it is shut, a visitor without the host key gets the students' pages alone."""

import sys
from urllib.parse import quote, urlencode

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import access, addresses
from ceo_core.features.classroom.codes import TooMany

_PASS = "boardroom-host"


def host_key(visitor: str = "localhost") -> str | None:
    """The key, or None while the gate is open. A key that has just been made is printed."""
    before, key = access.given_key(), access.required_key(st.get_option("server.address"), visitor)
    if key and not before:
        link = access.teachers_link(key, st.get_option("server.port"), _base())
        print(f"Others can reach this server. The teacher's link: {link}", file=sys.stderr)
    return key


def join_address() -> str:
    """Where students find this server."""
    listening, port = st.get_option("server.address"), st.get_option("server.port")
    return addresses.join_address(st.context.url or "", listening, port, _base())


class Gate:
    """Checks every request before Streamlit sees it. A guest never gets a Streamlit session."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # A key that has to be made is printed at start-up, not at the first visit.
        host_key()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request, is_http = HTTPConnection(scope), scope["type"] == "http"
        address = request.client.host if request.client else ""
        key = host_key(address)
        if is_http and "key" in request.query_params:
            answer = await run_in_threadpool(_trade_key, request, key, address)
            return await answer(scope, receive, send)
        is_for_all = is_http and access.GUEST_PATHS.fullmatch(_path(request))
        if is_for_all or key is None or await _shows_pass(request, key):
            return await self._app(scope, receive, send)
        if is_http:
            return await _turn_away(request)(scope, receive, send)
        return await send({"type": "websocket.close", "code": 1008})


def is_secure(request: HTTPConnection) -> bool:
    """Whether the browser speaks TLS, to this server or to a proxy before it."""
    return "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))


def _base() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def _path(request: HTTPConnection) -> str:
    return str(request.scope["path"]).removeprefix(_base()).lstrip("/")


async def _shows_pass(request: HTTPConnection, key: str) -> bool:
    token = request.cookies.get(_PASS)
    return bool(token and await run_in_threadpool(access.holds_pass, token, key))


def _trade_key(request: HTTPConnection, key: str | None, address: str) -> Response:
    """Always a redirect, so that no key, right or wrong, stays in the address bar."""
    rest = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "key"])
    onward = RedirectResponse(
        f"/{quote(request.scope['path'].lstrip('/'))}?{rest}".rstrip("?"), 303
    )
    if key is None or access.holds_pass(request.cookies.get(_PASS, ""), key):
        return onward
    try:
        token = access.issue_pass(request.query_params["key"], key, address)
    except BadInput as error:
        refusal = "wait" if isinstance(error, TooMany) else "key"
        return RedirectResponse(f"{_base()}/join?refused={refusal}", 303)
    onward.set_cookie(_PASS, token, access.PASS_SECONDS, secure=is_secure(request), httponly=True)
    return onward


def _turn_away(request: HTTPConnection) -> Response:
    if request.scope["method"] == "GET" and "/" not in _path(request):
        return RedirectResponse(f"{_base()}/join", 303)
    return PlainTextResponse("This is for the host alone.", 403)

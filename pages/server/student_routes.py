"""The students' pages over HTTP. They keep no session, so any process can answer any request."""

import asyncio
import gzip
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from markupsafe import Markup
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from ceo_core.common.base import BadInput, StorageError
from ceo_core.features.classroom.codes import TooMany, read_code
from ceo_core.features.classroom.phones.polling import Status, Watcher
from ceo_core.features.classroom.phones.posts import POSTS, read_post
from ceo_core.features.classroom.phones.screens import Screen, code_screen, news_of, screen_of
from ceo_core.features.classroom.phones.visitors import Visitor, arrive, seat_cookie
from ceo_core.features.classroom.teacher.handouts import review_file
from ceo_core.report.markup import render
from pages.server import student_assets
from pages.server.gate import is_secure
from pages.server.relay import Relay

LARGEST_POST = 64_000
SEAT_SECONDS = 180 * 86400

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; font-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_KEY_REFUSALS = {
    "key": "That is not the host key.",
    "wait": "Too many wrong keys have been tried. Wait a minute, then open the link again.",
}

_watcher = Watcher()
# A plan never queues behind a class's screens. More threads would only take turns with these.
_drawing = ThreadPoolExecutor(2, "screens")
_posting = ThreadPoolExecutor(2, "posts")
_screens = Relay[Response](_drawing)


async def _page(request: Request) -> Response:
    def draw() -> Response:
        if not _code(request):
            refusal = _KEY_REFUSALS.get(request.query_params.get("refused", ""), "")
            return _whole_page(request, code_screen(refusal))
        try:
            visitor = _visitor(request)
            screen = screen_of(visitor)
        except (StorageError, BadInput) as error:
            # This page keeps asking for its screen, and sends any plan that is waiting.
            waiting = Screen("unavailable", {"main": render("classroom/student/unavailable")})
            return _whole_page(request, waiting, 429 if isinstance(error, TooMany) else 503)
        return _with_cookie(request, _whole_page(request, screen), visitor, screen)

    return await _answer(asyncio.wrap_future(_drawing.submit(draw)))


async def _screen(request: Request) -> Response:
    return await _answer(_screens.do(lambda: _draw(request, _visitor(request))))


async def _news(request: Request) -> Response:
    try:
        seen = Status.read(request.query_params.get("seen", ""))
    except BadInput as error:
        return _refuse(error, 400)
    status = await _watcher.wait(_code(request), seen)
    if status and status.revision == seen.revision:
        return _send(request, to_json(news_of(status)))
    return await _screen(request)


async def _post(request: Request) -> Response:
    name, body = request.path_params["name"], b""
    if name not in POSTS:
        return _refuse("There is no such form.", 404)
    if not _is_from_own_page(request):
        return _refuse("Only the class's own page can send this.", 403)
    try:
        async for piece in request.stream():
            if len(body := body + piece) > LARGEST_POST:
                return _refuse(f"That is too long: the limit is {LARGEST_POST // 1000} kB.", 413)
    except ClientDisconnect:
        return _refuse("That did not arrive whole.", 400)

    def act() -> Response:
        visitor = _visitor(request)
        known = read_post(name, body).act(visitor)
        return _draw(request, visitor._replace(student=known) if known else visitor.again())

    return await _answer(asyncio.wrap_future(_posting.submit(act)))


async def _review(request: Request) -> Response:
    def make() -> Response:
        try:
            file = _send(request, review_file(_visitor(request).seated), "text/html")
        except BadInput as error:
            return PlainTextResponse(str(error), 403, _HEADERS)
        file.headers["Content-Disposition"] = 'attachment; filename="my-review.html"'
        return file

    return await _answer(asyncio.wrap_future(_drawing.submit(make)))


async def _without_slash(request: Request) -> Response:
    return RedirectResponse(f"../join?room={_code(request)}", 303)


async def _answer(work: Awaitable[Response]) -> Response:
    try:
        return await work
    except BadInput as error:
        return _refuse(error, 429 if isinstance(error, TooMany) else 422)


def _code(request: Request) -> str:
    return read_code(request.query_params.get("room", ""))


def _visitor(request: Request) -> Visitor:
    code, address = _code(request), request.client.host if request.client else ""
    return arrive(code, address, request.cookies.get(seat_cookie(code), ""))


def _is_from_own_page(request: Request) -> bool:
    """No form can send JSON, and another site's script may not. The browser's word is a check."""
    headers = request.headers
    if headers.get("content-type", "").partition(";")[0] != "application/json":
        return False
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    # Browsers leave that header out on a plain HTTP network. A proxy may drop the port.
    try:
        origin = urlsplit(headers.get("origin", ""))
        return "origin" not in headers or headers.get("host", "?") in (origin[1], origin.hostname)
    except ValueError:
        return False


def _draw(request: Request, visitor: Visitor) -> Response:
    round = visitor.student and visitor.student.team.round
    screen = screen_of(visitor, changing=request.query_params.get("changing") == str(round or "-"))
    answer = _send(request, to_json(screen._asdict()))
    # An answer that was long on its way must not undo a later change of seat.
    is_held = visitor.cookie == visitor.next_cookie()
    return answer if is_held else _with_cookie(request, answer, visitor, screen)


def _whole_page(request: Request, screen: Screen, status: int = 200) -> Response:
    page = render(
        "classroom/student/page",
        code=_code(request),
        screen=screen,
        state=screen._replace(parts={})._asdict(),
        parts={name: Markup(html) for name, html in screen.parts.items()},
        assets=student_assets.folder(),
        modules=student_assets.MODULES,
    )
    return _send(request, page.encode(errors="replace"), "text/html", status)


def _with_cookie(request: Request, answer: Response, visitor: Visitor, screen: Screen) -> Response:
    if screen.stage != "code":
        name, value = seat_cookie(visitor.code), visitor.next_cookie()
        answer.set_cookie(name, value, SEAT_SECONDS, secure=is_secure(request), httponly=True)
    return answer


def _send(
    request: Request, body: bytes, kind: str = "application/json", status: int = 200
) -> Response:
    """Compressed here, in a thread, where Streamlit's middleware would hold up the event loop."""
    if len(body) < 500 or "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(body, status, _HEADERS, kind)
    return Response(gzip.compress(body, 1), status, _HEADERS | {"Content-Encoding": "gzip"}, kind)


def _refuse(reason: object, status: int) -> Response:
    return Response(to_json({"refusal": str(reason)}), status, _HEADERS, "application/json")


# The prefix is Streamlit's `server.baseUrlPath`, if one is set.
ROUTES = [
    Route("/{prefix:path}class/news", _news),
    Route("/{prefix:path}class/screen", _screen),
    Route("/{prefix:path}class/review", _review),
    Route("/{prefix:path}class/assets/{version}/{name}", student_assets.send),
    Route("/{prefix:path}class/{name:path}", _post, methods=["GET", "POST"]),
    Route("/{prefix:path}join", _page),
    Route("/{prefix:path}join/", _without_slash),
]

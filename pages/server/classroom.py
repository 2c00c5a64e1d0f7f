"""What the classroom adds to the server: its clerk, and two small routes for students' phones."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import clerk
from ceo_core.features.classroom.capacity import allow_many_connections
from ceo_core.features.classroom.codes import read_code
from ceo_core.features.classroom.desk import open_desk
from ceo_core.features.classroom.handouts import review_file
from ceo_core.features.classroom.polling import Listeners

_PRIVATE = {"Cache-Control": "no-store"}
_listeners = Listeners()


def seat_cookie(code: str) -> str:
    """The cookie that holds a seat's token. It is not in the URL, which students pass around."""
    return f"boardroom-seat-{read_code(code)}"


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    """Deadlines fire from start-up, with no browser open."""
    allow_many_connections()
    # What has been imported stays for good, so collections need not walk through it.
    gc.freeze()
    # A run is thousands of small objects with no cycles, and each would be walked many times over.
    gc.set_threshold(20_000)
    sweeping = asyncio.create_task(_sweep())
    with clerk.on_duty():
        yield
    sweeping.cancel()


async def _sweep() -> None:
    """Closed sessions are cycles that only a full collection frees, and those are now rare.

    One stops the whole server for up to half a second, so it waits for a lull after some work.
    """
    swept = time.process_time()
    while True:
        before = time.process_time()
        await asyncio.sleep(1)
        if before - swept > 5 and time.process_time() - before < 0.2:
            gc.collect()
            swept = time.process_time()


async def _pulse(request: Request) -> Response:
    team, seen = request.query_params.get("team", ""), request.query_params.get("seen", "")
    if not (team.isalnum() and len(team) <= 32 and seen.isdecimal() and len(seen) < 10):
        return PlainTextResponse("Give a team and the revision seen.", 400)
    pulse = await _listeners.wait(team, int(seen))
    return JSONResponse(pulse._asdict(), headers=_PRIVATE) if pulse else Response(status_code=503)


def _review(request: Request) -> Response:
    desk = open_desk(request.cookies.get(seat_cookie(request.query_params.get("room", "")), ""))
    try:
        if desk is None:
            raise BadInput("This browser has no seat in that room.")
        saving = {"Content-Disposition": 'attachment; filename="my-review.html"'}
        return Response(review_file(desk), media_type="text/html", headers=_PRIVATE | saving)
    except BadInput as error:
        return PlainTextResponse(str(error), 403)


# The prefix is Streamlit's `server.baseUrlPath`, if one is set.
ROUTES = [Route("/{prefix:path}class-pulse", _pulse), Route("/{prefix:path}class-review", _review)]

"""Two small routes for students' phones: news of their team, and their review as a file."""

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.handouts import review_file
from ceo_core.features.classroom.polling import StatusWatcher
from ceo_core.features.classroom.student import find_student, seat_cookie

_PRIVATE = {"Cache-Control": "no-store"}
_watcher = StatusWatcher()


async def _status(request: Request) -> Response:
    team, seen = request.query_params.get("team", ""), request.query_params.get("seen", "")
    if not (team.isalnum() and len(team) <= 32 and seen.isdecimal() and len(seen) < 10):
        return PlainTextResponse("Give a team and the revision seen.", 400)
    status = await _watcher.wait(team, int(seen))
    return JSONResponse(status._asdict(), headers=_PRIVATE) if status else Response(status_code=503)


def _review(request: Request) -> Response:
    cookie = seat_cookie(request.query_params.get("room", ""))
    try:
        if (student := find_student(request.cookies.get(cookie, ""))) is None:
            raise BadInput("This browser has no seat in that room.")
        saving = {"Content-Disposition": 'attachment; filename="my-review.html"'}
        return Response(review_file(student), media_type="text/html", headers=_PRIVATE | saving)
    except BadInput as error:
        return PlainTextResponse(str(error), 403)


# The prefix is Streamlit's `server.baseUrlPath`, if one is set.
ROUTES = [Route("/{prefix:path}class-pulse", _status), Route("/{prefix:path}class-review", _review)]

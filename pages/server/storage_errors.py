"""A failed database gets its sentence outside the pages too: at the gate and on every route."""

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ceo_core.common.base import StorageError

_TRY_AGAIN_LATER = 1013


class StorageErrors:
    """Answers "unavailable", with the reason, so that a browser may try again."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except StorageError as error:
            if scope["type"] == "http":
                await PlainTextResponse(str(error), 503)(scope, receive, send)
            elif scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": _TRY_AGAIN_LATER})
            else:
                raise

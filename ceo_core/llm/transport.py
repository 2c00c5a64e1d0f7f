"""The HTTP transport under litellm. It is imported late, because httpx is slow to import."""

import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

import httpx

from ceo_core.llm.wire import LARGEST_BODY, Wire, current_wire

_PROMPT_FIELD = re.compile(rb'"(?:messages|contents|inputs?|prompt)": ?')


class WatchedTransport(httpx.BaseTransport):
    """Fills in the current `Wire`. Other users of litellm in this process are passed through.

    It holds no idle connection, so closing it does nothing, and many clients can share it.
    """

    def __init__(self, **tls: Any) -> None:
        # A whole client, so that the environment's proxies apply. No connection is used twice,
        # because httpx reveals the socket, which the deadline needs, only as it connects.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._client = httpx.Client(limits=limits, **tls)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        wire = current_wire.get()
        if wire is None:
            return self._client.send(request, stream=True)
        # litellm also sends requests to sign in or to look a model up. They are only limited.
        record = wire if _PROMPT_FIELD.search(request.read()) else Wire()
        _begin(record, request)
        _check(wire)
        request.extensions = {**request.extensions, "trace": partial(_note_socket, wire)}
        response = wire.cleanup.enter_context(closing(self._client.send(request, stream=True)))
        record.status, record.headers = response.status_code, response.headers
        headers = response.headers.copy()
        # The body is passed on decompressed.
        for name in ("content-encoding", "content-length"):
            headers.pop(name, None)
        body = _WatchedBody(response, wire, record.body)
        return httpx.Response(response.status_code, headers=headers, stream=body)


def _begin(wire: Wire, request: httpx.Request) -> None:
    if wire.sent and wire.before_repeat:
        try:
            wire.before_repeat()
        except Exception as error:
            wire.stopped_by = error
            raise
    wire.sent, wire.status, wire.headers, wire.body = request.content, 0, {}, bytearray()


def _note_socket(wire: Wire, _event: str, details: dict[str, Any]) -> None:
    if ask := getattr(details.get("return_value"), "get_extra_info", None):
        wire.sockets.append(ask("socket"))
        if wire.exceeded:
            wire.cut(wire.exceeded)


def _check(wire: Wire) -> None:
    if wire.exceeded:
        raise httpx.ReadError(f"The request passed its {wire.exceeded} limit.")


class _WatchedBody(httpx.SyncByteStream):
    def __init__(self, response: httpx.Response, wire: Wire, copy: bytearray) -> None:
        self._response, self._wire, self._copy = response, wire, copy

    def __iter__(self) -> Iterator[bytes]:
        # Counted after decompression, so a small compressed body cannot fill the memory.
        for piece in self._response.iter_bytes():
            self._copy += piece
            if len(self._copy) > LARGEST_BODY:
                self._wire.cut("size")
            _check(self._wire)
            yield piece

    def close(self) -> None:
        self._response.close()

"""One request as it went over the network, and the limits on its time and size.

litellm rewrites how a reply ended and sets no overall limits. `transport.py` sits under it and
fills in the `Wire` of the thread that is calling.
"""

import json
import re
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal

LARGEST_BODY = 64_000_000
"""Bytes. A stream takes about 300 for each token, so this leaves room for the longest reply."""

_EVENT_PREFIX = re.compile(r"^data: ?", re.MULTILINE)
_OBJECT_START = re.compile(r"^[ \t\[,]{0,9}(?=\{)", re.MULTILINE)


@dataclass
class Wire:
    """What was sent and what came back, before any library read it."""

    before_repeat: Callable[[], None] | None = None
    """Called if litellm sends the request again by itself."""
    sent: bytes = b""
    status: int = 0
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    exceeded: Literal["time", "size"] | None = None
    stopped_by: Exception | None = None
    """What `before_repeat` raised. litellm would report it as a failure of the provider."""
    sockets: list[socket.socket] = field(default_factory=list)
    cleanup: ExitStack = field(default_factory=ExitStack)

    def cut(self, limit: Literal["time", "size"]) -> None:
        """End the request now, even if its thread is blocked in a read."""
        self.exceeded = limit
        for connection in self.sockets:
            with suppress(OSError):
                # The plain socket's method, because the TLS one is not safe from another thread.
                socket.socket.shutdown(connection, socket.SHUT_RDWR)

    def documents(self) -> list[dict[str, Any]]:
        """The JSON objects of the body, whole or streamed, up to the first one that is damaged."""
        text = _EVENT_PREFIX.sub("", self.body.decode("utf-8-sig", "replace"))
        decoder, found, at = json.JSONDecoder(strict=False), [], 0
        with suppress(ValueError, RecursionError):
            while start := _OBJECT_START.search(text, at):
                document, at = decoder.raw_decode(text, start.end())
                found.append(document)
        return found


current_wire: ContextVar[Wire | None] = ContextVar("current_wire", default=None)


@contextmanager
def watch(seconds: float, before_repeat: Callable[[], None] | None = None) -> Iterator[Wire]:
    """Record what this thread sends through the transport, and cut it after `seconds`."""
    wire = Wire(before_repeat)
    timer = threading.Timer(seconds, wire.cut, ["time"])
    timer.daemon = True
    with wire.cleanup:
        wire.cleanup.callback(current_wire.reset, current_wire.set(wire))
        wire.cleanup.callback(timer.cancel)
        timer.start()
        yield wire

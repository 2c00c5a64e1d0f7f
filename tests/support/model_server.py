"""An OpenAI-compatible model server on a free loopback port, for tests and benchmarks.

    with ModelServer() as server:
        server.queue(Reply(status=429, retry_after=0), "no plan here")
        complete(Request(model=server.model(), messages=...))

Queued replies are used first, then the `reply` callable, which by default makes a legal plan.
"""

import json
import re
import socket
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from ceo_core.llm.call import Model

RATIONALE = "I am moving two points of each resource from the largest share to the smallest."

_CHAT_PATH = re.compile(
    r"/v1/(.+/)?(chat/completions|responses|messages|api/chat|api/generate|[^/]+[gG]enerateContent)"
)


@dataclass(frozen=True)
class Received:
    """One chat request."""

    body: dict
    key: str | None
    path: str = ""

    @property
    def streamed(self):
        return bool(self.body.get("stream")) or "streamGenerateContent" in self.path

    @property
    def prompt(self):
        return "\n".join(str(message["content"]) for message in self.body["messages"])


@dataclass(frozen=True)
class Reply:
    """What to do with one request. A plain string stands for `Reply(text)`."""

    text: str | None = ""
    """The model's words, or the error's message when the status is not 200."""
    status: int = 200
    retry_after: float | str | None = None
    hang: bool = False
    """Say nothing until the server stops."""
    break_after: int | None = None
    """Drop a stream's connection after this many pieces."""
    end_after: int | None = None
    """End a stream tidily after this many pieces, without saying that the reply is finished."""
    finish_reason: str = "stop"
    reasoning: str = ""
    raw: str | None = None
    """A body to send in place of a completion. `native_formats.py` makes other providers'."""
    content_type: str = "application/json"
    endless: tuple[bytes, bytes, float] | None = None
    """Bytes to send in place of a response, bytes to repeat for ever, and the seconds between."""


def small_move(request):
    """A plan that moves two points of each resource from the largest share to the smallest."""
    examples = [line for line in request.prompt.splitlines() if line.startswith('{"rationale"')]
    if not examples:
        return "OK"
    # The first is the briefing's own; a later one may be a reply quoted in a repair turn.
    plan, _ = json.JSONDecoder().raw_decode(examples[0])
    for shares in plan["allocation"].values():
        by_size = sorted(shares, key=shares.get)
        shares[by_size[-1]] -= 2
        shares[by_size[0]] += 2
    return json.dumps(plan | {"rationale": RATIONALE})


class ModelServer:
    """The server. Its arguments are attributes too, and may be changed while it runs."""

    def __init__(
        self, reply=small_move, *, key=None, latency=0.0, piece_delay=0.0, refuses=(), models=None
    ):
        self.reply = reply
        """A string, a `Reply`, or a function from a `Received` to either."""
        self.key = key
        """If set, any other key gets a 401 that echoes it, as real providers' do."""
        self.latency = latency
        self.piece_delay = piece_delay
        """Seconds between the pieces of a stream."""
        self.refuses = refuses
        """Request fields that get a 400, such as "response_format"."""
        self.models = models
        """If set, the names that /v1/models lists. Any other name gets a 404."""
        self.requests = []
        self.most_at_once = 0
        self.port = 0
        self._queued = deque()
        self._changed = threading.Condition()
        self._held_after = None
        self._active = 0
        self._http = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        """The base URL to give a client."""
        return f"http://127.0.0.1:{self.port}/v1"

    @property
    def ollama_url(self):
        """A base URL that lists the models as Ollama does. It does not chat: `url` does."""
        return f"http://127.0.0.1:{self.port}/ollama"

    def model(self, id="openai/test-model", **settings):
        """A `Model` that points here and hardly waits between retries."""
        return Model(id=id, api_base=self.url, **{"retry_wait": 0.001} | settings)

    def start(self):
        """Listen. After `stop`, it listens on the same port again."""
        self._http = _Listener(self)
        self.port = self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        """Die as a killed server would, dropping every open connection."""
        with self._changed:
            http, self._http = self._http, None
            self._changed.notify_all()
        if http:
            http.kill()

    def queue(self, *replies):
        """Answer the next requests with these, in order. Each is anything that `reply` can be."""
        self._queued.extend(replies)

    def hold(self, after_pieces=0):
        """Hold every reply until `release`. A stream may send some pieces first."""
        self._held_after = after_pieces

    def release(self):
        with self._changed:
            self._held_after = None
            self._changed.notify_all()

    def wait_for_requests(self, count, timeout=30):
        """Block until this many chat requests have arrived in all."""
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.requests) >= count, timeout)
        assert arrived, f"{len(self.requests)} of {count} requests arrived"

    def _reply_to(self, request):
        if self.key and request.key != self.key:
            return Reply(f"Incorrect API key provided: {request.key}", status=401)
        if self.models is not None and request.body["model"] not in self.models:
            return Reply(f"The model {request.body['model']} does not exist.", status=404)
        for field in self.refuses:
            if field in request.body:
                return Reply(f"Unsupported parameter: '{field}'.", status=400)
        try:
            reply = self._queued.popleft()
        except IndexError:
            reply = self.reply
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)


class _Listener(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, owner):
        super().__init__(("127.0.0.1", owner.port), _Handler)
        self.owner = owner
        self.connections = set()

    def process_request(self, request, client_address):
        self.connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request):
        self.connections.discard(request)
        super().close_request(request)

    def kill(self):
        self.shutdown()
        self.server_close()
        for connection in self.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        """Keep the tests' output clean."""

    def handle(self):
        self.owner = self.server.owner
        with suppress(ConnectionError):
            super().handle()

    @property
    def key(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ") or None

    def do_GET(self):
        names = ["test-model"] if self.owner.models is None else self.owner.models
        if self.path == "/ollama/api/tags":
            self.send(json.dumps({"models": [{"name": name} for name in names]}))
        elif self.path != "/v1/models":
            self.refuse(Reply("Not found.", status=404))
        elif self.owner.key and self.key != self.owner.key:
            self.refuse(Reply(f"Incorrect API key provided: {self.key}", status=401))
        else:
            self.send(json.dumps({"data": [{"id": name, "object": "model"} for name in names]}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not _CHAT_PATH.match(self.path):
            self.refuse(Reply("Not found.", status=404))
            return
        owner, request = self.owner, Received(body, self.key, self.path)
        with owner._changed:
            owner.requests.append(request)
            owner._active += 1
            owner.most_at_once = max(owner.most_at_once, owner._active)
            owner._changed.notify_all()
        try:
            self.answer(request, owner._reply_to(request))
        finally:
            with owner._changed:
                owner._active -= 1

    def answer(self, request, reply):
        self.wait(None if reply.hang else self.owner.latency)
        streams = request.body.get("stream") and reply.status == 200 and reply.raw is None
        if not streams:
            self.wait(until=lambda: self.owner._held_after is None)
        if reply.endless:
            start, piece, pause = reply.endless
            self.wfile.write(start)
            while True:
                self.wfile.write(piece)
                self.wait(pause)
        elif reply.raw is not None:
            self.send(reply.raw, reply.status, reply.retry_after, reply.content_type)
        elif reply.status != 200:
            self.refuse(reply)
        elif "chat/completions" not in request.path:
            self.refuse(Reply("Not found.", status=404))
        elif streams:
            self.stream(request, reply)
        else:
            message = {"role": "assistant", "content": reply.text}
            message |= {"reasoning_content": reply.reasoning} if reply.reasoning else {}
            choice = {"index": 0, "message": message, "finish_reason": reply.finish_reason}
            self.send(_completion(request, choices=[choice], usage=_usage(request, reply)))

    def stream(self, request, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        deltas = [
            {field: text[at : at + 12]}
            for field, text in (("reasoning_content", reply.reasoning), ("content", reply.text))
            for at in range(0, len(text or ""), 12)
        ]
        for sent, delta in enumerate([*deltas, {}]):
            last = not delta
            self.wait(until=lambda sent=sent, last=last: self.may_send(sent, last))
            if sent == reply.break_after:
                raise ConnectionAbortedError
            if sent == reply.end_after:
                break
            finish = reply.finish_reason if last else None
            self.event(
                _completion(
                    request, choices=[{"index": 0, "delta": delta, "finish_reason": finish}]
                )
            )
            self.wait(self.owner.piece_delay)
        else:
            if request.body.get("stream_options", {}).get("include_usage"):
                self.event(_completion(request, choices=[], usage=_usage(request, reply)))
            self.event("[DONE]")
        self.wfile.write(b"0\r\n\r\n")

    def may_send(self, sent, last):
        held_after = self.owner._held_after
        return held_after is None or (sent < held_after and not last)

    def wait(self, seconds=None, until=lambda: False):
        def stopped():
            return self.owner._http is not self.server

        with self.owner._changed:
            self.owner._changed.wait_for(lambda: stopped() or until(), seconds)
        if stopped():
            raise ConnectionAbortedError

    def event(self, data):
        line = f"data: {data}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(line), line))

    def refuse(self, reply):
        error = {"message": reply.text or "The test server failed on purpose.", "type": "error"}
        self.send(json.dumps({"error": error}), reply.status, reply.retry_after)

    def send(self, text, status=200, retry_after=None, content_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(text.encode())))
        if retry_after is not None:
            self.send_header("Retry-After", str(retry_after))
        self.end_headers()
        self.wfile.write(text.encode())


def _completion(request, **fields):
    kind = "chat.completion.chunk" if request.body.get("stream") else "chat.completion"
    return json.dumps(
        {"id": "test", "object": kind, "created": 0, "model": request.body["model"]} | fields
    )


def _usage(request, reply):
    asked, answered = len(request.prompt) // 4, len(reply.text or "") // 4
    return {"prompt_tokens": asked, "completion_tokens": answered, "total_tokens": asked + answered}

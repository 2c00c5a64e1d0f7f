"""A browser tab without the browser: it speaks Streamlit's websocket, for load and guest tests."""

import asyncio
import json
from html import unescape

import aiohttp
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

PATIENCE = 90


class Tab:
    """One visitor. Like the real page, it runs timed fragments."""

    def __init__(self, http, url, page, query="", headers=None):
        self.elements = {}
        """What is on the screen: each element with its fragment's id, by position."""
        self.pages = []
        """The paths of the pages that the server says there are."""
        self.page_hash = ""
        self.received = b""
        self._http, self._url, self._headers = http, url, headers or {}
        self._page, self._query = page, query
        self._cache, self._timers, self._tasks = {}, {}, []
        self._fresh, self._fragments, self._running = set(), [], False
        self._finished = asyncio.Event()

    async def open(self, *, keep_frames=False):
        stream = f"{self._url}/_stcore/stream"
        self._socket = await self._http.ws_connect(stream, headers=self._headers, max_msg_size=0)
        self._tasks = [asyncio.create_task(self._read(keep_frames))]
        await self.rerun()
        return self

    async def close(self):
        for task in (*self._tasks, *self._timers.values()):
            task.cancel()
        await self._socket.close()

    async def send(self, message):
        await self._socket.send_bytes(message.SerializeToString())

    async def rerun(self, *widgets, fragment="", **state):
        message = BackMsg()
        asked = message.rerun_script
        asked.page_name, asked.query_string, asked.fragment_id = self._page, self._query, fragment
        asked.page_script_hash = self.page_hash
        asked.widget_states.widgets.extend(widgets)
        asked.cached_message_hashes.extend(self._cache)
        asked.context_info.url = f"{self._url}/{self._page}"
        for name, value in state.items():
            setattr(asked, name, value)
        self._running = True
        await self.send(message)

    async def sees(self, words):
        """Wait until a run ends with these words on the screen."""
        try:
            async with asyncio.timeout(PATIENCE):
                while self._running or words not in self.text:
                    self._finished.clear()
                    await self._finished.wait()
        except TimeoutError:
            raise AssertionError(f"{words!r} never came. It ends: {self.text[-600:]}") from None

    @property
    def text(self):
        return unescape(" ".join(element.html.body for element, _ in self.elements.values()))

    def find(self, kind, **fields):
        """The first element of a kind that has these fields, and its fragment's id."""
        for element, fragment in self.elements.values():
            found = getattr(element, kind)
            if element.HasField(kind) and all(getattr(found, k) == v for k, v in fields.items()):
                return found, fragment
        raise LookupError(f"No {kind} with {fields} in: {self.text[-300:]}")

    async def press(self, label, **typed):
        """Press a button, having typed into the fields that have these labels."""
        button, fragment = self.find("button", label=label)
        fields = [
            WidgetState(id=self.find("text_input", label=name)[0].id, string_value=text)
            for name, text in typed.items()
        ]
        await self.rerun(WidgetState(id=button.id, trigger_value=True), *fields, fragment=fragment)

    def data(self, component):
        """What the server gave one of the app's own components."""
        return json.loads(self.find("bidi_component", component_name=component)[0].json)

    async def trigger(self, component, event, value):
        found, fragment = self.find("bidi_component", component_name=component)
        id = f"$$STREAMLIT_INTERNAL_KEY_{found.id}__events"
        sent = json.dumps([{"event": event, "value": value}])
        await self.rerun(WidgetState(id=id, json_trigger_value=sent), fragment=fragment)

    async def _read(self, keep_frames):
        async for frame in self._socket:
            if keep_frames:
                self.received += frame.data
            self._take(ForwardMsg.FromString(frame.data))

    def _take(self, message):
        place = tuple(message.metadata.delta_path)
        if message.HasField("ref_hash"):
            message = self._cache[message.ref_hash]
        elif message.metadata.cacheable:
            self._cache[message.hash] = message
        match message.WhichOneof("type"):
            case "new_session":
                self._fresh, self._fragments = set(), message.metadata.run.fragment_ids
                while self._timers and not self._fragments:
                    self._timers.popitem()[1].cancel()
            case "navigation":
                self.pages = [page.url_pathname for page in message.navigation.app_pages]
                self.page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "delta":
                self._fresh.add(place)
                self.elements[place] = message.delta.new_element, message.delta.fragment_id
            case "auto_rerun":
                id, seconds = message.auto_rerun.fragment_id, message.auto_rerun.interval
                if id not in self._timers:
                    self._timers[id] = asyncio.create_task(self._repeat(id, seconds))
            case "script_finished" if message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                self.elements = {
                    place: (element, fragment)
                    for place, (element, fragment) in self.elements.items()
                    if place in self._fresh or (self._fragments and fragment not in self._fragments)
                }
                self._running = False
                self._finished.set()

    async def _repeat(self, fragment, seconds):
        while True:
            await asyncio.sleep(seconds)
            if not self._running:
                await self.rerun(fragment=fragment, is_auto_rerun=True)
                # The server ignores a fragment that is gone, so no answer is waited for.
                self._running = False


def client():
    """An HTTP client with no cookies of its own, no proxy and no limit on connections."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


async def host_headers(http, url, key):
    """The cookie that a browser is given for the teacher's link."""
    async with http.get(f"{url}/teach", params={"key": key}, allow_redirects=False) as answer:
        return {"Cookie": answer.headers["Set-Cookie"].partition(";")[0]}

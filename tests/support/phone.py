"""A student's page without the browser, for load and guest tests. It asks as `student.js` does."""

import asyncio
import gzip
import json
import re
from html import unescape

import aiohttp

from ceo_core.features.classroom.phones.visitors import seat_cookie

PATIENCE = 90


class Refused(Exception):
    """The server's reason for not taking a post."""


class Phone:
    """One student. `http` is a client with no cookies of its own."""

    def __init__(self, http, url, code, token=None, headers=None):
        self.url, self.code, self.token = url, code, token
        self.screen = {}
        self.html = ""
        self.received = 0
        """The bytes of every answer's body, as they were on the wire."""
        self._http, self._headers = http, {"Accept-Encoding": "gzip", **(headers or {})}

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]+>", "", self.html)).split())

    async def open(self):
        self.html = (await self.fetch("join"))[1]
        self.screen = json.loads(re.search("data-screen='(.*?)'", self.html)[1])
        return self

    async def assets(self):
        """Load what the page that was just opened names, and the fonts that its styles name."""
        paths = set(re.findall('"(class/assets/.+?)"', self.html))
        [styles] = (path for path in paths if path.endswith(".css"))
        fonts = re.findall(r"url\((\w+\.woff2)\)", (await self.fetch(styles))[1])
        paths |= {styles.replace("student.css", font) for font in fonts}
        await asyncio.gather(*map(self.fetch, paths - {styles}))

    async def join(self, nickname, student, team=None, name=""):
        await self.post("join", nickname=nickname, student=student, team=team, name=name)

    async def hand_in(self, plan, round=None, bought=None):
        """Send a `Plan`, or buy its study."""
        fields = ("allocation", "rationale", "bets", "chances", "study")
        entry = {name: getattr(plan, name) for name in fields} | {"bought": bought}
        round = round or self.screen["round"]
        await self.post("plan", seat=self.screen["seat"], round=round, entry=entry)

    async def post(self, name, /, **body):
        await self._ask(name, body)

    async def refresh(self, **query):
        await self._ask("screen", **query)

    async def until(self, **wanted):
        """Follow the news until the screen has these fields."""
        async with asyncio.timeout(PATIENCE):
            while any(self.screen[name] != value for name, value in wanted.items()):
                await self.news()

    async def news(self):
        await self._ask("news", seen=self.screen["seen"])

    async def fetch(self, path, body=None, **query):
        """One request: its status and its text."""
        cookie = {"Cookie": f"{seat_cookie(self.code)}={self.token}"} if self.token else {}
        async with self._http.request(
            "GET" if body is None else "POST",
            f"{self.url}/{path}",
            params={"room": self.code, **query},
            json=body,
            headers=self._headers | cookie,
            auto_decompress=False,
        ) as answer:
            data = await answer.read()
        self.received += len(data)
        if given := answer.cookies.get(seat_cookie(self.code)):
            self.token = given.value
        is_zipped = answer.headers.get("Content-Encoding") == "gzip"
        return answer.status, (gzip.decompress(data) if is_zipped else data).decode(
            errors="replace"
        )

    async def _ask(self, name, body=None, **query):
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    status, text = await self.fetch(f"class/{name}", body, **query)
                    if status != 429 and status < 500:
                        break
                except aiohttp.ClientError:
                    pass
                await asyncio.sleep(1)
        answer = json.loads(text)
        if "refusal" in answer:
            raise Refused(answer["refusal"])
        self.screen |= answer
        self.html = "".join(answer["parts"].values()) if "parts" in answer else self.html

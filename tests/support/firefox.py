"""A stock Firefox, driven through WebDriver BiDi, which it speaks with no driver."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

PATIENCE = 90


def _wait_for(find, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Firefox never showed {what}"
        time.sleep(0.1)
    return found


@contextmanager
def firefox(program, profile, viewport):
    """Its one tab. All but loopback goes to a proxy that refuses, so it cannot call out."""
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        settings = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": refusing.getsockname()[1],
            "network.proxy.socks_remote_dns": True,
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.trr.mode": 5,
            "network.dns.disablePrefetch": True,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "browser.newtabpage.enabled": False,
            "dom.ipc.processPrelaunch.enabled": False,
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        (profile / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port=0"]
        environment = os.environ | {"HOME": str(profile), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen([*command, "about:blank"], env=environment, **quiet)
        try:
            notice = profile / "WebDriverBiDiServer.json"
            server = json.loads(_wait_for(lambda: notice.exists() and notice.read_text(), "a port"))
            address = f"ws://127.0.0.1:{server['ws_port']}/session"
            with connect(address, proxy=None, max_size=None) as connection:
                yield Tab(connection, viewport)
        finally:
            process.terminate()
            process.wait()


class Tab:
    """Clicks and keys are real input, at the place where the element is drawn."""

    def __init__(self, connection, viewport):
        self.errors = []
        self._connection, self._sent = connection, 0
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.getTree")["contexts"][0]["context"]
        self.call("browsingContext.setViewport", context=self.context, viewport=viewport)

    def call(self, method, **params):
        self._sent += 1
        self._connection.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv(PATIENCE))).get("id") != self._sent:
            if answer["params"].get("level") == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script):
        asked = {"expression": f"JSON.stringify({script})", "target": {"context": self.context}}
        answer = self.call("script.evaluate", **asked, awaitPromise=False)
        return json.loads(answer["result"].get("value", "null"))

    def sees(self, words):
        _wait_for(lambda: words in self.evaluate("document.body.innerText"), repr(words))

    def click(self, selector):
        place = f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((found) => found.checkVisibility()).slice(0, 1).map((found) => {{
                found.scrollIntoView({{ block: "center" }});
                const {{ x, y, width, height }} = found.getBoundingClientRect();
                return {{ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }};
            }})"""
        [middle] = _wait_for(lambda: self.evaluate(place), selector)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", **middle}, *presses])

    def type(self, selector, keys):
        self.click(selector)
        self._act("key", [{"type": way, "value": k} for k in keys for way in ("keyDown", "keyUp")])

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.call("input.performActions", context=self.context, actions=[source])

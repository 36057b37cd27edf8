"""A player at the system's Firefox. Playwright drives only its own build, so this speaks WebDriver BiDi."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

from websockets.sync.client import connect

from tests.browser.player import PATIENCE_SECONDS, Player

PREFERENCES = {
    # It looks up no name, so it asks no other host for anything.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def firefox_player(program, profile):
    profile.mkdir()
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in PREFERENCES.items()))
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(found[0] for line in browser.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield (player := FirefoxPlayer(socket))
            assert player.complaints == []
        finally:
            browser.kill()


class FirefoxPlayer(Player):
    """It can join, look at the canvas, and drag."""

    def __init__(self, socket):
        self._socket, self._ids, self.complaints = socket, count(1), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": 1100, "height": 720})
        mouse = SimpleNamespace(
            move=self._move,
            down=lambda: self._act("pointer", {"type": "pointerDown", "button": 0}),
            up=lambda: self._act("pointer", {"type": "pointerUp", "button": 0}),
        )
        self.page, self._pointer = SimpleNamespace(mouse=mouse), (0, 0)

    def join(self, link, name, seat):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")
        self._click("Your name")
        self._type(name)
        self._click(f"Seat {seat}")
        self._click("Sit down")
        self.settle()
        self._type("\ue011")  # Home
        self.settle()
        return self

    def _click(self, words):
        middle = self._read(
            f"""(async () => {{
              for (;;) {{
                const found = [...document.querySelectorAll("*")].findLast((it) => it.textContent.trim() === {words!r});
                const box = found?.getBoundingClientRect();
                if (box?.width) return [box.x + box.width / 2, box.y + box.height / 2];
                await new Promise(requestAnimationFrame);
              }}
            }})()"""
        )
        self._move(*middle)
        self.page.mouse.down()
        self.page.mouse.up()

    def _type(self, keys):
        self._act("key", *({"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")))

    def _move(self, x, y, steps=1):
        (left, top), self._pointer = self._pointer, (x, y)
        points = ((left + (x - left) * at / steps, top + (y - top) * at / steps) for at in range(1, steps + 1))
        self._act("pointer", *({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points))

    def _act(self, device, *actions):
        self._ask(
            "input.performActions", context=self._tab, actions=[{"type": device, "id": device, "actions": actions}]
        )

    def _read(self, expression):
        script = f"(async () => JSON.stringify(await ({expression})))()"
        answer = self._ask("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(4 * PATIENCE_SECONDS)))["type"] == "event":
            self.complaints += [message["params"]["text"]] * (message["params"].get("level") == "error")
        assert message["type"] == "success", message
        return message["result"]

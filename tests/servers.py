"""The real `tuckbox` command as a process, and a bare client to talk to it."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from tuckbox.client.picture import TablePicture
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Done, Refusal
from tuckbox.protocol.requests import ECHO, PROTOCOL

TUCKBOX = [sys.executable, "-m", "tuckbox"]


def tuckbox_command(*arguments, **options):
    return subprocess.run([*TUCKBOX, *map(str, arguments)], capture_output=True, text=True, timeout=60, **options)


class Server:
    def __init__(self, arguments, folder, port=0):
        folder.mkdir(exist_ok=True)
        self.store = folder / "tables.db"
        self.data = folder / "data"
        self._errors = folder / "errors.txt"
        links = self._start([*arguments, "--port", str(port)])
        self.invite, self.host = links.get("invite"), links["host"]
        self.published = links.get("link")
        self.port = urlsplit(self.host).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def kill(self):
        """As `kill -9` does: with no chance to save anything."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        """With `tuckbox serve`, on the same port and store. Returns the lobby's link."""
        self.kill()
        return self._start(["serve", "--port", str(self.port)])["host"]

    def errors(self):
        return self._errors.read_text()

    def _start(self, arguments):
        command = [*TUCKBOX, *arguments, "--store", f"sqlite:///{self.store}", "--no-browser", "--json"]
        environment = os.environ | {"TUCKBOX_DATA": str(self.data), "TUCKBOX_RATE": "0"}
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment)
        line = self.process.stdout.readline()
        assert line, self.errors()
        return json.loads(line)


@contextmanager
def disk_filled(server):
    """The system refuses the server's writes past the start of any file, as it would under a quota."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")
    _, most = usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (32_000, most))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


class Wire:
    """A client that speaks the protocol itself, as a browser does, and can say anything."""

    def __init__(self, link, name="Guest", seat=0, token=None, client="tab", **options):
        parts = urlsplit(link)
        address = f"ws://{parts.netloc}{parts.path}/socket"
        # It ends when its test's server does.
        self.socket = connect(address, **{"proxy": None, "max_size": None, "max_queue": None, **options}).__enter__()
        self.token, self.number, self.picture = token or secrets.token_hex(16), 0, TablePicture()
        hello = {"protocol": PROTOCOL, "key": parts.fragment, "token": self.token, "client": client}
        self.send(type="hello", **hello, name=name, seat=seat)
        self.greeting = self.receive()

    def send(self, **request):
        self.socket.send(json.dumps(request))

    def receive(self):
        frame = self.socket.recv(timeout=45)
        messages = messages_in(frame) if isinstance(frame, bytes) else None
        for message in messages or ():
            self.picture.apply(message)
        return messages

    def until(self, *kinds):
        while True:
            for message in self.receive():
                if isinstance(message, kinds):
                    return message

    def news(self):
        """All that has been sent up to now, with every earlier request of ours handled."""
        self.socket.send(ECHO)
        return [message for messages in iter(self.receive, None) for message in messages]

    def act(self, do, number=None, **fields):
        self.number = number or self.number + 1
        self.send(type="act", number=self.number, command={"do": do, **fields})
        return self.until(Done, Refusal)

    def id_of(self, key):
        self.news()
        [found] = [piece.id for piece in self.picture.pieces.values() if piece.card == key]
        return found

    def space(self, name):
        return next(space.id for space in self.picture.spaces.values() if space.name == name)

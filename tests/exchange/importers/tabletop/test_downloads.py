"""Every link here leads to a server that the test starts."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.exchange.importers.tabletop.making import imported, picture, tile, write_save
from tuckbox.exchange.importers.tabletop import fetching


class Pictures(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = b"<html>Sign in</html>" if self.path == "/page" else picture(["red"])
        self.send_response({"/gone": 404, "/moved": 302, "/to-ftp": 302}.get(self.path, 200))
        self.send_header(
            "Location", self.server.origin.replace("http", "ftp") if self.path == "/to-ftp" else "/red%20one.png"
        )
        if self.path != "/endless":
            self.send_header("Content-Length", str(10**9 if self.path == "/huge" else len(content)))
        self.end_headers()
        self.wfile.write(content * 100 if self.path == "/endless" else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Pictures) as server:
        server.asked, server.origin = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def save_of(tmp_path, server, *names):
    return write_save(tmp_path, [tile(name, f"{server.origin}/{name}", x=3 * x) for x, name in enumerate(names)])


def test_nothing_is_fetched_unasked(tmp_path, server):
    mod = imported(save_of(tmp_path, server, "red.png"), tmp_path)
    assert server.asked == [] and "--download" in mod.skipped


def test_each_link_is_fetched_once_and_each_failure_costs_only_its_picture(tmp_path, server, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_PICTURE_BYTES", 5_000)
    names = ("red one.png", "red one.png", "moved", "gone", "page", "huge", "endless", "to-ftp")
    mod = imported(save_of(tmp_path, server, *names), tmp_path, download=True)
    assert {each.label for each in mod.sets.values() if each.art} == {"red one.png", "moved"}
    assert len(server.asked) == len(names)
    for reason in ("gone: The download was refused with status 404", "page: It is not a readable P"):
        assert reason in mod.skipped
    assert mod.skipped.count("larger than") == 2 and "to-ftp: The download failed" in mod.skipped


@pytest.mark.parametrize(
    ("limit", "reason"),
    [("SECONDS_FOR_ALL", "stops after"), ("BYTES_FOR_ALL", "stops after")],
)
def test_downloading_ends_at_its_limits(tmp_path, server, monkeypatch, limit, reason):
    monkeypatch.setattr(fetching, limit, -1)
    mod = imported(save_of(tmp_path, server, "red.png"), tmp_path, download=True)
    assert reason in mod.skipped and not mod.sets["red_png"].art

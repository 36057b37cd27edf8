import os
from contextlib import ExitStack

import pytest

from scripts.cluster import MissingProgram
from tests.channel import listening_channel
from tests.proxies import Cloudflared, proxy
from tests.servers import Server
from tests.sheet_server import SheetServer
from tests.tables import IN_THE_DECK, loose, write_game


def pytest_itemcollected(item):
    if "serve" in item.fixturenames:
        item.add_marker("slow")


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_users_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUCKBOX_DATA", str(tmp_path_factory.mktemp("data")))
        # No test may find the real one, which would put its server on the internet.
        patch.setenv("TUCKBOX_CLOUDFLARED", "no-cloudflared-in-tests")
        yield


@pytest.fixture
def serve(tmp_path):
    """Starts `tuckbox` with these arguments (such as "play", "hearts") on a free port, with a store of its own."""
    started = []

    def start(*arguments):
        if arguments and arguments[0] not in ("play", "publish", "serve", "studio"):
            arguments = ("play", *arguments)
        started.append(Server([*map(str, arguments or ["serve"])], tmp_path / f"server-{len(started)}"))
        return started[-1]

    yield start
    for server in started:
        server.kill()
    for server in started:
        assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture
def channel():
    with listening_channel() as started:
        yield started


@pytest.fixture
def sheet_server(monkeypatch):
    """A web server on loopback for linked sheets. Ask for it before `serve`, so that no proxy comes between."""
    monkeypatch.setenv("no_proxy", "*")
    with SheetServer() as started:
        yield started


@pytest.fixture
def server(serve, tmp_path):
    """Three seats, six cards in the deck, an extra A and B face up, and a mat that only seat 1 sees into."""
    mat = "mat: {at: [300, 0], size: [200, 200], owner: 1, view: owner}"
    game = write_game(tmp_path / "game", mat, f"{IN_THE_DECK}\n{loose(A=(0, 0), B=(100, 0))}")
    return serve("play", game, "--players", 3)


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    return Cloudflared(tmp_path / "cloudflared", monkeypatch)


@pytest.fixture
def behind(tmp_path):
    """Starts `caddy` or `nginx` of `tests.proxies` on a port, in front of another port, and gives its origin."""
    with ExitStack() as proxies:

        def start(kind, port, upstream):
            try:
                return proxies.enter_context(proxy(kind, tmp_path / f"proxy-{port}", port, f"127.0.0.1:{upstream}"))
            except MissingProgram as error:
                (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))

        yield start

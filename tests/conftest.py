import pytest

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
        yield


@pytest.fixture
def serve(tmp_path):
    """Starts `tuckbox` with these arguments (such as "play", "hearts") on a free port, with a store of its own."""
    started = []

    def start(*arguments):
        if arguments and arguments[0] not in ("play", "serve", "studio"):
            arguments = ("play", *arguments)
        started.append(Server([*map(str, arguments or ["serve"])], tmp_path / f"server-{len(started)}"))
        return started[-1]

    yield start
    for server in started:
        server.kill()
    for server in started:
        assert "Traceback" not in server.errors(), server.errors()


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

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

import tuckbox
from tests.browser.player import MOVING, PATIENCE_SECONDS, STILL, browsers
from tests.browser.witnessed import Table
from tests.servers import Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NAMES_ON_PATH = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]

CARDS = """\
Name,Count,Cost,Text
Anchor,1,1,Hold a ship where it is until your next turn.
Beacon,1,2,Look at the top three cards of the deck.
Cargo,1,3,Worth two coins at any harbour.
Dinghy,1,1,Move one crew to another ship.
Ensign,1,2,Draw a card when this ship docks.
Frigate,1,5,Sink a smaller ship.
Galleon,1,6,Carries three cargo.
Harbour,1,4,Ships here are safe from storms.
Island,1,3,Bury a card here.
Jetty,1,2,Dock without paying.
"""


def cannot_run(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="package")
def chromium():
    if not (Path(tuckbox.__file__).parent / "server" / "static" / "index.html").exists():
        cannot_run("The browser client is not built: run `npm run build` in web/.")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        candidates = [*map(shutil.which, NAMES_ON_PATH), playwright.chromium.executable_path]
        path = os.environ.get("TUCKBOX_CHROMIUM") or next((it for it in candidates if it and Path(it).exists()), None)
        if not path:
            cannot_run("No Chromium: put one on PATH, set TUCKBOX_CHROMIUM, or run `playwright install chromium`.")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def new_player(chromium, serve, request):
    """Opens a browser of its own. It depends on `serve` so that the browsers close before their servers stop."""
    with browsers(chromium, MOVING if request.node.get_closest_marker("motion") else STILL) as open_browser:
        yield open_browser


@pytest.fixture
def spreadsheet(tmp_path):
    path = tmp_path / "harbour.csv"
    path.write_text(CARDS, encoding="utf-8")
    return path


@pytest.fixture(scope="package")
def lobby(chromium, tmp_path_factory):
    """One server for all the tests that need only a table of their own, as starting one takes seconds."""
    server = Server(["serve"], tmp_path_factory.mktemp("lobby"))
    yield server
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture
def new_table(lobby):
    """Gives the host's link to a table started with these options."""

    def start(content=None, **options):
        reply = httpx.post(
            f"{lobby.origin}/api/tables",
            params=options,
            content=content,
            headers={"Authorization": f"Bearer {urlsplit(lobby.host).fragment}"},
            trust_env=False,
            timeout=PATIENCE_SECONDS,
        )
        return urljoin(lobby.origin, reply.json()["link"])

    return start


@pytest.fixture
def host_link(new_table):
    """To a new table with four seats, made from the spreadsheet."""
    return new_table(CARDS, filename="harbour.csv", players=4)


@pytest.fixture
def south(new_player, host_link):
    """The host, in seat 1."""
    return new_player().join(host_link, "South", 1)


@pytest.fixture
def invitation(south):
    """What the host's address bar shows."""
    return south.page.url


@pytest.fixture
def north(new_player, invitation):
    """A guest across the table."""
    return new_player().join(invitation, "North", 3)


@pytest.fixture
def open_example(lobby, new_player):
    with ExitStack() as witnesses:

        def start(name, players, witness_seat=None):
            reply = httpx.post(
                f"{lobby.origin}/api/tables?example={name}&players={players}",
                headers={"Authorization": f"Bearer {urlsplit(lobby.host).fragment}"},
                trust_env=False,
                timeout=PATIENCE_SECONDS,
            )
            player = new_player().join(urljoin(lobby.origin, reply.json()["link"]), "South", 1)
            return Table(player, witnesses.enter_context(tuckbox.connect(player.page.url, witness_seat, "North")))

        yield start


@pytest.fixture
def table(open_example):
    return open_example("sampler", 2, witness_seat=2)

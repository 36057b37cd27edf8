"""A restored backup draws every picture, with no game folder and no cache."""

import io
import shutil
from contextlib import ExitStack

import pytest
from PIL import Image

from scripts.cluster import Node
from tests.faces.pictures.test_art import saved, svg
from tests.game.folders import write
from tests.links import Visitor, key_in, table_in
from tests.server.live.test_live_changes import GAME
from tests.servers import tuckbox_command
from tuckbox.protocol.messages import Changes

COLOURS = {"Page": (255, 0, 0), "Squire": (0, 255, 0), "Knight": (0, 0, 255), "Board": (255, 255, 0)}
REPAINTED = (255, 0, 255)
SETUP = "  - place: {component: cards, in: row, faceUp: true}\n  - place: {component: board, at: [0, -300]}\n"


def paint(colour, size=(50, 70), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def colours_at(origin, link):
    """Of each picture that a newcomer is shown, to the nearest pure colour."""
    visitor = Visitor(f"{origin}/t/{table_in(link)}#{key_in(link)}")
    visitor.news()
    items = (item for each in visitor.picture.faces.values() for item in each.face.items)
    replies = (visitor.ask("GET", f"/art/{token}") for token in {item.art for item in items if hasattr(item, "art")})
    pictures = [Image.open(io.BytesIO(each.raise_for_status().content)).convert("RGB") for each in replies]
    return {
        tuple(255 * (part > 127) for part in each.getpixel((each.width // 2, each.height // 2))) for each in pictures
    }


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_restored_backup_draws_every_picture(kind, serve, new_store_url, tmp_path, monkeypatch):
    game = GAME.replace("spaces:", "  board: {kind: tile, size: [800, 100], art: board.png}\nspaces:")
    game = game.partition("setup:")[0] + f"  row: {{at: [100, 0], size: [400, 100], arrangement: row}}\nsetup:\n{SETUP}"
    folder = write(
        tmp_path / "game",
        {
            "game.yaml": game,
            "data/cards.csv": "name,art\nPage,page.png\nSquire,squire.jpg\nKnight,knight.svg\n",
            "art/page.png": paint(COLOURS["Page"]),
            "art/squire.jpg": paint(COLOURS["Squire"], kind="JPEG"),
            "art/knight.svg": svg('<image width="10" height="10" href="horse.png"/>'),
            "art/horse.png": paint(COLOURS["Knight"]),
            "art/board.png": paint(COLOURS["Board"], (2400, 300)),
        },
    )
    server = serve("play", folder)
    host = Visitor(server.host, "Host")
    write(folder, {"art/page.png": paint(REPAINTED)})
    while not host.until(Changes).applied:
        pass
    wanted = {*COLOURS.values(), REPAINTED} - {COLOURS["Page"]}

    # The second backup is of a store of this kind.
    url = f"sqlite:///{server.store}"
    for name in ("first.db", "second.db"):
        assert tuckbox_command("backup", tmp_path / name, "--store", url).returncode == 0
        url = new_store_url(kind)
        assert tuckbox_command("restore", tmp_path / name, "--store", url).returncode == 0
    server.kill()
    shutil.rmtree(folder)

    with ExitStack() as running:
        for number in range(2 if kind == "postgresql" else 1):
            monkeypatch.setenv("TUCKBOX_DATA", str(tmp_path / f"node-{number}"))
            node = Node(url, "http://127.0.0.1", tmp_path)
            running.callback(node.stop)
            node.owner_secret()
            assert colours_at(f"http://127.0.0.1:{node.port}", server.invite) == wanted

"""The owner's games and tables in the lobby, and what a host can keep of a table."""

import io
import json
import socket
import zipfile
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image

import tuckbox
from tests.exchange.keepsake import ARCHIVE, edit, unpacked
from tests.links import Holder
from tests.servers import Server, Wire, tuckbox_command
from tests.tables import faces, refused
from tuckbox.game.loading.load import load_game

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    server = Server(["serve"], tmp_path_factory.mktemp("lobby"))
    headers = {"authorization": f"Bearer {urlsplit(server.host).fragment}"}
    with httpx.Client(base_url=server.origin, headers=headers, timeout=60, trust_env=False) as server.web:
        yield server
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


def listed(lobby, shelf, key):
    return next((each for each in lobby.web.get("/api/lobby").json()[shelf] if each["id"] == key), None)


def start(lobby, content=None, **options):
    link = lobby.origin + lobby.web.post("/api/tables", params=options, content=content).json()["link"]
    return link, urlsplit(link).path


def as_person(wire):
    return {"authorization": f"Bearer {wire.token}"}


def test_new_makes_a_game_that_checks_and_points_an_editor_at_its_schema(tmp_path):
    assert tuckbox_command("new", tmp_path / "river-race").returncode == 0
    text = (tmp_path / "river-race" / "game.yaml").read_text()
    schema = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert "spaces" in json.loads((tmp_path / "river-race" / schema).read_text())["properties"]
    assert tuckbox.load(tmp_path / "river-race").name == "River race"
    again = tuckbox_command("new", tmp_path / "river-race", "--from", "hearts")
    assert again.returncode == 1 and (tmp_path / "river-race" / "game.yaml").read_text() == text

    # What its comments suggest is a game too.
    for empty in ("{}", "[]"):
        text = text.replace(f": {empty}\n", ":\n")
    parts = [block.splitlines() for block in text.split("\n\n")]
    lines = [line[1:] if line.startswith("#   ") else line for part in parts for line in [part[-1], *part[:-1]]]
    (tmp_path / "river-race" / "game.yaml").write_text("\n".join(lines))
    assert tuckbox.load(tmp_path / "river-race").start(players=4).inspect().space("deck").count == 2


def test_a_game_is_made_copied_renamed_deleted_and_restored(lobby):
    web = lobby.web
    first = web.post("/api/games", params={"name": "../Tides: #1", "from": "lanterns"}).json()["id"]
    copy = web.post("/api/games", params={"name": "../Tides: #1", "from": first}).json()["id"]
    assert listed(lobby, "games", copy)["title"] == "../Tides: #1 2"
    file = lobby.data / "games" / "tides-1" / "game.yaml"
    before = file.read_text()
    web.post(f"/api/games/{first}/rename", params={"name": "Ebb"})
    assert [new for old, new in zip(before.splitlines(), file.read_text().splitlines(), strict=True) if old != new] in (
        ["name: Ebb"], ['name: "Ebb"'],
    )  # fmt: skip

    deleted = web.delete(f"/api/games/{first}").json()["id"]
    assert listed(lobby, "games", first) is None and listed(lobby, "deleted", deleted)["title"] == "Ebb"
    assert web.post("/api/games", params={"name": "Tides 1"}).json()["id"] != first
    web.post(f"/api/games/{deleted}/restore")
    assert listed(lobby, "games", first)["title"] == "Ebb" and listed(lobby, "deleted", deleted) is None

    edit(file, "players:", "playerz:")
    broken = listed(lobby, "games", first)
    assert broken["title"] == "Ebb" and "playerz" in broken["broken"][0]
    assert web.delete("/api/games/hearts").status_code == 404
    assert web.post("/api/games", params={"name": " "}).status_code == 400


def test_a_folder_that_was_played_is_listed_and_is_only_ever_forgotten(serve, tmp_path):
    folder = unpacked(tmp_path / "mine")
    server = serve("play", folder, "--configuration", "Mid game")
    with tuckbox.connect(server.invite, seat=1) as north:
        assert faces(north, "hand") == ["007"]
    headers = {"authorization": f"Bearer {urlsplit(server.restart()).fragment}"}
    with httpx.Client(base_url=server.origin, headers=headers, trust_env=False, timeout=60) as web:
        [game] = web.get("/api/lobby").json()["games"]
        assert [each["name"] for each in game["configurations"]] == ["Mid game"]
        deleted = web.delete(f"/api/games/{game['id']}").json()["id"]
        assert web.get("/api/lobby").json()["games"] == [] and (folder / "game.yaml").exists()
        web.post(f"/api/games/{deleted}/restore")
        assert web.get("/api/lobby").json()["games"] == [game]


def test_a_deleted_table_is_closed_and_comes_back_as_it_was(lobby):
    link, path = start(lobby, "name\nOak\nAsh\n", filename="trees.csv", players=2)
    table, north = path.removeprefix("/t/"), Wire(link, seat=1)
    north.act("draw", space=north.space("deck"))
    assert Image.open(io.BytesIO(lobby.web.get(f"/api/tables/{table}/picture").content)).width == 640
    lobby.web.delete(f"/api/tables/{table}")
    refused("no_access", tuckbox.connect, link)
    assert listed(lobby, "tables", table) is None and listed(lobby, "deleted", table)
    lobby.web.post(f"/api/tables/{table}/restore")
    with tuckbox.connect(link) as watcher:
        assert watcher.view().space("hand", seat=1).count == 1


def test_only_the_host_saves_a_table_and_everyone_is_told(lobby):
    link, path = start(lobby, "name\nOak\nAsh\nElm\n", filename="grove.csv", players=2)
    host = Wire(link, "Hal", seat=1)
    guest = Wire(next(each.invite for each in host.greeting if hasattr(each, "invite")), seat=2)
    guest.act("draw", space=guest.space("deck"))
    for route in ("configurations?name=x", "archive"):
        for headers in (as_person(guest), {"authorization": "Bearer"}):
            assert lobby.web.post(f"{path}/{route}", headers=headers).status_code == 401

    def save(**options):
        return lobby.web.post(f"{path}/configurations", params={"name": "Turn 2/3"} | options, headers=as_person(host))

    assert save().json() == {"game": "grove", "isNew": True, "file": "configurations/turn-2-3.yaml"}
    assert (save().status_code, save(replace="yes").json()["isNew"]) == (409, False)
    archive = zipfile.ZipFile(io.BytesIO(lobby.web.post(f"{path}/archive", headers=as_person(host)).content))
    assert {"configurations/turn-2-3.yaml", "configurations/as-the-table-stood.yaml"} < set(archive.namelist())
    guest.news()
    assert [line.split()[1] for line in guest.picture.log if "hidden cards" in line] == ["saved", "saved", "downloaded"]

    [game] = [each for each in lobby.web.get("/api/lobby").json()["games"] if each["title"] == "grove"]
    with tuckbox.connect(start(lobby, game=game["id"], configuration="turn-2-3.yaml")[0], seat=2) as again:
        assert faces(again, "hand") == [piece.card for piece in guest.picture.pieces.values() if piece.card]
    lobby.web.delete(f"/api/games/{game['id']}")
    assert "moved or deleted" in save(replace="yes").json()["error"]


def test_a_dropped_archive_becomes_one_of_your_games_which_only_the_owner_reaches(lobby):
    game = lobby.web.post("/api/games?filename=k.zip", content=ARCHIVE.read_bytes()).json()["id"]
    ours, frozen = (
        zipfile.ZipFile(each) for each in (io.BytesIO(lobby.web.get(f"/api/games/{game}/archive").content), ARCHIVE)
    )
    assert {name: ours.read(name) for name in ours.namelist()} == {
        name: frozen.read(name) for name in frozen.namelist()
    }
    assert "damaged" in lobby.web.post("/api/games?filename=k.zip", content=b"PK").json()["error"]
    assert lobby.web.get(f"/api/games/{game}/picture").headers["content-type"] == "image/png"
    for method, routes in {
        "GET": [f"games/{game}/archive", f"games/{game}/picture", "tables/x/picture"],
        "POST": ["games?name=x", f"games/{game}/rename?name=x", f"games/{game}/restore", "tables/x/restore"],
        "DELETE": [f"games/{game}", "tables/x"],
    }.items():
        for route in routes:
            assert lobby.web.request(method, f"/api/{route}", headers={"authorization": "Bearer x"}).status_code == 401


def test_a_request_that_is_dropped_half_way_is_no_error(serve):
    server = serve("serve")
    owner = Holder(server.host)
    game = owner.new_game("Ours")
    head = f"POST /api/games/{game}/page HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nContent-Length: 99\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(f"{head}Authorization: Bearer {owner.key}\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in line.recv(100)
    assert owner.ask("GET", f"/api/games/{game}/page").json()["page"] is None
    assert "Traceback" not in server.errors()


@pytest.mark.parametrize(
    "part",
    [
        "table: {art: map.png}",
        "spaces: {map: {at: [0, 0], size: [90, 90], arrangement: board, grid: {rows: 1, columns: 1, art: map.png}}}",
    ],
)
def test_a_games_picture_has_the_art_of_its_table_and_boards(lobby, part):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        files.writestr("game.yaml", f"format: 1\nname: Map\ncomponents: {{pawn: {{kind: token}}}}\n{part}")
        Image.new("RGB", (8, 8), "magenta").save(art := io.BytesIO(), "PNG")
        files.writestr("map.png", art.getvalue())
    made = lobby.web.post("/api/games?filename=map.zip", content=archive.getvalue()).raise_for_status().json()
    picture = Image.open(io.BytesIO(lobby.web.get(f"/api/games/{made['id']}/picture").content)).convert("RGB")
    red, green, blue = picture.getpixel((picture.width // 2, picture.height // 2))
    assert min(red, blue) > 240 and green < 15


def test_a_games_picture_has_its_tints(lobby):
    region = {"rect": [0, 0, 1, 1], "bind": {"image": "mark.png"}, "tint": "magenta"}
    game = "format: 1\nname: Tint\ncomponents: {mat: {kind: tile, size: 200}}\n"
    game += "setup: [place: {component: mat, at: [0, 0]}]"
    archive, mark = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (8, 8), "black").save(mark, "PNG")
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("game.yaml", game)
        files.writestr("mark.png", mark.getvalue())
        schema = {"format": 1, "layouts": [{"components": ["mat"], "regions": [region]}]}
        files.writestr("data/cardSchema.json", json.dumps(schema))
    made = lobby.web.post("/api/games?filename=tint.zip", content=archive.getvalue()).json()
    picture = Image.open(io.BytesIO(lobby.web.get(f"/api/games/{made['id']}/picture").content)).convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (255, 0, 255)


def test_a_set_that_has_the_games_name_is_renamed_with_it(lobby):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        files.writestr(
            "game.yaml", "format: 1\nname: Fen - Cards\ncomponents:\n  Fen - Cards: {kind: card, cards: [name: Wisp]}"
        )
    made = lobby.web.post("/api/games?filename=fen.zip", content=archive.getvalue()).json()
    [game] = (each for each in lobby.web.get("/api/lobby").json()["games"] if each["id"] == made["id"])
    for name in ("Marsh", "Mire"):
        lobby.web.post(f"/api/games/{game['id']}/rename?name={name}").raise_for_status()
        assert [each.label for each in load_game(game["folder"]).definition.own_sets.values()] == [name]

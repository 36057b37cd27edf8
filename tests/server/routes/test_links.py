"""How far each link reaches, and taking one back."""

import io
import json
import stat
import zipfile

import pytest

import tuckbox
from tests.links import Holder, Visitor, opens_as, table_in
from tests.servers import Server, tuckbox_command
from tests.tables import refused, write_game
from tuckbox.protocol.messages import Changes, Closed, Refusal, Welcome

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    server = Server(["serve"], tmp_path_factory.mktemp("links"))
    yield server
    server.kill()
    assert "Traceback" not in server.errors(), server.errors()


@pytest.fixture
def owner(lobby):
    return Holder(lobby.host)


def saved_in(archive):
    with zipfile.ZipFile(io.BytesIO(archive.content)) as opened:
        return {name for name in opened.namelist() if name.startswith("configurations/")}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def renew_link(server, *arguments):
    return tuckbox_command("renew-link", "--store", f"sqlite:///{server.store}", "--port", server.port, *arguments)


def test_a_hosts_link_reaches_its_own_table_alone(lobby, owner):
    game = owner.new_game("Two tables", "lanterns")
    folder = lobby.data / "games/two-tables"
    a, b = Visitor(owner.start(game)), Visitor(owner.start(game))
    assert b.ask("POST", "/configurations?name=Table B").status_code == 200
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    host = Visitor(a.host_link(), "Host")
    assert "configurations/table-b.yaml" in saved_in(a.ask("POST", "/archive"))
    for path in (
        "/archive",
        "/configurations?name=Table B&replace",
        "/card?component=cards&key=1",
        "/revision?name=Mine",
    ):
        refusal = host.ask("POST", path)
        assert refusal.status_code == 401 and "does not open the game's files" in refusal.json()["error"]
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == files

    replay = host.replay()
    assert opens_as(lobby.origin + host.ask("POST", f"/replays/{replay}/0/branch").json()["link"]) == "host"
    assert opens_as(lobby.origin + a.ask("POST", f"/replays/{a.replay()}/0/branch").json()["link"]) == "designer"


def test_a_plain_host_is_not_told_what_a_broken_file_says(lobby, owner):
    designer = Visitor(owner.start(owner.new_game("Broken")))
    host, file = Visitor(designer.host_link(), "Host"), lobby.data / "games/broken/game.yaml"
    file.write_text(file.read_text() + "\nunannounced: 1\n")

    def problems(visitor):
        while not (found := visitor.until(Changes).problems):
            pass
        return " ".join(found)

    assert "unannounced" in problems(designer)
    told = problems(host)
    assert "cannot be used" in told and "unannounced" not in told and "game.yaml" not in told


def test_a_host_renews_the_link_and_those_who_came_by_it_become_guests(owner):
    designer = Visitor(owner.start(owner.new_game("Leaked")), "Designer")
    leaked = designer.host_link()
    friend, stranger, at_the_door = Visitor(leaked, "Friend"), Visitor(leaked, "Stranger", seat=2), Visitor(leaked, "")
    stranger.act("setHouseRules", allSeeing=True)
    all_seen, replay = len(stranger.picture.faces), stranger.replay(1)

    renewed = friend.host_link("POST")
    assert not stranger.until(Welcome).host and stranger.picture.seat == 2
    assert (all_seen, len(stranger.picture.faces)) == (52, 13)
    assert isinstance(stranger.act("setHouseRules", locked=True), Refusal)
    assert stranger.ask("GET", f"/replays/{replay}/0").status_code == 404
    assert at_the_door.until(Closed).cause == "link"
    assert [opens_as(leaked, each.token) for each in (designer, friend, stranger)] == ["designer", "host", "guest"]
    assert [opens_as(link) for link in (leaked, renewed, designer.invitation())] == ["link", "host", "guest"]

    designer.host_link("POST")
    assert (opens_as(renewed), opens_as(renewed, friend.token)) == ("link", "guest")


def test_the_owner_takes_a_table_back_from_a_host_who_has_renewed_its_link(lobby, owner):
    own = owner.start(owner.new_game("Taken"))
    stranger = Visitor(Visitor(own).host_link(), "Stranger")
    stranger.act("setHouseRules", locked=True)
    theirs = stranger.host_link("POST")
    back = lobby.origin + owner.ask("POST", f"/api/tables/{table_in(own)}/host-link").json()["link"]
    assert [opens_as(theirs), opens_as(theirs, stranger.token), opens_as(back)] == ["link", "guest", "designer"]
    assert back == owner.link_to(table_in(own))


def test_an_editors_link_lasts_through_a_rename_and_ends_with_its_tables_links(lobby, owner):
    game = owner.new_game("Shared")
    assert owner.ask("GET", f"/api/games/{game}/editor-link").json() == {"link": ""}
    editor, owners_table = owner.new_editor(game), owner.start(game)
    owner.ask("POST", f"/api/games/{game}/rename?name=Renamed")
    assert owner.ask("GET", f"/api/games/{game}/editor-link").json() == {"link": editor.link}
    at_table = Visitor(editor.start(game), "Editor")
    assert at_table.ask("POST", "/configurations?name=Opening").status_code == 200
    branch = lobby.origin + at_table.ask("POST", f"/replays/{at_table.replay()}/0/branch").json()["link"]
    handed_on = at_table.host_link()
    assert opens_as(branch) == "designer"

    writer = Visitor(owners_table, seat=1)
    writer.act("pinNote", text="Too slow")
    links = [each.ask("GET", f"/api/reports/{game}").json()["links"] for each in (editor, owner)]
    assert [list(each) for each in links] == [[], [table_in(owners_table)]]

    successor = owner.new_editor(game)
    while at_table.until(Welcome).host:
        pass
    assert [opens_as(link) for link in (at_table.link, handed_on, branch)] == ["link"] * 3
    assert opens_as(owners_table) == "designer"
    assert [each.ask("GET", f"/api/studio/{game}").status_code for each in (editor, successor)] == [401, 200]

    deleted = owner.ask("DELETE", f"/api/games/{game}").json()["id"]
    owner.ask("POST", f"/api/games/{deleted}/restore").raise_for_status()
    assert owner.ask("GET", f"/api/studio/{game}").status_code == 200
    assert successor.ask("GET", f"/api/studio/{game}").status_code == 401
    assert owner.ask("POST", "/api/games/hearts/editor-link").status_code in (400, 404)


def test_an_editor_cannot_name_another_games_files(lobby, owner):
    owner.new_game("Next door")
    game = owner.new_game("Fenced")
    editor, picture = owner.new_editor(game), (lobby.data / "games/next-door/art/QS.svg").read_bytes()
    paths = ("art/QS.svg", "../next-door/art/QS.svg", str(lobby.data / "games/next-door/art/QS.svg"))
    statuses = [editor.ask("GET", f"/api/studio/{game}/picture", params={"path": path}).status_code for path in paths]
    assert statuses == [200, 404, 404]
    editor.ask("POST", f"/api/studio/{game}/upload", params={"name": "../../next-door/planted.svg"}, content=picture)
    for path in ("../../next-door/planted.svg", "../next-door/art/QH.svg", f"{lobby.data}/games/next-door/planted.svg"):
        put = editor.ask("POST", f"/api/studio/{game}/picture", params={"path": path, "replaces": 1}, content=picture)
        assert put.status_code == 400
    assert not list((lobby.data / "games/next-door").rglob("*planted*"))


def test_the_link_that_play_prints_reaches_the_files_and_the_command_renews_links_under_a_running_server(server):
    with tuckbox.connect(server.host, name="Program") as program:
        program.play_again()
    designer = Visitor(server.host, "Designer")
    assert designer.ask("POST", "/configurations?name=Start").status_code == 200
    plain = designer.host_link()

    own = json.loads(renew_link(server, "--table", server.invite, "--json").stdout)["host"]
    assert not designer.until(Welcome).host
    assert [opens_as(link) for link in (server.host, plain, server.invite, own)] == [
        "link",
        "link",
        "guest",
        "designer",
    ]
    refused("no_access", tuckbox.connect, server.host)
    unknown = renew_link(server, "--table", "nosuchtable")
    assert unknown.returncode == 1 and "'nosuchtable'" in unknown.stderr and table_in(own) in unknown.stderr

    old, designer = Holder(server.restart()), Visitor(own, "Designer")
    [game] = (each["id"] for each in old.ask("GET", "/api/lobby").json()["games"])
    editor = old.new_editor(game)
    new = Holder(renew_link(server).stdout.split()[-1])
    assert not designer.until(Welcome).host
    assert [each.ask("GET", f"/api/studio/{game}").status_code for each in (old, editor, new)] == [401, 401, 200]

    editor = new.new_editor(game)
    editors_table = editor.start(game)
    assert server.restart() == new.link
    assert editor.ask("GET", f"/api/studio/{game}").status_code == 200
    assert [opens_as(own), opens_as(own, designer.token), opens_as(editors_table)] == ["link", "guest", "designer"]


def test_whatever_holds_a_table_is_as_private_on_disk_as_the_store(serve, tmp_path):
    folder = write_game(tmp_path / "game")
    server = serve("play", folder)
    designer, saved = Visitor(server.host), folder / "configurations/start.yaml"
    designer.ask("POST", "/configurations?name=Start")
    assert mode(saved) == mode(server.store) == 0o600
    saved.chmod(0o644)
    designer.ask("POST", "/configurations?name=Start&replace")
    assert mode(saved) == 0o600

    saved.chmod(0o644)
    tuckbox_command("export", folder, "--as", "archive", "--to", archive := tmp_path / "kept.zip", check=True)
    with zipfile.ZipFile(archive) as opened:
        assert stat.S_IMODE(opened.getinfo("configurations/start.yaml").external_attr >> 16) == 0o600
    tuckbox_command("import", archive, "--to", tmp_path / "copy", check=True)
    tuckbox_command("backup", tmp_path / "backup.db", "--store", f"sqlite:///{server.store}", check=True)
    owner = Holder(server.restart())
    owner.ask("POST", "/api/tables?filename=kept.zip", content=archive.read_bytes()).raise_for_status()
    owner.ask("POST", "/api/games?filename=kept.zip", content=archive.read_bytes()).raise_for_status()
    on_the_server = [*server.data.rglob("start.yaml"), *server.data.rglob("kept.zip")]
    assert len(on_the_server) >= 2
    for path in (archive, tmp_path / "copy/configurations/start.yaml", tmp_path / "backup.db", *on_the_server):
        assert mode(path) == 0o600, path

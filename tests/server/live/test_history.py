"""A game keeps its playtests through moves, renames and deletions, and the lobby says how each table stands."""

import json
import shutil
from contextlib import closing
from urllib.parse import urlsplit

import pytest

import tuckbox
from tests.links import Holder, Visitor
from tests.server.live.test_live_changes import ROWS, Playing, names
from tests.servers import Wire, tuckbox_command
from tests.tables import write_game
from tuckbox.game.loading.lineage import ID_FILE
from tuckbox.playtest.report.figures import report_of
from tuckbox.protocol.messages import Changes
from tuckbox.store.identity import lineage_at
from tuckbox.store.opening import open_store

pytestmark = pytest.mark.slow


@pytest.fixture
def record(tmp_path):
    """Plays a game from these files, and gives the number of games in each revision of their report."""
    store = f"sqlite:///{tmp_path}/tables.db"

    def play(path):
        tuckbox.load(path).start(2, report=store).host().end_game([1])
        with closing(open_store(store)) as opened:
            return {each.revision: each.games for each in report_of(opened, lineage_at(opened, path)).groups}

    return play


def edit(folder):
    (folder / "game.yaml").write_text((folder / "game.yaml").read_text().replace("Alder", "Aspen"))


def test_a_folder_keeps_its_history_when_it_is_moved_and_changed(record, tmp_path):
    old = write_game(tmp_path / "old")
    record(old)
    edit(new := old.rename(tmp_path / "new"))
    assert record(new) == {1: 1, 2: 1}
    assert record(write_game(old)) == {1: 1}
    last = new.rename(tmp_path / "last")
    report = tuckbox_command("report", last, "--json", "--store", f"sqlite:///{tmp_path}/tables.db")
    assert [each["games"] for each in json.loads(report.stdout)["groups"]] == [1, 1]


def test_a_copy_starts_its_own_history_and_two_folders_can_swap_places(record, tmp_path):
    first = write_game(tmp_path / "first")
    record(first)
    record(first)
    second = shutil.copytree(first, tmp_path / "second")
    assert (record(second), record(first)) == ({1: 1}, {1: 3})
    first.rename(tmp_path / "aside")
    second.rename(first)
    (tmp_path / "aside").rename(second)
    assert (record(first), record(second)) == ({1: 2}, {1: 4})


def test_a_folder_that_loses_its_id_or_has_a_bad_one_goes_by_its_place(record, tmp_path):
    folder, other = write_game(tmp_path / "game"), tmp_path / "other"
    record(folder)
    other.write_text("Not an id")
    (folder / ID_FILE).unlink()
    (folder / ID_FILE).symlink_to(other)
    assert (record(folder), other.read_text()) == ({1: 2}, "Not an id")
    assert record(folder.rename(tmp_path / "moved")) == {1: 3}


@pytest.mark.parametrize(
    "odd", [b"", b"\xff\xfe\0", b"a" * 100_000, b"../../other", b"<<<<<<< HEAD\nID=======\n"], ids=len
)
def test_an_id_with_odd_content_is_written_anew_and_the_history_stays(record, tmp_path, odd):
    record(folder := write_game(tmp_path / "game"))
    (folder / ID_FILE).write_bytes(odd.replace(b"ID", (folder / ID_FILE).read_bytes()))
    assert record(folder) == {1: 2}
    edit(moved := folder.rename(tmp_path / "moved"))
    assert record(moved) == {1: 2, 2: 1}


def test_an_id_that_was_saved_on_windows_still_holds(record, tmp_path):
    record(folder := write_game(tmp_path / "game"))
    (folder / ID_FILE).write_text((folder / ID_FILE).read_text(), "utf-8-sig", newline="\r\n")
    edit(moved := folder.rename(tmp_path / "moved"))
    assert record(moved) == {1: 1, 2: 1}


def test_a_lone_spreadsheet_that_is_moved_is_known_by_its_content(record, tmp_path):
    for name in "abc":
        (tmp_path / name).mkdir()
    (sheet := tmp_path / "a/cards.csv").write_text("name,count\nSun,3\nMoon,3\n")
    record(sheet)
    sheet = sheet.rename(tmp_path / "b/cards.csv")
    assert record(sheet) == {1: 2}
    shutil.copy(sheet, tmp_path / "c")
    assert record(tmp_path / "c/cards.csv") == {1: 1}
    assert [each.name for each in sheet.parent.iterdir()] == ["cards.csv"]


def test_in_the_lobby_a_renamed_folder_keeps_its_report_and_editor_and_a_copy_has_neither(serve):
    server = serve()
    owner = Holder(server.host)
    game = owner.new_game("Ferry")
    editor = owner.new_editor(game)
    Visitor(owner.start(game), "Host").act("endGame")
    copy = owner.new_game("Ferry copy", game)
    (server.data / "games/ferry").rename(server.data / "games/barge")
    [moved] = (each["id"] for each in owner.ask("GET", "/api/lobby").json()["games"] if each["title"] == "Ferry")
    assert [len(owner.ask("GET", f"/api/reports/{each}").json()["groups"]) for each in (moved, copy)] == [1, 0]
    assert [editor.ask("GET", f"/api/reports/{each}").status_code for each in (moved, copy)] == [200, 401]


def test_a_table_follows_its_game_to_where_it_was_moved(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    playing.server.kill()
    playing.folder = playing.folder.rename(tmp_path / "moved")
    tuckbox_command("report", playing.folder, "--store", f"sqlite:///{playing.server.store}")
    (playing.folder / "data/cards.csv").write_text(ROWS.replace("Knight", "Paladin"))
    playing.server.restart()
    host = Wire(playing.server.host, seat=None, token=playing.host.token, client="again")
    heard = host.greeting
    while not any(isinstance(each, Changes) and each.draft for each in heard):
        heard = host.receive()
    playing.post("/publish").raise_for_status()
    host.news()
    assert names(host) == ["Paladin"]


def test_an_open_table_says_that_its_files_have_gone_and_follows_once_they_are_met(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    playing.folder = playing.folder.rename(tmp_path / "moved")
    assert "no save reaches this table" in playing.changes("problems").problems[0]
    (playing.folder / "data/cards.csv").write_text(ROWS.replace("Knight", "Paladin"))
    tuckbox_command("report", playing.folder, "--store", f"sqlite:///{playing.server.store}")
    changes = playing.changes("draft")
    assert (changes.folder, changes.problems) == (str(playing.folder), ())
    playing.save(ROWS.replace("Knight", "Rider"))
    playing.changes("applied")
    assert names(playing.host) == ["Rider"]


def test_only_a_deleted_table_can_be_left_out_and_restoring_it_counts_it_again(serve):
    server = serve()
    owner = Holder(server.host)
    link = owner.start(game := owner.new_game("Ferry"))
    Visitor(link, "Host").act("endGame")
    table = "/api/tables/" + urlsplit(link).path.rpartition("/")[2]

    def games_after(method, route=""):
        owner.ask(method, table + route).raise_for_status()
        return len(owner.ask("GET", f"/api/reports/{game}").json()["groups"])

    assert owner.ask("DELETE", f"{table}/results").status_code == 404
    steps = [("DELETE",), ("DELETE", "/results"), ("POST", "/restore"), ("DELETE",)]
    assert [games_after(*step) for step in steps] == [1, 0, 1, 1]

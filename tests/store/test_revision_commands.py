"""`tuckbox revisions` and `--revision`, on both stores, and on revisions that the released version stored."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from tests.game.folders import picture, write
from tests.links import Visitor
from tests.server.live.test_live_changes import GAME, ROWS, names
from tests.servers import Server, tuckbox_command
from tests.studio.history.test_restoring import content
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.problems import GameError
from tuckbox.playtest.report.plays import played_revisions, plays_of
from tuckbox.protocol.messages import Changes
from tuckbox.store.history import GameHistory
from tuckbox.store.opening import open_store
from tuckbox.studio.history.comparison import Comparison
from tuckbox.studio.library.creating import new_game

FORMATS = Path(__file__).parent / "formats"
FILES = {"game.yaml": GAME, "data/cards.csv": ROWS, "art/knight.png": picture(50, 70)}


def said(*arguments):
    done = tuckbox_command(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_an_exported_revision_is_listed_and_exported_again_after_its_files_have_broken(kind, new_store_url, tmp_path):
    folder, store = write(tmp_path / "game", FILES), ("--store", new_store_url(kind))
    said("export", folder, "--as", "images", "--dpi", 30, "--to", tmp_path / "first", *store)
    write(folder, {"art/knight.png": picture(70, 50), "data/cards.csv": ROWS + "Dragon,4,9,Burn,d,\n"})
    said("export", folder, "--as", "images", "--dpi", 30, "--to", tmp_path / "second", *store)
    listed = json.loads(said("revisions", folder, "--json", *store))["revisions"]
    assert [(each["number"], each["name"], each["plays"], each["isCurrent"]) for each in listed] == [
        (1, "", 0, False),
        (2, "", 0, True),
    ]

    write(folder, {"game.yaml": "{{{"})
    old = ("export", folder, "--revision", 1, *store)
    said(*old, "--as", "images", "--dpi", 30, "--to", tmp_path / "again")
    first, again = ({f.name: f.read_bytes() for f in (tmp_path / n).rglob("*.png")} for n in ("first", "again"))
    assert first and again == first
    for form in ("pdf", "tts"):
        exported = json.loads(said(*old, "--as", form, "--to", tmp_path / form, "--json"))
        assert (exported["pieces"], exported["revision"]) == (5, 1)
    said(*old, "--as", "archive", "--to", tmp_path)
    assert "d" not in load_game(tmp_path / "knights-revision-1.tuckbox.zip").definition.sets["cards"].cards
    wrong = tuckbox_command("play", folder, "--revision", 3, "--no-browser", *store)
    assert wrong.returncode == 1 and "no revision `3`. It has 1, 2." in wrong.stderr


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_revisions_of_format_1_are_listed_compared_and_restored(kind, new_store_url, request, tmp_path):
    url = f"sqlite:///{shutil.copy(FORMATS / 'playtest-1.db', tmp_path)}"
    if kind == "postgresql":
        url = new_store_url(kind)
        request.getfixturevalue("postgresql").ask((FORMATS / "playtest-1.sql").read_text(), url.rpartition("/")[2])
    with closing(open_store(url)) as store:
        history = GameHistory(store, store.source("twz76jsqp2")[1], tmp_path / "gone")
        listed = played_revisions(store, history.lineage, plays_of(store, history.lineage), 0)
        old, new = history.game("1"), history.game("2")
    assert [(each.number, each.plays) for each in listed] == [(1, 0), (2, 1)]
    assert [each.words for each in Comparison(old.definition, new.definition).page(0).pairs] == ["renamed to Paladin"]
    copy = new_game(tmp_path / "copy", old.definition.file.name, old)
    assert not old.warnings and content(copy.definition) == content(old.definition)


@pytest.mark.slow
def test_a_revision_of_format_1_is_played_and_exported_without_its_files(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FORMATS / "playtest-1.db", tmp_path / "tables.db"))) as database:
        [(gone,)] = database.execute("SELECT DISTINCT lineage FROM revision")
    store = ("--store", f"sqlite:///{tmp_path / 'tables.db'}")
    assert "5 pieces" in said("export", gone, "--revision", 1, "--as", "pdf", "--to", tmp_path, *store)
    server = Server(["play", gone, "--revision", "1"], tmp_path)
    try:
        host = Visitor(server.host, "Host", seat=1)
        host.act("draw", space=host.space("deck"), count=1)
        host.news()
        assert (names(host), host.latest[Changes].revision_number) == (["Knight"], 1)
    finally:
        server.kill()
    assert len(said("revisions", gone, *store).split("\n\n")[0].splitlines()) == 3


def test_pictures_that_an_earlier_export_did_not_store_come_from_the_folder_or_are_said_to_be_lost(tmp_path):
    rows = ROWS.replace("w,\n", "w,wizard.png\n")
    folder = write(tmp_path / "game", {**FILES, "data/cards.csv": rows, "art/wizard.png": picture(60, 84)})
    with closing(open_store(f"sqlite:///{tmp_path / 'tables.db'}")) as store:
        history, revision = GameHistory.of(store, game := load_game(folder)), Revision(game.definition)
        store.keep({revision.digest: revision.read})
        store.note_revision(history.lineage, revision.id, revision.digest)
        write(folder, {"art/wizard.png": picture(9, 9)})
        old = history.game("1")
    assert (old.folder / "art/knight.png").read_bytes() == picture(50, 70)
    assert Image.open(old.folder / "art/wizard.png").size == (60, 84)
    assert [each.message.rpartition(": ")[2] for each in old.warnings] == ["`art/wizard.png`."]


def test_a_wrong_number_in_a_long_history_is_answered_with_the_range(tmp_path):
    with closing(open_store(f"sqlite:///{tmp_path / 'tables.db'}")) as store:
        for number in range(30):
            store.note_revision("a game", str(number), "")
        store.name_revision("a game", "29", "Final")
        with pytest.raises(GameError, match=r"It has 1 to 10, 11, .* 30 \(Final\)\.$"):
            GameHistory(store, "a game", tmp_path).called("0")

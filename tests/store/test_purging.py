"""Erasing gives space back and leaves no secret behind, and never takes what something still needs."""

import gzip
import hashlib
import json
import os
import threading
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from scripts.cluster import wait_until
from tests.faces.pictures.test_art import saved
from tests.game.folders import write
from tests.links import Holder, table_in
from tests.server.live.test_live_changes import GAME, ROWS, Playing
from tests.server.routes.test_replays import Replay
from tests.server.routes.test_revision_history import Designing
from tests.servers import Wire, tuckbox_command
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.history.purging import PurgeScope, consequences, foresee, purge
from tuckbox.playtest.history.replay import ledger_at
from tuckbox.playtest.history.usage import Usage
from tuckbox.room.ledger import Ledger
from tuckbox.store import clock
from tuckbox.store.contract import JournalWrite, NewTable, StoreError
from tuckbox.store.history import GameHistory
from tuckbox.store.sqlite import SqliteStore

FORMATS = Path(__file__).parent / "formats"
PICTURE_BYTES = 750_000
ALL = PurgeScope()


@cache
def noise(seed):
    """It cannot be compressed."""
    return saved(Image.frombytes("RGB", (500, 500), Random(seed).randbytes(PICTURE_BYTES)), "PNG", compress_level=0)


def digest(seed):
    return hashlib.sha256(noise(seed)).hexdigest()


class Shelf:
    def __init__(self, store, folder):
        self.store, self.folder = store, folder

    def game(self, picture, cost=3):
        rows = ROWS.replace("3,Charge", f"{cost},Charge")
        return load_game(
            write(self.folder, {"game.yaml": GAME, "data/cards.csv": rows, "art/knight.png": noise(picture)})
        )

    def revise(self, picture, cost=3):
        game = self.game(picture, cost)
        self.history = GameHistory.of(self.store, game)
        return self.history.record(game)

    def table(self, name, picture, deleted=False):
        self.revise(picture)
        ledger = Ledger.begin(game := self.game(picture), 2, None, Random(1))
        contents = ledger.in_play.body, ledger.snapshot(), pictures_and_fonts(game)
        self.store.create(NewTable(name, name, 2, f"key-of-{name}", *contents, lineage=self.history.lineage))
        self.store.set_deleted(name, deleted)

    def purge(self, scope=ALL):
        foreseen = foresee(Usage(self.store), scope)
        assert purge(Usage(self.store), scope) == foreseen
        return foreseen

    def numbers(self):
        return [each.number for each in self.history.revisions()]

    def pictures(self):
        return [seed for seed in range(1, 7) if self.store.blob(digest(seed))]


@pytest.fixture
def shelf(connect, tmp_path):
    return Shelf(connect(), tmp_path / "game")


def test_revisions_stay_that_are_played_named_newest_or_have_no_picture_of_their_own(shelf):
    shelf.table("living", 1)
    shelf.table("deleted", 2, deleted=True)
    shelf.revise(3)
    shelf.store.name_revision(shelf.history.lineage, shelf.history.called(str(shelf.revise(4))).id, "Printed")
    assert [shelf.revise(1, cost=9), shelf.revise(5), shelf.revise(6)] == [5, 6, 7]
    before, sizes = shelf.store.size(), Usage(shelf.store).sizes()
    assert sizes.games[shelf.history.lineage] // PICTURE_BYTES == 6
    assert {name: size // PICTURE_BYTES for name, size in sizes.tables.items()} == {"living": 1, "deleted": 1}

    gone = shelf.purge()
    assert "Knights will lose revisions 2, 3, 6." in consequences(gone)
    assert (gone.tables, gone.pictures, shelf.numbers(), shelf.pictures()) == (["deleted"], 3, [1, 4, 5, 7], [1, 4, 6])
    assert shelf.store.size() < before - 2.9 * PICTURE_BYTES
    assert not shelf.store.set_deleted("deleted", False) and shelf.store.load("living")
    assert not consequences(shelf.purge())


def test_a_game_that_was_only_played_leaves_with_its_table_and_its_numbers_are_not_used_again(shelf):
    shelf.table("only", 1, deleted=True)
    shelf.purge()
    assert shelf.store.blob_sizes() == {}
    assert [shelf.revise(2), shelf.revise(2, cost=9)] == [2, 3]
    shelf.purge()
    assert shelf.numbers() == [2, 3]
    shelf.purge(PurgeScope(histories=True))
    assert shelf.store.blob_sizes() == {}


def test_erasing_one_table_leaves_other_deleted_tables_and_other_games_alone(shelf, tmp_path):
    other = Shelf(shelf.store, tmp_path / "other")
    other.revise(1), other.revise(2)
    shelf.table("first", 3, deleted=True)
    shelf.table("second", 4, deleted=True)
    shelf.table("living", 5)
    assert shelf.purge(PurgeScope(["first", "living"], every_game=False)).tables == ["first"]
    assert shelf.pictures() == [1, 2, 4, 5]


@pytest.mark.parametrize("step", ["erase_table", "remove_blobs", "held", "_remove"])
def test_a_table_that_another_server_begins_at_any_step_of_a_purge_keeps_its_picture(shelf, connect, step):
    def begin_a_table_first(*arguments):
        if step != "held" or shelf.store._marked():
            Shelf(other, shelf.folder).table("new", 1)
            delattr(shelf.store, step)
        return usual(*arguments)

    shelf.table("old", 1, deleted=True)
    other, usual = connect(), getattr(shelf.store, step)
    setattr(shelf.store, step, begin_a_table_first)
    purge(Usage(shelf.store), ALL)
    assert shelf.pictures() == [1] and ledger_at(other, "new", 0).definition.art


def test_a_picture_is_held_from_before_it_is_stored_until_it_is_used_or_an_hour_has_passed(shelf, connect, monkeypatch):
    other, blobs = connect(), {digest(1): lambda: noise(1)}
    with other.holding(blobs), other.adding(blobs):
        assert not shelf.store.remove_blobs(blobs, set)
    other.keep(blobs)
    shelf.purge()
    assert shelf.pictures() == [1]
    later = clock.now() + 4000
    monkeypatch.setattr(clock, "now", lambda: later)
    shelf.purge()
    assert shelf.pictures() == []


def test_tables_that_come_and_go_during_purges_always_have_their_picture(shelf, connect):
    def keep_purging():
        while not done.is_set():
            other.remove_blobs(other.blob_sizes(), Usage(other).in_use)

    other, done = connect(), threading.Event()
    (purging := threading.Thread(target=keep_purging)).start()
    try:
        for number in range(8):
            shelf.table(name := f"table-{number}", 1, deleted=True)
            assert shelf.store.blob(digest(1))
            shelf.store.erase_table(name)
            shelf.store.erase_revisions(shelf.history.lineage, shelf.numbers())
    finally:
        done.set()
        purging.join()


def test_nothing_is_erased_while_a_table_that_stays_cannot_be_read(shelf):
    shelf.table("deleted", 1, deleted=True)
    shelf.table("damaged", 2)
    shelf.store.append([JournalWrite("damaged", 1, b"\xc1edition", None)])
    with pytest.raises(StoreError, match="damaged is damaged"):
        purge(Usage(shelf.store), ALL)
    assert shelf.pictures() == [1, 2]
    shelf.store.set_deleted("damaged", True)
    assert len(shelf.purge().tables) == 2


def test_no_byte_of_an_erased_table_is_left_in_the_stores_files(shelf, tmp_path, request):
    def files():
        if not store.is_shared:
            return b"".join(file.read_bytes() for file in tmp_path.glob("*.db*"))
        store._run("CHECKPOINT")
        [(database,)] = store._run("SELECT oid FROM pg_database WHERE datname = current_database()")
        [folder] = request.getfixturevalue("postgresql").folder.glob(f"**/base/{database}")
        return b"".join(file.read_bytes() for file in folder.iterdir())

    store, random, names = shelf.store, Random(1), [f"{n:02}-{'gone' if n % 2 else 'kept'}" for n in range(30)]
    for name in names:
        shelf.table(name, 1, deleted="gone" in name)
    # Rows of many sizes that arrive in turns are moved from page to page.
    turns = [(name, number) for number in range(1, 100) for name in names]
    store.append([JournalWrite(*turn, f"secret of {turn[0]}".encode() * random.randint(1, 50), None) for turn in turns])
    assert b"secret of 01-gone" in files()
    shelf.purge()
    left = files()
    found = [name for name in names if f"secret of {name}".encode() in left or f"key-of-{name}".encode() in left]
    assert found == names[::2] and len(store.journal("00-kept")) == 100


@pytest.mark.parametrize("name", ["1.db", "playtest-1.db", "branches-1.db", "gadgets-1.db.gz"])
def test_a_store_of_format_1_stays_whole_and_then_shrinks(name, tmp_path):
    content = (FORMATS / name).read_bytes()
    (file := tmp_path / "tables.db").write_bytes(gzip.decompress(content) if name.endswith(".gz") else content)
    with closing(SqliteStore(file)) as store:
        tables, blobs = store.tables(), store.blob_sizes()
        Shelf(store, tmp_path / "game").table("new", 1, deleted=True)
        purge(Usage(store), ALL)
        assert file.stat().st_size < PICTURE_BYTES and store.tables() == tables
        for table in tables:
            for number in range(table.entries + 1):
                ledger = ledger_at(store, table.id, number)
                assert ledger.definition.stored_files.keys() <= store.blob_sizes().keys() <= blobs.keys()
            store.set_deleted(table.id, True)
        purge(Usage(store), ALL)
    assert not any(table.host_key.encode() in file.read_bytes() for table in tables)


def test_the_command_frees_what_a_running_server_saved_and_a_branch_plays_on(serve, tmp_path):
    def purged(*flags):
        environment = os.environ | {"TUCKBOX_DATA": str(server.data)}
        return tuckbox_command(
            "purge", "--store", f"sqlite:///{server.store}", *flags, env=environment, input=""
        ).stdout

    def has_tiles(seed):
        return any((server.data / "cache").glob(f"{digest(seed)}*"))

    playing = Playing(serve, tmp_path / "game")
    server, table = playing.server, table_in(playing.server.host)
    for seed in (1, 2):
        playing.save(noise(seed), "art/knight.png")
        while playing.changes("applied").revision_number <= seed:
            pass
        wait_until("its tiles", lambda seed=seed: has_tiles(seed))
    # The replay shows the first.
    assert json.loads(purged("--json"))["pictures"] == 0
    replay = Replay(playing, playing.host, 1)
    link = playing.post(f"{replay.route}/{len(replay.steps) - 1}/branch").json()["link"]
    branch = Wire(server.origin + link, "Host", 1)
    branch.act("endGame", winners=[1])
    with closing(SqliteStore(server.store)) as store:
        owner = Holder(f"{server.origin}/#{store.owner_secret()}")
    owner.ask("DELETE", f"/api/tables/{table}").raise_for_status()

    assert "Knights will lose revisions 1, 2." in purged("--dry-run") and has_tiles(1)
    done = json.loads(purged("--json"))
    assert (done["tables"], done["pictures"], has_tiles(1), has_tiles(2)) == ([table], 2, False, True)
    assert server.store.stat().st_size == done["sizeAfter"] < done["sizeBefore"] - PICTURE_BYTES
    assert owner.ask("POST", f"/api/tables/{table}/restore").status_code == 404
    report = owner.ask("GET", f"/api/reports/{table_in(link)}").json()
    assert (report["tables"], [group["games"] for group in report["groups"]]) == (1, [1])


def test_the_studio_records_its_files_again_after_their_revision_was_erased(serve, tmp_path):
    designing = Designing(serve, tmp_path / "game")
    assert designing.history() == [(1, 0, True)]
    assert designing.owner.ask("POST", "/api/purge", json={}).status_code == 400
    designing.owner.ask("POST", "/api/purge", json={"tables": [], "histories": True}).raise_for_status()
    assert designing.history() == [(2, 0, True)]

"""A full disk is said plainly and leaves nothing behind, and a locked store is not called one."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

import tuckbox
from tests.links import Holder, ask
from tests.servers import Wire, disk_filled
from tests.store.test_purging import PICTURE_BYTES, Shelf
from tuckbox.client import remote
from tuckbox.game.text.problems import GameError
from tuckbox.protocol.messages import Done, Refusal
from tuckbox.server.live.tables import obstacle_in
from tuckbox.store import sqlite
from tuckbox.store.contract import BusyError, FullError, NewTable
from tuckbox.store.sqlite import SqliteStore


def new_table(**blobs):
    return NewTable("new", "New", 2, "key", b"game", b"start", blobs)


def megabyte():
    return bytes(10**6)


def test_everyone_is_told_of_a_full_disk_and_play_goes_on_once_there_is_room(server, monkeypatch):
    def readiness():
        reply = ask(server.origin, "", "GET", "/readyz")
        return reply.status_code, reply.text

    monkeypatch.setattr(remote, "_PATIENCE", 1)
    north, east = Wire(server.invite, seat=1), Wire(server.invite, seat=2)
    with closing(SqliteStore(server.store)) as store:
        owner = Holder(f"{server.origin}/#{store.owner_secret()}")
    with disk_filled(server):
        assert "disk is full" in north.act("flip", pieces=[north.id_of("A")]).reason
        assert "disk is full" in east.until(Refusal).reason
        assert "disk is full" in Wire(server.invite, "Late").greeting[0].reason
        with pytest.raises(ConnectionError, match="disk is full"):
            tuckbox.connect(server.invite, seat=3)
        refused = owner.ask("POST", "/api/tables", params={"example": "hearts"})
        assert refused.status_code == 507 and "tuckbox purge" in refused.json()["error"]
        assert readiness() == (503, "the disk is full\n")
        assert len(owner.ask("GET", "/api/lobby").json()["tables"]) == 1
        assert owner.ask("GET", "/api/space").json()["isFull"]
    assert readiness() == (200, "ready\n")
    north = Wire(server.invite, seat=1, token=north.token)
    assert isinstance(north.act("flip", number=2, pieces=[north.id_of("A")]), Done)


def test_a_table_that_does_not_fit_leaves_the_file_as_small_as_it_was(tmp_path):
    with closing(SqliteStore(file := tmp_path / "tables.db")) as store:
        store._run("PRAGMA max_page_count = 600")
        with pytest.raises(FullError, match="the disk is full"):
            store.create(new_table(a=megabyte, b=megabyte, c=megabyte))
        assert store.blob_sizes() == {} and sum(each.stat().st_size for each in tmp_path.iterdir()) < 200_000
        assert store.has_room() and file.exists()


def test_art_that_is_known_not_to_fit_is_refused_before_any_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=PICTURE_BYTES))
    with closing(SqliteStore(tmp_path / "tables.db")) as store:
        with pytest.raises(FullError, match=r"This needs 1\.5 MB, and 750 kB is free"):
            Shelf(store, tmp_path / "game").table("new", 1)
        assert store.has_room() and store.blob_sizes() == {}


def test_a_table_that_fails_takes_back_its_pictures_but_for_those_that_another_server_has_come_to_use(connect):
    def fail():
        other.create(new_table(shared=megabyte)._replace(id="other"))
        raise GameError([])

    store, other = connect(), connect()
    with pytest.raises(GameError):
        store.create(new_table(own=megabyte, shared=megabyte, last=fail))
    assert (store.blob("own"), store.blob("shared")) == (None, megabyte())


def test_a_locked_store_is_not_called_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_SECONDS_FOR_A_LOCK", 0)
    with closing(SqliteStore(file := tmp_path / "tables.db")) as store, closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(BusyError, match="another program has the store locked") as raised:
            store.create(new_table())
        assert store.has_room() and "disk" not in obstacle_in(raised.value)

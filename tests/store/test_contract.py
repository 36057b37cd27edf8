"""What every store does, tried on SQLite and on a real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import tuckbox
from tests.servers import Server, tuckbox_command
from tests.tables import faces
from tuckbox.store.contract import JournalWrite, NewTable, OvertakenError, StoreError
from tuckbox.store.opening import open_store


def with_tables(store, *tables, **more):
    for table in tables:
        store.create(NewTable(table, f"Game {table}", 2, "key", b"game", b"start", {"art": lambda: b"\0\xff"}, **more))
    return store


def taken_over(old, new, table):
    """Where an owner is asked first, it lets go as a server would."""
    if (epoch := new.claim(table)) is None:
        assert old.renew() == [table]
        old.release(table)
        epoch = new.claim(table)
    return epoch


def test_a_table_comes_back_from_its_nearest_snapshot_at_any_moment(connect):
    store = with_tables(connect(), "a", "b")
    epoch = store.claim("a")
    store.append([JournalWrite("a", n, b"entry %d" % n, b"at 3" if n == 3 else None, epoch) for n in range(1, 6)])
    other = connect()
    assert other.load("a") == (b"game", b"at 3", [b"entry 4", b"entry 5"])
    assert other.load("a", 2) == (b"game", b"start", [b"entry 1", b"entry 2"])
    assert (other.load("b"), other.load("c"), other.claim("c")) == ((b"game", b"start", []), None, 0)
    assert [[each.number for each in other.journal("a", after)] for after in (-1, 3)] == [[0, 1, 2, 3, 4, 5], [4, 5]]
    assert (other.blob("art"), other.blob("none"), other.owner_secret()) == (b"\0\xff", None, store.owner_secret())


def test_an_entry_keeps_its_own_time_and_facts_are_kept_apart_by_kind(connect):
    store = with_tables(connect(), "a")
    store.append([JournalWrite("a", 1, b"one", None, at=12.5), JournalWrite("a", 2, b"two", None)])
    began, own, unstated = (each.at for each in store.journal("a"))
    assert own == 12.5 and unstated >= began
    store.set_deleted("a", True)
    assert [each.entries for each in store.tables(deleted=None)] == [2]
    assert store.load("a", 1, even_if_deleted=True).entries == [b"one"]
    for kind, about, text in [("home", "a", "1"), ("home", "a", "2"), ("caption", "a", "3"), ("caption", "a", None)]:
        store.set_fact(kind, about, text)
    assert (connect().facts("home"), store.facts("caption")) == ({"a": "2"}, {})


def test_a_batch_is_kept_whole_or_not_at_all(connect):
    store = with_tables(connect(), "a", "b")
    store.append([JournalWrite("b", 1, b"first", None)])
    with pytest.raises(OvertakenError):
        store.append([JournalWrite("a", 1, b"fine", b"snapshot"), JournalWrite("b", 1, b"again", None)])
    assert (store.load("a"), store.load("b").entries) == ((b"game", b"start", []), [b"first"])


def test_an_old_owner_is_fenced_off_even_before_the_new_one_writes(connect):
    old, new = with_tables(connect(), "a"), connect()
    first = old.claim("a")
    old.append([JournalWrite("a", 1, b"one", None, first)])
    second = taken_over(old, new, "a")
    with pytest.raises(OvertakenError):
        old.append([JournalWrite("a", 2, b"too late", None, first)])
    new.append([JournalWrite("a", 2, b"two", None, second)])
    assert old.load("a").entries == [b"one", b"two"]


def test_tables_are_listed_put_aside_and_moved(connect):
    store = with_tables(connect(), "a", "b", source="here", lineage="mine")
    with_tables(store, "c", lineage="mine", is_recorded=True)
    store.append([JournalWrite("a", 1, b"", None)])
    assert [[each.id for each in found] for found in (store.tables(), store.tables(lineage="mine"))] == [
        ["a", "b"],
        ["a", "c", "b"],
    ]
    assert (store.set_deleted("a", True), store.set_deleted("z", True), store.load("a")) == (True, False, None)
    assert [each.id for each in store.tables(deleted=True)] == ["a"]
    store.set_deleted("a", False)
    store.set_source("a", "there", "yours")
    assert (store.load("a").entries, store.source("a"), store.source("'\0")) == ([b""], ("there", "yours"), ("", ""))


def test_revisions_that_two_servers_meet_at_once_each_get_one_number(connect):
    stores = [with_tables(connect(), "a"), connect()]
    with ThreadPoolExecutor(4) as pool:
        noted = list(pool.map(lambda n: stores[n % 2].note_revision("mine", f"r{n % 5}", "art"), range(20)))
    assert sorted(number for number, _ in {(each.number, each.id) for each in noted}) == [1, 2, 3, 4, 5]
    stores[0].name_revision("mine", "r3", "Third")
    assert ({each.id: each.name for each in stores[1].revisions("mine")}["r3"], stores[1].revisions("yours")) == (
        "Third",
        [],
    )


def test_a_lease_that_has_run_out_is_anyones_and_its_holder_is_told(new_store_url, postgresql):
    url = new_store_url("postgresql")
    with closing(with_tables(open_store(url), "a")) as old, closing(open_store(url)) as new:
        assert (old.claim("a"), new.claim("a")) == (1, None)
        new._run("UPDATE node SET expires_at = now() WHERE id = (SELECT node FROM game_table)")
        assert (new.claim("a"), old.renew(), old.claim("a")) == (2, None, None)


def test_a_database_that_cannot_be_had_is_named_without_its_password(postgresql):
    for url, cause in [(postgresql.url("none"), "does not exist"), (postgresql.url().replace("@", "x@"), "password")]:
        with pytest.raises(StoreError, match=f"PostgreSQL at 127.0.0.1: .*{cause}") as caught:
            open_store(url)
        assert url.split(":")[2].partition("@")[0] not in str(caught.value)


@pytest.mark.database
def test_a_game_in_play_goes_from_sqlite_to_postgresql_and_back(server, new_store_url, tmp_path):
    url, copy = new_store_url("postgresql"), tmp_path / "copy" / "tables.db"
    copy.parent.mkdir()
    with tuckbox.connect(server.invite, seat=1) as north:
        north.draw("deck", 2)
        assert "1 table is in PostgreSQL" in tuckbox_command("restore", server.store, "--store", url).stdout
        assert "has tables already" in tuckbox_command("restore", server.store, "--store", url).stderr
        assert tuckbox_command("backup", copy, "--store", url, "--json").stdout == '{"tables": 1}\n'
        server.kill()
        restored = Server(["serve"], copy.parent, port=server.port)
        try:
            assert sorted(faces(north, "hand")) == ["E", "F"]
            north.undo()
            assert faces(north, "hand") == []
        finally:
            restored.kill()


def test_links_are_renewed_for_every_server_and_each_takes_with_it_those_that_it_could_hand_out(connect):
    store, other = with_tables(connect(), "a", "b", lineage="50%_game"), connect()
    with_tables(store, "c", lineage="another")
    owner = store.owner_secret()
    for lineage in ("50%_game", "another"):
        store.renew_editor_key(lineage)
    editors = other.editor_keys()
    store.set_editor_of("a", editors["50%_game"])
    store.set_editor_of("c", editors["50%_game"])
    assert [other.table_keys(table) for table in "abcd"] == [
        ("key", owner, editors["50%_game"]), ("key", owner, ""), ("key", owner, ""), None,
    ]  # fmt: skip

    mark = other.last_renewal()
    store.withdraw_editor_key("50%_game")
    assert other.editor_keys() == {"another": editors["another"]} and other.last_renewal() != mark
    assert [other.table_keys(table).host == "key" for table in "ab"] == [False, True]

    key = store.renew_host_key("b", "key")
    assert (other.renew_host_key("b", "key"), other.renew_host_key("d"), other.table_keys("b").host) == (
        None,
        None,
        key,
    )

    assert store.renew_owner_secret() == other.owner_secret() != owner
    assert other.editor_keys() == {} and other.table_keys("b").host != key


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_worker_can_open_a_store_by_its_address_beside_the_server(new_store_url, kind):
    with closing(open_store(new_store_url(kind))) as servers:
        servers.keep({"digest": lambda: b"picture"})
        with closing(open_store(servers.address, must_exist=True)) as workers:
            assert workers.blob("digest") == b"picture"
            workers.set_fact("left out", "table", "yes")
        assert servers.facts("left out") == {"table": "yes"}

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import tuckbox
from tests.servers import Server, Wire, tuckbox_command
from tests.tables import card, faces, refused, top
from tuckbox.protocol.messages import Done

pytestmark = pytest.mark.slow


def test_after_kills_under_load_every_acknowledged_action_is_there_once(serve, tmp_path):
    """Each seat turns its own card a hundredth of a degree at a time, so the angle counts its actions."""
    (tmp_path / "cards.csv").write_text("name,count\nCounter,4\n")
    server = serve("play", tmp_path / "cards.csv")
    acknowledged, progress, stop = [0] * 4, threading.Semaphore(0), threading.Event()

    def play(number):
        with tuckbox.connect(server.invite, seat=number + 1) as seat:
            seat.draw("deck")
            piece = top(seat, "hand")
            seat.move(piece, to=(number * 100 - 150, 200))
            while not stop.is_set() and acknowledged[number] < 30_000:
                seat.rotate(piece, 0.01)
                acknowledged[number] += 1
                progress.release()

    with ThreadPoolExecutor(4) as pool:
        players = [pool.submit(play, number) for number in range(4)]
        try:
            for _ in range(4):
                assert all(progress.acquire(timeout=30) for _ in range(500))
                server.restart()
        finally:
            stop.set()
        for player in players:
            player.result()
    server.restart()
    with tuckbox.connect(server.invite) as watcher:
        counters = sorted(watcher.view().pieces, key=lambda piece: piece.x)
    assert [round(piece.rotation * 100) for piece in counters] == acknowledged
    with closing(sqlite3.connect(server.store)) as database:
        assert database.execute("SELECT count(*) FROM snapshot").fetchone() > (1,)


def test_what_was_acknowledged_is_there_though_nobody_sends_it_again(server):
    north = Wire(server.invite, seat=1)
    piece = north.id_of("A")
    for number in range(1, 301):
        north.send(type="act", number=number, command={"do": "rotate", "pieces": [piece], "by": 1})
    while north.until(Done).number < 100:
        pass
    server.restart()
    back = Wire(server.invite, token=north.token, seat=1)
    assert 100 <= back.picture.pieces[piece].rotation / 100 <= 300
    for number in range(1, 301):
        assert back.act("rotate", number, pieces=[piece], by=1) == Done(number)
    assert back.picture.pieces[piece].rotation == 30000


def test_a_refused_action_sent_again_after_a_restart_is_not_taken_for_done(server):
    north = Wire(server.invite, seat=1)
    assert north.act("draw", space=north.space("discard")).code == "not_enough"
    north.act("draw", space=north.space("deck"))
    server.restart()
    back = Wire(server.invite, token=north.token, seat=1)
    assert back.act("draw", 1, space=back.space("discard")).code == "conflict"
    assert back.act("draw", 2, space=back.space("deck")) == Done(2)
    assert back.picture.counts[back.space("deck")].count == 5


def test_everyone_is_back_where_they_were_even_with_the_game_folder_gone(server, tmp_path):
    with tuckbox.connect(server.invite, seat=1) as north, tuckbox.connect(server.invite, seat=2) as east:
        north.deal("deck", 1)
        north.move(card(north, "F"), to=(-100, 0), face_up=False)
        east.show(top(east, "hand"), [1])
        east.say("Back in a minute.")
        before = north.view(), east.view()
        shutil.rmtree(tmp_path / "game")
        server.restart()
        assert (north.view(), east.view()) == before
        north.undo()
        assert faces(north, "hand") == ["F"]


def test_nobody_hears_of_an_action_until_it_is_stored(server):
    north, east = Wire(server.invite, seat=1), Wire(server.invite, seat=2)
    piece = north.id_of("A")
    with closing(sqlite3.connect(server.store, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        north.send(type="act", number=1, command={"do": "flip", "pieces": [piece]})
        assert north.news() == east.news() == []
        database.execute("ROLLBACK")
    assert north.until(Done) == Done(1)
    east.news()
    assert east.picture.pieces[piece].card is None


def test_an_action_that_cannot_be_stored_is_refused_and_did_not_happen(server):
    with (
        tuckbox.connect(server.invite, seat=1) as north,
        tuckbox.connect(server.invite, seat=2, record=True) as east,
        closing(sqlite3.connect(server.store, isolation_level=None)) as database,
    ):
        before = east.view()
        database.execute("CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT raise(FAIL, 'disk full'); END")
        assert "could not save" in refused("not_allowed", north.flip, top(north, "deck"))
        assert east.view() == before and b"Fig" not in b"".join(east.frames)
        database.execute("DROP TRIGGER full")
        north.flip(top(north, "deck"))
        assert faces(east, "deck") == ["F"]
    assert "disk full" in server.errors()


def test_two_servers_on_one_store_take_turns_and_lose_nothing(server):
    second = Server(["serve"], server.store.parent)
    try:
        with tuckbox.connect(server.invite, seat=1) as north:
            elsewhere = server.invite.replace(str(server.port), str(second.port), 1)
            with tuckbox.connect(elsewhere, seat=2) as east:
                east.draw("deck")
            north.draw("deck")
            assert north.view().space("deck").count == 4
            assert "another server has taken this table over" in server.errors()
    finally:
        second.kill()


def test_the_store_is_in_wal_mode_and_carries_its_versions(server):
    with closing(sqlite3.connect(server.store)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert database.execute("PRAGMA user_version").fetchone() >= (3,)
        database.execute("UPDATE game_table SET format = format + 1")
        database.commit()
    server.restart()
    refused("no_access", tuckbox.connect, server.invite)
    assert "saved by a newer tuckbox" in server.errors()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = {int.from_bytes(b'Tuck')}; PRAGMA user_version = 99", "written by a newer tuckbox"),
        ("CREATE TABLE recipes (name)", "belongs to another program"),
        (None, "not a database"),
    ],
)
def test_a_store_that_is_not_ours_to_write_is_left_alone(tmp_path, script, cause):
    path = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    else:
        path.write_text("name,count\n" * 50)
    before = path.read_bytes()
    result = tuckbox_command("serve", "--port=0", f"--store=sqlite:///{path}")
    assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr
    assert path.read_bytes() == before

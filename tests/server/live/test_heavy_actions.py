"""A heavy action holds up its own table alone, and that table keeps its order."""

import signal
import socket
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest

from tests import servers
from tests.links import Holder, Visitor, table_in
from tests.servers import Wire
from tests.tables import laid, write_game
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Chat, Done, Refusal, Roster

# In place of a long time, any action that has written 100 records waits at a gate, in the middle of its work.
GATED = """
import socket
from tuckbox.cli import main
from tuckbox.table.model.draft import Draft
write = Draft.write
def gated(draft, *record):
    write(draft, *record)
    if draft.actor.seat and len(draft.before) == 100 and not hasattr(draft, "has_waited"):
        draft.has_waited = True
        with socket.create_connection(("127.0.0.1", %d)) as gate:
            if gate.recv(1):
                raise RuntimeError
Draft.write = gated
main()
"""
IMPATIENT = """
import uvicorn
from tuckbox.cli import main
usual = uvicorn.Config
uvicorn.Config = lambda *given, **named: usual(*given, **named | {"ws_ping_interval": 0.1, "ws_ping_timeout": 4})
main()
"""
PIECES = """
many: {kind: card, cards: [{name: Same, count: 300}]}
sand: {kind: timer, seconds: 1, triggers: [{event: timerEnded, run: tick}]}
score: {kind: counter}
"""


@pytest.fixture
def gate():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(20)
        yield listener


@pytest.fixture
def gated(serve, gate, tmp_path, monkeypatch):
    monkeypatch.setattr(servers, "TUCKBOX", [servers.TUCKBOX[0], "-c", GATED % gate.getsockname()[1]])
    setup = f"- place: {{component: many, in: deck}}\n{laid(('sand', (0, 0)), ('score', (200, 0)))}"
    more = "sequences: {tick: [{adjust: {by: 7}}]}"
    return serve("play", write_game(tmp_path / "game", "", setup, more, components=PIECES), "--players", 3)


def begin(wire, do, **fields):
    wire.number += 1
    wire.send(type="act", number=wire.number, command={"do": do, **fields})


def in_hand(wire):
    wire.news()
    return sum(piece.card is not None and piece.card != "" for piece in wire.picture.pieces.values())


@pytest.mark.parametrize("action", [{"do": "shuffle"}, {"do": "draw", "count": 150}], ids=["rare", "usually quick"])
def test_another_table_plays_on_and_its_own_table_waits_in_order(gated, gate, action):
    lobby = gated.restart()
    elsewhere = Holder(lobby).ask("POST", "/api/tables?example=hearts").json()["link"]
    other = Wire(gated.origin + elsewhere, seat=1)
    player, neighbour = Wire(gated.invite, seat=1), Wire(gated.invite, seat=2)
    begin(player, **action, space=player.space("deck"))
    with gate.accept()[0]:
        for number in range(3):
            begin(player, "say", text=f"After {number}")
        begin(neighbour, "say", text="Meanwhile")
        assert other.act("say", text="Unhindered") == Done(1)
        assert not any(isinstance(each, Done | Chat) for each in sent_so_far(player) + sent_so_far(neighbour))
    assert [player.until(Done, Refusal) for _ in range(4)] == [Done(1), Done(2), Done(3), Done(4)]
    assert neighbour.until(Done, Refusal) == Done(1)
    assert in_hand(player) == action.get("count", 0)


def sent_so_far(wire):
    found = []
    try:
        while True:
            found += messages_in(wire.socket.recv(timeout=0))
    except TimeoutError:
        return found


def test_leaving_and_a_timer_wait_for_a_heavy_action(gated, gate):
    player, leaver = Wire(gated.invite, seat=1), Wire(gated.invite, "Leaver", seat=2)
    [sand] = [each.id for each in player.picture.pieces.values() if (each.x, each.y) == (0, 0) and not each.space]
    begin(player, "runTimer", pieces=[sand], to="start")
    begin(player, "draw", space=player.space("deck"), count=150)
    with gate.accept()[0]:
        leaver.socket.close()
        time.sleep(1.2)
    while not any(each.name == "Leaver" and each.away for each in player.until(Roster).people):
        pass
    while not any("7" in line for line in player.picture.log):
        player.receive()
    assert in_hand(player) == 150


def test_a_replay_is_not_judged_by_half_of_a_heavy_action(gated, gate):
    player = Visitor(gated.invite, seat=1)
    begin(player, "draw", space=player.space("deck"), count=150)
    with closing(HTTPConnection("127.0.0.1", gated.port, timeout=20)) as web:
        with gate.accept()[0]:
            headers = {"authorization": f"Bearer {player.token}"}
            web.request("POST", f"/t/{table_in(gated.invite)}/replays?seat=1", headers=headers)
            # It is let in after the first, and needs nothing of the room.
            assert player.ask("GET", "/replays/unknown/0").status_code == 404
        [timeline] = messages_in(web.getresponse().read())
    assert "150" in timeline.steps[-1].text


def test_a_server_that_is_stopped_first_stores_and_answers_a_heavy_action(gated, gate):
    player = Wire(gated.invite, seat=1)
    begin(player, "draw", space=player.space("deck"), count=150)
    with gate.accept()[0]:
        gated.process.send_signal(signal.SIGTERM)
        while httpx.get(f"{gated.origin}/readyz", trust_env=False, timeout=60).status_code == 200:
            pass
    assert player.until(Done, Refusal) == Done(1)
    assert gated.process.wait(20) == 0
    gated.restart()
    assert in_hand(Wire(gated.invite, token=player.token, seat=1)) == 150


def test_a_fault_in_a_heavy_action_is_refused_and_leaves_the_table_as_it_was_stored(gated, gate):
    player = Wire(gated.invite, seat=1)
    begin(player, "draw", space=player.space("deck"), count=150)
    with gate.accept()[0] as waiting:
        waiting.send(b"!")
    assert "had an error" in player.until(Done, Refusal).reason
    assert in_hand(Wire(gated.invite, token=player.token, seat=1)) == 0
    gated.kill()
    assert "RuntimeError" in gated.errors()
    gated._errors.write_text("")


def test_a_client_that_has_stopped_reading_is_cut_off_and_shown_as_away(serve, tmp_path, monkeypatch):
    small_buffers = """
import socket
from tuckbox.server.live.fast_websocket import FastSocketProtocol as Protocol
made = Protocol.connection_made
def with_a_small_buffer(self, transport):
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    made(self, transport)
Protocol.connection_made = with_a_small_buffer
"""
    monkeypatch.setattr(servers, "TUCKBOX", [servers.TUCKBOX[0], "-c", small_buffers + IMPATIENT])
    server = serve("play", write_game(tmp_path / "game"))
    host, line = Wire(server.host, seat=1), socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", server.port))
    deaf = Wire(server.invite, "Deaf", seat=2, sock=line, max_queue=4, ping_interval=None)
    for _ in range(150):
        begin(host, "say", text="é" * 400)
    while not any(each.name == "Deaf" and each.away for each in host.until(Roster).people):
        pass
    deaf.socket.socket.close()


def test_a_large_change_and_its_snapshot_are_stored_whole(serve, tmp_path):
    many = "many: {kind: card, cards: [{name: Same, count: 2500}]}"
    server = serve("play", write_game(tmp_path / "game", "", "- place: {component: many, in: deck}", components=many))
    player = Wire(server.invite, seat=1)
    deck, discard = player.space("deck"), player.space("discard")
    for number, space in enumerate((discard, deck, discard), 1):
        assert player.act("recall", component="many", space=space) == Done(number)
    with closing(sqlite3.connect(server.store)) as database:
        assert database.execute("SELECT count(*) FROM snapshot").fetchone() > (1,)
    server.restart()
    player = Wire(server.invite, token=player.token, seat=1, client="reloaded")
    for number, space in enumerate((deck, discard), 1):
        assert player.act("undo") == Done(number)
        assert [each.space for each in player.picture.pieces.values()] == [space]

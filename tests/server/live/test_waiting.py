"""Sockets that show no key, or give no name, time out and take no one's place."""

from contextlib import ExitStack, suppress
from socket import create_connection
from urllib.parse import urlsplit

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

import tuckbox
from tests import servers
from tests.servers import Wire
from tests.tables import refused
from tuckbox.protocol.messages import Closed, Done, Door
from tuckbox.room.tabs import MAX_AT_THE_DOOR, MAX_CONNECTIONS_TO_A_TABLE

IMPATIENT = """
import runpy, tuckbox.server.live.waiting as waiting
waiting.SECONDS_FOR_HELLO, waiting.SECONDS_AT_THE_DOOR = 2, 0.1
runpy.run_module("tuckbox", run_name="__main__")
"""
SMALL = """
import runpy, tuckbox.server.live.sockets as sockets
sockets.MAX_CONNECTIONS = 2
runpy.run_module("tuckbox", run_name="__main__")
"""


def silent(link):
    parts = urlsplit(link)
    return connect(f"ws://{parts.netloc}{parts.path}/socket", proxy=None)


def assert_is_cut_off(socket):
    with pytest.raises(ConnectionClosed):
        socket.recv(timeout=20)


def test_silent_sockets_keep_no_one_out(server):
    with ExitStack() as sockets:
        for _ in range(MAX_CONNECTIONS_TO_A_TABLE):
            sockets.enter_context(silent(server.invite))
        for link in (server.host, server.invite):
            assert Wire(link).act("say", text="Here") == Done(1)


def test_at_a_crowded_door_the_guest_who_has_waited_longest_gives_way(server):
    host, first, *others = (Wire(link, name="") for link in [server.host, *[server.invite] * MAX_AT_THE_DOOR])
    assert_is_cut_off(first.socket)
    assert Wire(server.invite, seat=1).act("say", text="Here") == Done(1)
    assert host.until(Door).seats[0] == "Guest"
    for wire in others:
        wire.socket.close()


def test_they_time_out_and_a_player_does_not(serve, monkeypatch):
    monkeypatch.setattr(servers, "TUCKBOX", [servers.TUCKBOX[0], "-c", IMPATIENT])
    server = serve("hearts")
    player, knocker = Wire(server.invite, seat=1), Wire(server.invite, name="")
    page = f"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
    with silent(server.invite) as socket, ExitStack() as stack:
        unfinished = [stack.enter_context(create_connection(("127.0.0.1", server.port), 20)) for _ in range(4)]
        for each, sent in zip(unfinished, ("", page, f"{page}\r\n", f"{page}Content-Length: 99\r\n\r\n"), strict=True):
            each.sendall(sent.encode())
        for answered in unfinished[2:]:
            assert answered.recv(9999).startswith(b"HTTP/1.1 200")
            answered.sendall(b"G")
        assert_is_cut_off(socket)
        for each in unfinished:
            with suppress(ConnectionResetError):
                while each.recv(9999):
                    pass
    assert_is_cut_off(knocker.socket)
    assert player.act("say", text="Still here") == Done(1)


def test_a_full_server_turns_guests_away_until_one_leaves_and_never_a_host(serve, monkeypatch):
    monkeypatch.setattr(servers, "TUCKBOX", [servers.TUCKBOX[0], "-c", SMALL])
    server = serve("hearts")
    with silent(server.invite):
        first, second = Wire(server.invite), Wire(server.invite)
        [closed] = Wire(server.invite).greeting
        assert isinstance(closed, Closed) and "connections, which is its limit" in closed.reason
        host = Wire(server.host)
        assert host.act("say", text="Here") == first.act("say", text="Here") == Done(1)
        for wire in (host, second):
            wire.socket.close()
        while isinstance((late := Wire(server.invite)).greeting[0], Closed):
            first.news()
        assert late.act("say", text="Here") == Done(1)


def test_a_server_holds_guests_to_its_limits_and_a_program_waits_its_turn(serve):
    server = serve("hearts", "--rate", 500)
    refused("not_allowed", tuckbox.connect, server.invite, name="The table")
    watcher = Wire(server.invite)
    assert sum(isinstance(watcher.act("pinNote", text="Spam"), Done) for _ in range(200)) < 60
    with tuckbox.connect(server.invite, seat=1) as bot:
        for number in range(32):
            bot.say(str(number))
        assert len(bot.view().chat) == 32

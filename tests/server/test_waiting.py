"""Sockets that show no key, or give no name, time out and take no one's place."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

import tuckbox
from tests import servers
from tests.servers import Wire
from tests.tables import refused
from tuckbox.protocol.messages import Done, Door
from tuckbox.room.tabs import MAX_AT_THE_DOOR, MAX_CONNECTIONS_TO_A_TABLE

IMPATIENT = """
import runpy, tuckbox.server.waiting as waiting
waiting.SECONDS_FOR_HELLO, waiting.SECONDS_AT_THE_DOOR = 2, 0.1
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
    with silent(server.invite) as socket:
        assert_is_cut_off(socket)
    assert_is_cut_off(knocker.socket)
    assert player.act("say", text="Still here") == Done(1)


def test_a_server_holds_guests_to_its_limits_and_a_program_waits_its_turn(serve):
    server = serve("hearts", "--rate", 500)
    refused("not_allowed", tuckbox.connect, server.invite, name="The table")
    watcher = Wire(server.invite)
    assert sum(isinstance(watcher.act("pinNote", text="Spam"), Done) for _ in range(200)) < 60
    with tuckbox.connect(server.invite, seat=1) as bot:
        for number in range(32):
            bot.say(str(number))
        assert len(bot.view().chat) == 32

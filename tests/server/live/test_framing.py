"""However a client's requests are cut up on the way, each is answered once and in order."""

import json
import socket
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.servers import Wire
from tuckbox.protocol.messages import Done


def saying(number, length):
    return json.dumps({"type": "act", "number": number, "command": {"do": "say", "text": f"{number:é<{length}}"}})


def framed(opcode, body, fin=True):
    return Frame(opcode, body, fin).serialize(mask=True)


WAYS = {
    "plain": lambda text: framed(Opcode.TEXT, text),
    "after a ping": lambda text: framed(Opcode.PING, b"there?") + framed(Opcode.TEXT, text),
    "binary": lambda text: framed(Opcode.BINARY, text),
    "in fragments": lambda text: framed(Opcode.TEXT, text[:9], fin=False) + framed(Opcode.CONT, text[9:]),
    "padded past 64 KiB": lambda text: framed(Opcode.TEXT, text + b" " * 70_000),
}


def test_requests_are_taken_in_order_however_they_are_framed_and_cut(server):
    for seed, odd_one in enumerate([*WAYS, *WAYS]):
        random, wire = Random(seed), Wire(server.invite)
        raw = wire.socket.socket
        raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        texts = [saying(number, random.choice([1, 8, 9, 10, 200])).encode() for number in range(1, 41)]
        frames = [WAYS[odd_one if index == 5 else "plain"](text) for index, text in enumerate(texts)]
        raw.sendall(b"".join(frames[:3]))
        assert [wire.until(Done).number for _ in range(3)] == [1, 2, 3]
        rest = b"".join(frames[3:])
        while rest:
            cut = random.randint(1, 300) if seed >= len(WAYS) and len(rest) < 20_000 else len(rest)
            raw.sendall(rest[:cut])
            rest = rest[cut:]
        assert [wire.until(Done).number for _ in range(37)] == list(range(4, 41))


@pytest.mark.parametrize(
    "frame",
    [Frame(Opcode.TEXT, b"unmasked").serialize(mask=False), framed(Opcode.CONT, b"of nothing")],
    ids=["unmasked", "stray fragment"],
)
def test_a_frame_that_breaks_the_protocol_ends_only_its_own_connection(server, frame):
    north, east = Wire(server.invite, seat=1), Wire(server.invite, seat=2)
    north.socket.socket.sendall(frame)
    with pytest.raises(ConnectionClosed):
        north.until(Done)
    assert east.act("say", text="Still here") == Done(1)

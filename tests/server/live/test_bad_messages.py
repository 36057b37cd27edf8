import json
import socket
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

import tuckbox
from tests.servers import Wire
from tests.tables import card
from tuckbox.protocol.messages import Chat, Done, Refusal
from tuckbox.protocol.requests import MAX_REQUEST_BYTES, PROTOCOL


def act(command):
    return json.dumps({"type": "act", "number": 1, "command": command})


MALFORMED = [
    "",
    "not json",
    b"\x00\xff\xfe",
    "[" * 100_000,
    '{"type": "act", "number": 1, "command": ' + '{"a":' * 20_000,
    "null",
    '{"type": "shout"}',
    '{"type": "\\ud800"}',
    '{"type": "act", "number": -1, "command": {"do": "undo"}}',
    '{"type": "point", "at": [1e999, 0]}',
    act({"do": "flip"}),
    act({"do": "flip", "pieces": ["1"]}),
    act({"do": "flip", "pieces": [10**30]}),
    act({"do": "flip", "pieces": [1] * 2001}),
    act({"do": "flip", "pieces": [1], "seat": 2}),
    act({"do": "move", "drops": [{"piece": 1, "x": float("nan"), "y": 0}]}),
    act({"do": "move", "drops": [{"piece": 1, "x": 1e300, "y": 0}]}),
    act({"do": "draw", "space": 1, "count": 0}),
    act({"do": "draw", "space": 2**20 + 1}),
    act({"do": "say", "text": "\ud800"}),
    act({"do": "say", "text": "x" * MAX_REQUEST_BYTES}),
    json.dumps({"type": "hello", "protocol": PROTOCOL, "key": "", "token": "x" * 20, "client": "again"}),
]


def test_a_malformed_message_is_refused_and_disturbs_nobody(server):
    north, east = Wire(server.invite, seat=1), Wire(server.invite, seat=2)
    north.news()
    for message in MALFORMED:
        north.socket.send(message)
        assert [type(answer) for answer in north.news()] == [Refusal], message[:60]
    assert east.news() == []
    assert north.act("flip", pieces=[north.id_of("A")]) == Done(1)


def test_a_huge_message_ends_only_its_own_connection(server):
    with tuckbox.connect(server.invite, seat=2) as east:
        north = Wire(server.invite, seat=1)
        before = east.view()
        with pytest.raises(ConnectionClosed):
            north.socket.send("x" * (5 * MAX_REQUEST_BYTES))
            north.news()
        assert east.view() == before
        east.flip(card(east, "A"))


def test_well_formed_nonsense_is_always_answered(server):
    random, host = Random(1), Wire(server.host, seat=1)
    values = [-3, -2, -1, 0, 1, 2, 3, 5, 12, 2**20 + 1, -(2**20 + 1) * 32, 2**63 - 1]
    shapes = {
        "send": ["pieces", "space", "pile", "depth"], "draw": ["space", "pile", "count"], "split": ["space", "count"],
        "deal": ["space", "pile", "seats"], "show": ["pieces", "seats"], "lookAtTop": ["space", "count", "seat"],
        "reorder": ["by", "order"], "endLook": ["seat", "by"], "restore": ["pieces"], "group": ["pieces"],
        "assignSeat": ["seat", "person"], "removeGuest": ["person"], "sit": ["seat"], "setSeats": ["count"],
    }  # fmt: skip
    answers = set()
    for do in random.choices(list(shapes), k=1500):
        many = ("pieces", "seats", "order")
        fields = {
            key: random.choices(values, k=random.randint(1, 2)) if key in many else random.choice(values)
            for key in shapes[do]
        }
        answer = host.act(do, **fields)
        assert answer.number == host.number
        answers.add(type(answer))
    assert answers == {Done, Refusal}


def test_a_client_that_stops_reading_holds_nobody_up_and_later_catches_up_in_order(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    stalled, north = Wire(server.invite, sock=narrow, max_queue=1), Wire(server.invite, seat=1)
    for batch in range(30):
        for number in range(batch * 100 + 1, batch * 100 + 100):
            north.send(type="act", number=number, command={"do": "say", "text": f"{number:字<1000}"})
        north.act("say", batch * 100 + 100, text="so far")
        while north.picture.chat.lines[-1].text != "so far":
            north.receive()
        north.news()
    assert north.act("flip", pieces=[north.id_of("A")]) == Done(3001)
    assert not stalled.picture.chat
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
    heard = [line.text.rstrip("字") for news in stalled.news() if isinstance(news, Chat) for line in news.lines]
    assert heard == [str(number) if number % 100 else "so far" for number in range(1, 3001)]
    narrow.close()

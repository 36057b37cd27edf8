"""A room as a server sets it up, with its limits, but with no sockets and with a clock that tests wind on."""

import json
from random import Random

from tests.tables import write_game
from tuckbox.client.picture import TablePicture
from tuckbox.game.loading.load import load_game
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Closed, Done, Refusal, Roster, Welcome
from tuckbox.protocol.requests import PROTOCOL
from tuckbox.room.host_links import designers_key
from tuckbox.room.ledger import Ledger
from tuckbox.room.limits import Limits
from tuckbox.room.room import Room


class Parlour:
    def __init__(self, folder, *parts, players=3, **named_parts):
        self.seconds, self.guests = 0, 0
        self.ledger = Ledger.begin(load_game(write_game(folder, *parts, **named_parts)), players, None, Random(1))
        self.room = Room(self.ledger, Random(2), limits=Limits(clock=lambda: self.seconds))

    def guest(self, name="Guest", seat=0, token=None):
        return Visitor(self, self.ledger.membership.invite_key, name, seat, token)

    def host(self, name="Host", seat=0, token=None):
        return Visitor(self, self.ledger.membership.host_key, name, seat, token)

    def owner(self, name="Owner", token=None):
        self.room.designers_secrets = {"owner": "secret"}
        return Visitor(self, designers_key("secret", self.ledger.membership.host_key), name, 0, token)


class Visitor:
    def __init__(self, parlour, key, name, seat, token):
        parlour.guests += 1
        self._room, self._number = parlour.room, 0
        self.token, self.picture, self.heard = token or f"{parlour.guests:032}", TablePicture(), []
        self._connection = self._room.connect(self)
        hello = {"protocol": PROTOCOL, "key": key, "token": self.token, "client": f"tab{parlour.guests}"}
        self._room.receive(self._connection, json.dumps({"type": "hello", **hello, "name": name, "seat": seat}))

    def send(self, frame):
        for message in messages_in(frame):
            self.heard.append(message)
            self.picture.apply(message)

    def close(self):
        self._room.disconnect(self._connection)

    def act(self, do, **fields):
        """Gives the reason if it is refused."""
        self._number += 1
        request = {"type": "act", "number": self._number, "command": {"do": do, **fields}}
        self._room.receive(self._connection, json.dumps(request))
        return getattr(self.last(Done | Refusal), "reason", None)

    def do(self, do, **fields):
        assert (reason := self.act(do, **fields)) is None, reason

    def last(self, kind):
        return next((message for message in reversed(self.heard) if isinstance(message, kind)), None)

    @property
    def person(self):
        return self.last(Welcome).person

    @property
    def roster(self):
        return self.last(Roster)

    @property
    def turned_away(self):
        return getattr(self.last(Closed), "cause", None)

    def faces(self):
        return sorted(piece.card for piece in self.picture.pieces.values() if piece.card)

    def newest(self):
        return max(self.picture.pieces)

    def space(self, name):
        return next(space.id for space in self.picture.spaces.values() if space.name == name)

    def draw(self):
        self.do("draw", space=self.space("deck"))

"""A `Table` runs a game in this process, with no server."""

import secrets
from random import Random, SystemRandom

from msgspec.structs import replace

from tuckbox.client.local import LocalSession
from tuckbox.client.picture import TablePicture
from tuckbox.client.recording import Recording
from tuckbox.client.seat import Seat
from tuckbox.client.view import View
from tuckbox.client.viewing import view_of
from tuckbox.game.loading.configurations import configuration_text
from tuckbox.geometry.pose import Size
from tuckbox.protocol.messages import Patch
from tuckbox.protocol.views import PieceView
from tuckbox.room.ledger import Ledger, new_key
from tuckbox.room.membership import Membership, Person, hash_token
from tuckbox.room.room import Room
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.table_views import welcome

_HOST, _SPECTATOR = "Host", "Spectator"


class Table:
    """Made by `Game.start`. Every seat has its player from the start, named `Seat 1`, `Seat 2` and so on."""

    def __init__(self, ledger: Ledger, random: Random, recording: Recording | None = None) -> None:
        # A recorded table can be opened on a server, so there nothing that lets anyone in may be known or seeded.
        self._salt = secrets.token_hex(16) if recording else ""
        if recording:
            ledger.membership = Membership(new_key(SystemRandom()), new_key(SystemRandom()))
        self._seats = ledger.state.settings.seats
        names = [*(_player(seat) for seat in range(1, self._seats + 1)), _HOST, _SPECTATOR]
        people = {n: Person(n, name, hash_token(self._token(name)), name == _HOST) for n, name in enumerate(names, 1)}
        ledger.membership = replace(ledger.membership, people=people, seats={n: n for n in range(1, self._seats + 1)})
        self._room = Room(ledger, random, recording)
        self._after_acting = recording.write if recording else lambda: None
        if recording:
            recording.begin(ledger, self._room.stored)
        # With everyone here already, asking for a seat tells the others nothing.
        self._room.present.update(people)
        self._sessions: dict[str, LocalSession] = {}

    def seat(self, number: int, *, record: bool = False) -> Seat:
        """With `record`, it joins as a new connection and keeps its `frames`."""
        if not 1 <= number <= self._seats:
            raise ValueError(f"This table has seats 1 to {self._seats}, and no seat {number}.")
        return self._join(_player(number), number, record)

    def spectator(self, *, record: bool = False) -> Seat:
        """Sees what is public, and can only chat."""
        return self._join(_SPECTATOR, 0, record)

    def host(self, *, record: bool = False) -> Seat:
        """Sees what is public, and can handle what every seat can, and edit spaces. It has no hand."""
        return self._join(_HOST, 0, record)

    def inspect(self) -> View:
        """A view with nothing hidden, even pieces inside others. Its ids never change; no seat can use them."""
        self._room.ring_timers()
        ledger, picture = self._room.ledger, TablePicture()
        picture.apply(welcome(ledger.state, ledger.gallery, 0, False, PUBLIC))
        picture.apply(ledger.pictures.everything())
        picture.apply(Patch(log=ledger.log.lines(PUBLIC)))
        sets = list(ledger.state.definition.sets.values())

        def size_of(piece: PieceView) -> Size:
            return sets[piece.component].size_of(piece.card or "" if piece.face_up else "", piece.state)

        return view_of(picture, size_of)

    def as_configuration(self, name: str) -> str:
        """The text of a file for the game's `configurations` folder. It holds every secret."""
        return configuration_text(self._room.ledger.state.definition, self._room.as_configuration(name)).decode()

    def _join(self, name: str, seat: int, record: bool) -> Seat:
        if record:
            return Seat(LocalSession(self._room, self._token(name), seat, record, self._after_acting))
        if name not in self._sessions or not self._sessions[name].open:
            self._sessions[name] = LocalSession(self._room, self._token(name), seat, record, self._after_acting)
        return Seat(self._sessions[name])

    def _token(self, name: str) -> str:
        return f"in this process: {name}{self._salt}"


def _player(seat: int) -> str:
    return f"Seat {seat}"

"""A table under random play."""

from random import Random

from msgspec import msgpack
from msgspec.structs import replace

import tuckbox
from tests.properties.random_commands import Whim
from tuckbox.room.ledger import Entry, Ledger, Snapshot


class Game:
    """A seeded table with a recording viewer for the host (0), each seat, and a spectator (None)."""

    def __init__(self, game, players, seed, swap=None):
        """`swap` gives each card named in it the identity of another."""
        random = Random(seed)
        snapshot = msgpack.decode(Ledger.begin(game._loaded, players, None, random).snapshot(), type=Snapshot)
        for index, record in enumerate(snapshot.records):
            if swap and getattr(record, "card", None) in swap:
                snapshot.records[index] = replace(record, card=swap[record.card])
        self.table = tuckbox.Table(Ledger(game._loaded.definition, snapshot), random)
        self.room = self.table._room
        self.state = self.room.ledger.state
        self.journal, self.journal_bytes = [], []
        self.room._outbox._journal = self
        self.viewers = {seat: self.table.seat(seat, record=True) for seat in range(1, players + 1)}
        self.viewers |= {0: self.table.host(record=True), None: self.table.spectator(record=True)}

    def append(self, number, entry, snapshot):
        self.journal.append(msgpack.decode(entry, type=Entry))
        self.journal_bytes.append(entry)
        self.room.stored(number)

    def picture(self, who):
        session = self.viewers[who]._session
        session.catch_up()
        return session.picture

    def choose(self, random):
        who = random.choice([0, 0, *[seat for seat in self.viewers if seat] * 3])
        return who, Whim(random, self.picture(who)).command()

    def attempt(self, who, command):
        """Whether it was applied."""
        try:
            self.viewers[who]._session.act(command)
        except tuckbox.Refused:
            return False
        return True

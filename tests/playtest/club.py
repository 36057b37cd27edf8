"""Real rooms that write to a real store, with no sockets, so that a test can play thousands of moves."""

from contextlib import closing
from random import Random

from tests.room.parlour import Visitor
from tests.tables import write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.history.replay import ledger_at
from tuckbox.playtest.report.figures import report_of
from tuckbox.room.ledger import Ledger, Origin
from tuckbox.room.replace_table import Past, branch, rewind, update_from
from tuckbox.room.room import Room
from tuckbox.store.contract import JournalWrite, NewTable
from tuckbox.store.sqlite import SqliteStore

_KEYS = ", ".join(f"{{name: Card {number}}}" for number in range(12))
_SETUP = """
- place: {component: twelve, in: deck}
- shuffle: {space: deck}
- deal: {from: deck, to: hand, count: 3}
"""


class Club:
    """Twelve cards, three in each of four hands."""

    def __init__(self, folder, seed=1):
        parts = {"components": f"twelve: {{kind: card, cards: [{_KEYS}]}}", "more": "survey: [{question: Fun}]"}
        self.game, self.random = load_game(write_game(folder, setup=_SETUP, **parts)), Random(seed)
        self.store, self.tables = SqliteStore(folder / "tables.db"), []

    def table(self, seats=(1, 2)):
        return Table(self, Ledger.begin(self.game, 4, None, self.random), seats)

    def group(self):
        """It closes the club."""
        for table in self.tables:
            table.store()
        with closing(self.store):
            [group] = report_of(self.store, "club").groups
        return group


class Table:
    """The host has no seat."""

    def __init__(self, club, ledger, seats):
        self.club, self.ledger, self.id, self.guests = club, ledger, f"table{len(club.tables)}", 0
        contents = ledger.membership.host_key, ledger.in_play.body, ledger.snapshot()
        club.store.create(NewTable(self.id, "Test", 4, *contents, {}, lineage="club"))
        club.tables.append(self)
        self.room, self._writes, self.seconds = Room(ledger, club.random, self), [], 1e9
        self.host = Visitor(self, ledger.membership.host_key, "Host", 0, None)
        self.seats = {seat: Visitor(self, ledger.membership.invite_key, f"P{seat}", seat, None) for seat in seats}

    def append(self, number, entry, snapshot):
        self._writes.append(JournalWrite(self.id, number, entry, snapshot, at=self.seconds))
        self.room.stored(number)

    def store(self):
        writes, self._writes = self._writes, []
        self.club.store.append(writes)

    def play(self, seat):
        """Discards any card of that hand, and gives its name."""
        player = self.seats[seat]
        hand = [each for each in player.picture.pieces.values() if each.card and each.space != player.space("discard")]
        card = self.club.random.choice(sorted(hand, key=lambda each: each.card))
        player.do("send", pieces=[card.id], space=player.space("discard"))
        return card.card

    def end(self, *winners, **more):
        self.host.do("endGame", winners=winners, **more)

    @property
    def now(self):
        return self.ledger.number

    def rewind(self, moment):
        self.room.replaced(rewind(self.ledger, self._past(moment), "Rewound.", self.club.random))

    def branch(self, moment):
        origin = Origin("an earlier moment", self.id, moment)
        return Table(self.club, branch(self._past(moment), origin, self.club.random), self.seats)

    def _past(self, moment):
        self.store()
        then = ledger_at(self.club.store, self.id, moment, self.ledger.galleries)
        return Past(then, 0, update_from(then.in_play, self.ledger.published))

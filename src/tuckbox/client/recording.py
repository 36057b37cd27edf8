"""Records a game that is played in this process, for the report. It is written all at once, when it ends."""

from collections.abc import Callable
from contextlib import closing
from random import SystemRandom

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.room.ledger import Ledger, new_key
from tuckbox.store.contract import JournalWrite, NewTable, StoreError
from tuckbox.store.identity import lineage_of
from tuckbox.store.opening import open_store


class Recording:
    """A room's journal."""

    def __init__(self, game: LoadedGame, revision: Revision, store: str | None) -> None:
        self._game, self._revision, self._store = game, revision, store
        # Not from the game's own randomness, which a seed repeats.
        self._table = new_key(SystemRandom())[:10]
        self._new: NewTable | None = None
        self._writes: list[JournalWrite] = []

    def begin(self, ledger: Ledger, stored: Callable[[int], None]) -> None:
        self._ledger, self._stored, game = ledger, stored, self._game
        title, seats, key = game.definition.file.name, ledger.state.settings.seats, ledger.membership.host_key
        contents = self._revision.body, ledger.snapshot(), pictures_and_fonts(game)
        self._new = NewTable(self._table, title, seats, key, *contents, is_recorded=True)

    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        self._writes.append(JournalWrite(self._table, number, entry, snapshot))
        self._stored(number)

    def write(self) -> None:
        """All that is not yet written, if the game has ended."""
        if not self._ledger.ending or not self._writes:
            return
        try:
            with closing(open_store(self._store)) as store:
                if self._new:
                    store.create(self._new._replace(lineage=(lineage := lineage_of(store, self._game))))
                    store.note_revision(lineage, self._revision.id, self._revision.digest)
                    self._new = None
                store.append(self._writes)
        except StoreError as error:
            raise GameError([Problem(self._game.file, None, f"The game could not be recorded. {error}")]) from None
        self._writes = []

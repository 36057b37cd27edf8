"""Replays a stored table to any moment. It uses the same projection as live play, and gives the same ids."""

from collections.abc import Iterator

from tuckbox.game.content.definition import Definition
from tuckbox.game.revisions.revision import stored_revision
from tuckbox.protocol.frames import Frame
from tuckbox.room.bulletins import Invitation, roster_for, whole_picture
from tuckbox.room.connection import Connection
from tuckbox.room.ledger import Ledger, decode_entry
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.gallery import Galleries
from tuckbox.sight.log import Log
from tuckbox.store.contract import Store, StoreError


def ledger_at(store: Store, table: str, number: int, galleries: Galleries | None = None) -> Ledger:
    """It costs the same anywhere in a game of any length, as it starts from the nearest snapshot."""
    stored = store.load(table, number, even_if_deleted=True)
    if stored is None:
        raise StoreError("There is no such table.")
    return Ledger.reopen(*stored, store.blob, galleries)


def contents_after(store: Store, table: str, number: int, until: int) -> Iterator[Definition]:
    """Each that the table took on between these two entries."""
    for written, _, body in store.journal(table, number):
        if written < until and (edition := decode_entry(body).edition):
            yield stored_revision(store.blob(edition[0]) or b"").definition


class _Nowhere:
    def send(self, frame: Frame) -> None: ...

    def close(self) -> None: ...


def picture_of(ledger: Ledger, audience: int, reader: int = 0) -> Frame:
    """What someone who is no host would have been sent on coming in. The ledger is of no use for play afterwards.

    It has no log, since a seat's reaches back into play that may not be open to the `reader`.
    """
    if audience > ledger.state.settings.seats:
        audience = PUBLIC
    if audience < 0:
        ledger.pictures.redraw(all_seeing=True)
    ledger.log = Log({})
    viewer = Connection(_Nowhere(), audience=audience)
    roster = roster_for(ledger, viewer, set(ledger.membership.seats.values()), Invitation)
    return whole_picture(ledger, viewer, roster, (), reader)

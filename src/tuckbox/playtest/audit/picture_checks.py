"""Checks after every action that one viewer's picture holds only what they may know."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from tuckbox.client.picture import TablePicture
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.playtest.audit.entitlement import Entitlement, OnTheBack

LeakKind = Literal["face", "value", "order", "id", "log", "knowledge"]
Card = tuple[str, str]
"""A component, and the key of a row of it."""


class Slip(NamedTuple):
    kind: LeakKind
    what: str
    """What the viewer was sent, as the end of a sentence."""


class PictureCheck:
    def __init__(self, audit_room: AuditRoom, viewer: int) -> None:
        self.faces: set[int] = set()
        """The pieces whose faces the viewer is entitled to now."""
        self.cards: set[Card] = set()
        self.counted: set[Card] = set()
        """Every card whose counters the viewer has been entitled to as its owner, without its face."""
        self._audit_room = audit_room
        self._viewer = viewer
        self._in_sight: set[int] = set()
        self._backs: dict[int, OnTheBack] = {}
        self._cards_seen: set[Card] = set()
        self._following: dict[int, int] = {}
        self._retired: set[int] = set()

    def note(self, entitlement: Entitlement, shuffled: Collection[int] = ()) -> None:
        """Call this at the start, and after each change."""
        state, seat = self._audit_room.state, self._audit_room.seat_of(self._viewer)
        pieces = state.pieces
        self.faces = entitlement.faces(seat)
        self._in_sight = {piece.id for piece in entitlement.in_sight(seat)}
        self.cards = {(pieces[piece].component, pieces[piece].card) for piece in self.faces}
        self._cards_seen |= self.cards
        unseen = [pieces[piece] for piece in self._in_sight - self.faces] if state.values else []
        self._backs = {card.id: entitlement.on_the_back(card, seat) for card in unseen if card.kind == "card"}
        for card, back in self._backs.items():
            if any(state.values[name].visible_when != "always" for name in back.names):
                self.counted.add((pieces[card].component, pieces[card].card))
        for handle, real in list(self._following.items()):
            if real in shuffled or real not in pieces or entitlement.out_of_sight(pieces[real].place, seat):
                self._retired.add(handle)
                del self._following[handle]

    def check(self) -> Slip | None:
        """Call this once the viewer has been told of what was noted."""
        picture, find = self._audit_room.guests[self._viewer].picture, self._audit_room.ledger.pictures.find
        real = {handle: find(handle, picture.seat) or 0 for handle in picture.pieces}
        searches = self._face_slips, self._order_slips, self._value_slips, self._total_slips
        return next(chain(*(search(picture, real) for search in searches), self._id_slips(real)), None)

    def _face_slips(self, picture: TablePicture, real: Mapping[int, int]) -> Iterator[Slip]:
        drawn = {(picture.components[component].name, key) for component, key, state in picture.faces if state >= 0}
        unseen = (cards_shown(picture) - self.cards) | (drawn - self._cards_seen)
        for view in picture.pieces.values():
            if (view.card is not None or view.state or view.details or view.whose) and real[view.id] not in self.faces:
                unseen.add((picture.components[view.component].name, view.card or ""))
        sets = self._audit_room.state.definition.sets
        for component, key in sorted(unseen):
            yield Slip("face", f"the hidden face of {sets[component].row(key).name if key else component}")

    def _value_slips(self, picture: TablePicture, real: Mapping[int, int]) -> Iterator[Slip]:
        for view in picture.pieces.values():
            if view.marks and real[view.id] not in self.faces:
                back = self._backs.get(real[view.id], OnTheBack())
                for name in sorted({each[0] for each in (*view.marks.counters, *view.marks.values)} - back.names):
                    yield Slip("value", f"the `{name}` of a card whose face is hidden")
                if view.marks.tally != back.tally:
                    yield Slip("value", f"a tally of {view.marks.tally} on a hidden card, where {back.tally} may show")

    def _total_slips(self, picture: TablePicture, real: Mapping[int, int]) -> Iterator[Slip]:
        """The twins show whether a hidden face is in any other total."""
        showing = {view.space for view in picture.pieces.values() if real[view.id] in self.faces}
        if any(count.total and count.space not in showing for count in picture.counts.values()):
            yield Slip("value", "the total of a space where they see no face")

    def _order_slips(self, picture: TablePicture, real: Mapping[int, int]) -> Iterator[Slip]:
        if not self._in_sight.issuperset(real.values()):
            yield Slip("order", "the place of a piece that is covered or hidden")
        # A twin cannot show this, since no card that the viewer has searched through is swapped.
        sets = self._audit_room.state.definition.sets
        for look in picture.looks.values():
            names = [sets[picture.components[component].name].row(key).name for component, key in look.cards]
            if look.kind == "search" and names != sorted(names):
                yield Slip("order", "the cards of a search in another order than by name")

    def _id_slips(self, real: Mapping[int, int]) -> Iterator[Slip]:
        for handle, piece in real.items():
            if handle in self._retired or self._following.setdefault(handle, piece) != piece:
                yield Slip("id", "an id that they knew before its piece was shuffled or hidden")


def cards_shown(picture: TablePicture) -> set[Card]:
    shown = [(piece.component, piece.card) for piece in picture.pieces.values()]
    for piece in picture.pieces.values():
        shown += [(inlay.component, inlay.card) for inlay in piece.details.inlays] if piece.details else ()
    shown += [card for look in picture.looks.values() for card in look.cards]
    return {(picture.components[component].name, key) for component, key in shown if key is not None}

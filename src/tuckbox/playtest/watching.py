"""Holding one viewer's picture, after every action, to what they are entitled to."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from tuckbox.client.picture import Picture
from tuckbox.playtest.entitlement import Entitlement
from tuckbox.playtest.sitting import Sitting

LeakKind = Literal["face", "order", "id", "log"]
Card = tuple[str, str]
"""A component, and the key of a row of it."""


class Slip(NamedTuple):
    kind: LeakKind
    what: str
    """What the viewer was sent, as the end of a sentence."""


class Watch:
    def __init__(self, sitting: Sitting, viewer: int) -> None:
        self.seen: set[int] = set()
        """Every piece whose face the viewer has been entitled to."""
        self._sitting = sitting
        self._guest = sitting.guests[viewer]
        self._cards_seen: set[Card] = set()
        self._following: dict[int, int] = {}
        self._retired: set[int] = set()

    def check(self, entitlement: Entitlement, shuffled: Collection[int] = ()) -> Slip | None:
        picture = self._guest.picture
        faces = entitlement.faces(picture.seat)
        self.seen |= faces
        slips = (*self._faces(picture, faces), *self._order(picture, entitlement))
        return next(iter((*slips, *self._ids(picture, entitlement, shuffled))), None)

    def _faces(self, picture: Picture, faces: set[int]) -> Iterator[Slip]:
        state, find = self._sitting.state, self._sitting.ledger.pictures.find
        allowed = {(state.pieces[piece].component, state.pieces[piece].card) for piece in faces}
        self._cards_seen |= allowed
        drawn = {(picture.components[component].name, key) for component, key, _ in picture.faces}
        unseen = (cards_shown(picture) - allowed) | (drawn - self._cards_seen)
        for view in picture.pieces.values():
            if (view.card is not None or view.state or view.details) and find(view.id, picture.seat) not in faces:
                unseen.add((picture.components[view.component].name, view.card or ""))
        for component, key in sorted(unseen):
            name = state.definition.sets[component].row(key).name if key else f"a piece of {component}"
            yield Slip("face", f"the hidden face of {name}")

    def _order(self, picture: Picture, entitlement: Entitlement) -> Iterator[Slip]:
        sets, find = self._sitting.state.definition.sets, self._sitting.ledger.pictures.find
        in_sight = {piece.id for piece in entitlement.in_sight(picture.seat)}
        if any(find(handle, picture.seat) not in in_sight for handle in picture.pieces):
            yield Slip("order", "the place of a piece that is covered or hidden")
        # A twin cannot show this, since no card that the viewer has searched through is swapped.
        for look in picture.looks.values():
            names = [sets[picture.components[component].name].row(key).name for component, key in look.cards]
            if look.kind == "search" and names != sorted(names):
                yield Slip("order", "the cards of a search in another order than by name")

    def _ids(self, picture: Picture, entitlement: Entitlement, shuffled: Collection[int]) -> Iterator[Slip]:
        pieces, find = self._sitting.state.pieces, self._sitting.ledger.pictures.find
        for handle, real in list(self._following.items()):
            if real in shuffled or real not in pieces or entitlement.out_of_sight(pieces[real].place, picture.seat):
                self._retired.add(handle)
                del self._following[handle]
        for handle in picture.pieces:
            real = find(handle, picture.seat) or 0
            if handle in self._retired or self._following.setdefault(handle, real) != real:
                yield Slip("id", "an id that they knew before its piece was shuffled or hidden")


def cards_shown(picture: Picture) -> set[Card]:
    shown = [(piece.component, piece.card) for piece in picture.pieces.values()]
    for piece in picture.pieces.values():
        shown += [(inlay.component, inlay.card) for inlay in piece.details.inlays] if piece.details else ()
    shown += [card for look in picture.looks.values() for card in look.cards]
    return {(picture.components[component].name, key) for component, key in shown if key is not None}

"""Handles are the ids that viewers know pieces by. One lasts only as long as its viewer can follow the piece.

Most pieces have one public handle. A seat has its own for a piece behind a veil, and keeps it afterwards, while
the rest get a new one. Each audience's handles are counted apart, so their numbers tell nothing of private moves.
"""

from collections.abc import Iterable, Mapping, Sequence

from tuckbox.sight.audience import PUBLIC, sees_into
from tuckbox.table.model.access import Veil
from tuckbox.table.model.records import FIRST_FACE_SPACE, face_and_slot, face_space_id

Grant = tuple[int, int, int]
"""An audience, a piece, and its handle from now on: 0 for none."""

_AUDIENCES = 32
_NOBODY: Mapping[int, int] = {}


class Handles:
    def __init__(self, grants: Iterable[Grant] = (), issued: Mapping[int, int] = _NOBODY) -> None:
        self.issued = dict(issued)
        self._public: dict[int, int] = {}
        self._own: dict[int, dict[int, int]] = {}
        self._pieces: dict[int, int] = {}
        self._unsaved: list[Grant] = []
        self.replay(grants)

    def of(self, piece: int, audience: int) -> int:
        if audience < 0:
            # Whoever sees every face learns nothing from an id that never changes.
            return -piece * _AUDIENCES
        return self._own.get(piece, _NOBODY).get(audience) or self._public[piece]

    def of_place(self, place: int, audience: int) -> int:
        """A space on a face is known by the handle of its piece, so it cannot be followed any further than that."""
        if place < FIRST_FACE_SPACE:
            return place
        bearer, slot = face_and_slot(place)
        handle = self.of(bearer, audience)
        return face_space_id(2 * abs(handle) + (handle < 0), slot)

    def place(self, handle: int, audience: int) -> int | None:
        if handle < FIRST_FACE_SPACE:
            return handle
        folded, slot = face_and_slot(handle)
        bearer = self.piece(-(folded // 2) if folded % 2 else folded // 2, audience)
        return None if bearer is None else face_space_id(bearer, slot)

    def seats_with_their_own(self, piece: int) -> Iterable[int]:
        return self._own.get(piece, _NOBODY)

    def piece(self, handle: int, audience: int) -> int | None:
        """The piece behind a handle, if it is this audience's or the public's."""
        if audience < 0 and handle < 0 and handle % _AUDIENCES == 0:
            return -handle // _AUDIENCES
        piece = self._pieces.get(handle)
        if piece is None or handle == self._public.get(piece):
            return piece
        return piece if handle == self._own.get(piece, _NOBODY).get(audience) else None

    def forget(self, piece: int) -> None:
        for audience in [*self._own.get(piece, _NOBODY), *([PUBLIC] if piece in self._public else [])]:
            self._grant(audience, piece, 0)

    def conceal(self, piece: int, veil: Veil, seats: Sequence[int]) -> None:
        """Only those who see through the veil can still follow the piece."""
        for seat in list(self._own.get(piece, _NOBODY)):
            if not sees_into(veil, seat):
                self._grant(seat, piece, 0)
        if piece in self._public:
            for seat in seats:
                if sees_into(veil, seat) and seat not in self._own.get(piece, _NOBODY):
                    self._grant(seat, piece, self._public[piece])
            self._grant(PUBLIC, piece, 0)

    def ensure(self, piece: int, audience: int) -> None:
        if piece not in self._public and audience not in self._own.get(piece, _NOBODY):
            number = self.issued.get(audience, 0) + 1
            self._grant(audience, piece, -(number * _AUDIENCES + audience) if audience else number)

    def take_unsaved(self) -> list[Grant]:
        unsaved, self._unsaved = self._unsaved, []
        return unsaved

    def grants(self) -> list[Grant]:
        public = [(PUBLIC, piece, handle) for piece, handle in self._public.items()]
        return public + [(seat, piece, handle) for piece, own in self._own.items() for seat, handle in own.items()]

    def replay(self, grants: Iterable[Grant]) -> None:
        for grant in grants:
            self._apply(*grant)

    def _grant(self, audience: int, piece: int, handle: int) -> None:
        self._unsaved.append((audience, piece, handle))
        self._apply(audience, piece, handle)

    def _apply(self, audience: int, piece: int, handle: int) -> None:
        holder, key = (self._own.setdefault(piece, {}), audience) if audience else (self._public, piece)
        if handle:
            holder[key] = handle
            self._pieces[handle] = piece
            number, issuer = divmod(-handle, _AUDIENCES) if handle < 0 else (handle, PUBLIC)
            self.issued[issuer] = max(self.issued.get(issuer, 0), number)
            return
        old = holder.pop(key)
        if not self._own.get(piece):
            self._own.pop(piece, None)
        if old != self._public.get(piece) and old not in self._own.get(piece, _NOBODY).values():
            del self._pieces[old]

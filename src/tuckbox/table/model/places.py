"""Finds what lies in what, and who may see into each place, now or as it was before an action."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, TypeVar

from tuckbox.table.model.access import Veil, veil_over
from tuckbox.table.model.records import FIRST_PIECE, OPEN_TABLE, Piece, Record, Settings, Space

if TYPE_CHECKING:
    from tuckbox.table.model.state import TableState

R = TypeVar("R", Piece, Space)


class Places:
    settings: Settings
    pieces: Mapping[int, Piece]
    spaces: Mapping[int, Space]
    _veils: dict[int, Veil | None]

    def top(self, place: int) -> Piece | None:
        raise NotImplementedError

    def is_spread(self, place: int) -> bool:
        """Whether a landing row or a board has positioned any piece there."""
        raise NotImplementedError

    def shows_only_top(self, place: int) -> bool:
        """A pile does. So does a stack, until a landing row has positioned one of its cards."""
        space = self.spaces.get(place)
        return space.arrangement == "stack" and not self.is_spread(place) if space else self.is_pile(place)

    def outermost(self, piece: Piece) -> Piece:
        """The pile or holder that a piece is in, or else the piece itself."""
        while piece.place in self.pieces:
            piece = self.pieces[piece.place]
        return piece

    def is_pile(self, place: int) -> bool:
        return place in self.pieces and self.pieces[place].kind == "pile"

    def is_bag(self, place: int) -> bool:
        if place in self.pieces:
            return self.pieces[place].kind == "bag"
        return getattr(self.spaces.get(place), "arrangement", "") == "bag"

    def space_at_place(self, place: int) -> Space | None:
        holder = self.pieces.get(place)
        return self.spaces.get(self.outermost(holder).place if holder else place)

    def outer(self, space: Space) -> Space | None:
        """The space that this one lies in, by itself or on the face of a piece."""
        bearer = space.bearer
        return self.space_at_place(bearer) if bearer else self.spaces.get(space.parent)

    def around(self, space: Space) -> list[Space]:
        """From the nearest out."""
        outer = self.outer(space)
        return [outer, *self.around(outer)] if outer else []

    def owner(self, space: Space) -> int:
        outer = None if space.owner else self.outer(space)
        return self.owner(outer) if outer else space.owner

    def veil(self, place: int) -> Veil | None:
        if place <= OPEN_TABLE:
            return None
        if place in self._veils:
            return self._veils[place]
        space = self.space_at_place(place)
        if space is None or space.id != place:
            return self.veil(space.id) if space else None
        veil = veil_over(self, space)
        if place < FIRST_PIECE:
            self._veils[place] = veil
        return veil


class PlacesBefore(Places):
    """The table as an action found it. It reads through to the present state, so it costs what the action touched."""

    def __init__(self, state: "TableState", before: Mapping[int, Record | None]) -> None:
        self._state, self._before, self._veils = state, before, {}
        self.pieces, self.spaces = _Earlier(state.pieces, before, Piece), _Earlier(state.spaces, before, Space)
        settings = before.get(state.settings.id)
        self.settings = settings if isinstance(settings, Settings) else state.settings
        self._touched_in: dict[int, list[Piece]] = {}
        for old in before.values():
            if isinstance(old, Piece):
                self._touched_in.setdefault(old.place, []).append(old)
        self._tops: dict[int, Piece | None] = {}
        self._spread: dict[int, bool] = {}

    def top(self, place: int) -> Piece | None:
        if place not in self._tops:
            untouched = next((piece for piece in self._state.from_top(place) if piece.id not in self._before), None)
            there = filter(None, (untouched, *self._touched_in.get(place, ())))
            self._tops[place] = max(there, key=lambda piece: (piece.z, piece.id), default=None)
        return self._tops[place]

    def is_spread(self, place: int) -> bool:
        if place not in self._spread:
            untouched = any(piece not in self._before for piece in self._state.positioned_in(place))
            self._spread[place] = untouched or any(piece.offset for piece in self._touched_in.get(place, ()))
        return self._spread[place]


class _Earlier(Mapping[int, R]):
    def __init__(self, now: Mapping[int, R], before: Mapping[int, Record | None], kind: type[R]) -> None:
        self._now: Mapping[int, R] = now
        self._kind: type[R] = kind
        self._before = before

    def __getitem__(self, key: int) -> R:
        if key not in self._before:
            return self._now[key]
        old = self._before[key]
        if not isinstance(old, self._kind) or (isinstance(old, Space) and old.trashed_with):
            raise KeyError(key)
        return old

    def __iter__(self) -> Iterator[int]:
        return (key for key in {*self._now, *self._before} if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

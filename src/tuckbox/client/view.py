"""A `View` is what one viewer sees. Lengths are millimetres from the table's centre; angles are clockwise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tuckbox.geometry.grids import Grid
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy


@dataclass(frozen=True, kw_only=True)
class Piece:
    id: int
    """This viewer's own name for it. It changes when the piece is shuffled or has been out of sight."""
    kind: str
    component: str
    card: str | None
    """The key of the card, or of a pile's top card. None if the face is hidden, or it has no row of a catalogue."""
    x: float
    y: float
    rotation: float
    face_up: bool
    state: str | None
    """One of its component's states, a die's face or a book's spread. With none of those, `exhausted` or None."""
    exhausted: bool
    locked: bool
    space: str | None
    seat: int | None
    """The owner of its space."""
    count: int | None
    """The pieces in a pile, bag or sleeve."""
    top: "Piece | None" = None
    """A pile's top card."""
    holds: tuple[tuple[str, str | None], ...] = ()
    """The component and key of each card in a sleeve, ring on a pawn, or what a bowl supplies, from the bottom."""
    spot: str | None = None
    """The cell, node or edge of the board that it is on."""
    attached_to: int | None = None
    """The id of its host card."""
    counters: Mapping[str, int] = field(default_factory=dict, hash=False)
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    tally: int | None = None
    """The total of the counters and changed values whose details are hidden from this viewer."""
    ink: tuple[tuple[tuple[float, float], ...], ...] = ()
    """The points of each line that is drawn on it, from its middle. Empty while its face is not seen."""
    whose: int | None = None
    """The seat that it belongs to, by `color: seat` or `perSeat`. None if the face is hidden."""


@dataclass(frozen=True, kw_only=True)
class Space:
    name: str
    seat: int | None
    on: int | None
    """The id of the piece whose face it is on."""
    x: float
    y: float
    rotation: float
    count: int | None
    """None if it is withheld."""
    pieces: list[Piece] = field(hash=False)
    """In the space's order. A stack lists only its top card, and a bag or a closed space lists none."""
    total: int | float | None = None
    """With `showTotal`, the sum of what this viewer sees here."""
    _per_seat: bool = field(repr=False, compare=False)
    _grid: Grid | None = field(repr=False, compare=False)

    def spot(self, name: str) -> tuple[float, float]:
        """Where a cell, node or edge of this board lies on the table. Raises KeyError if it has no such spot."""
        spot = self._grid.find(name) if self._grid else None
        if spot is None:
            raise KeyError(name)
        x, y, _ = Pose(self.x, self.y, self.rotation).to_table(Pose(spot.x, spot.y))
        return tidy(x), tidy(y)


@dataclass(frozen=True, kw_only=True)
class Look:
    """Faces that the viewer may see for now, after a peek, a search or being shown them."""

    kind: str
    by: int
    cards: list[tuple[str, str]] = field(hash=False)
    """The component and key of each. A search is sorted by name; the top of a deck is listed from the top."""
    holders: tuple[int | None, ...] = ()
    """The seat whose card each was, if a `show` step showed them. `by` is then 0."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """A trigger that asks before it runs, or with `options`, a vote."""

    id: int
    text: str
    options: list[str] = field(default_factory=list, hash=False)
    anonymous: bool = False
    waiting: tuple[int, ...] = ()
    """The seats that have yet to vote."""


@dataclass(frozen=True, kw_only=True)
class View:
    pieces: list[Piece]
    """From the bottom up."""
    annotations: list[Piece]
    spaces: list[Space]
    log: list[str]
    chat: list[tuple[str, str]]
    """The name and text of each line."""
    trash: list[Piece]
    box: list[Piece]
    turn: int | None
    """The seat that has the turn marker."""
    looks: list[Look]
    questions: list[Question]
    """Those that wait for this viewer's answer."""
    votes: list[Question] = field(default_factory=list)
    """Every open vote."""
    _seat: int = field(repr=False, compare=False)

    def piece(self, id: int) -> Piece:
        """Raises KeyError if the viewer has no such piece."""
        return self._by_id[id]

    def space(self, name: str, seat: int | None = None, on: Piece | int | None = None) -> Space:
        """Without `seat`, a per-seat space is the viewer's own. Raises KeyError if the viewer has no such space."""
        named = [space for space in self.spaces if space.name == name]
        candidates = [(space.seat or 0, space.on or 0, space._per_seat) for space in named]
        found = only_space(candidates, self._seat, seat, on.id if isinstance(on, Piece) else on)
        if found is None:
            raise KeyError(name)
        return named[found]

    @cached_property
    def _by_id(self) -> dict[int, Piece]:
        tops = (piece.top for piece in self.pieces)
        return {piece.id: piece for piece in (*tops, *self.pieces, *self.annotations) if piece}


def only_space(named: Sequence[tuple[int, int, bool]], viewer: int, seat: int | None, on: int | None) -> int | None:
    """Which is meant, of the spaces of one name, each given as its owner, its piece, and whether it is per seat.

    One on the table comes before any on a face. Of several on faces, it is the one that is the viewer's own.
    """
    fitting = [
        index
        for index, (owner, bearer, per_seat) in enumerate(named)
        if (bearer == on if on is not None else owner == (seat or viewer) if per_seat else seat in (None, owner))
    ]
    on_table = [index for index in fitting if not named[index][1]]
    own = [index for index in fitting if named[index][0] == viewer]
    return next((choice[0] for choice in (on_table, fitting, own) if len(choice) == 1), None)

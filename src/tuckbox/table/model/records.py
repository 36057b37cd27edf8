"""Defines the records that a table is made of. They are stored by position: add fields at the end, with a default."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.game.schema.model import NinePoints, PieceKind
from tuckbox.game.schema.seat_colors import SeatColor
from tuckbox.game.schema.space_settings import (
    MAX_SPACES_ON_A_FACE,
    FaceOnEnter,
    Order,
    OthersSee,
    Role,
    Rotate,
    SpaceView,
)
from tuckbox.game.schema.steps import Happening
from tuckbox.geometry.arrangement import Align, Arrangement, Pattern
from tuckbox.geometry.grids import Grid, Snap
from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.seating import seat_edge, seat_frame
from tuckbox.geometry.square_seating import SeatPlace

# A place is where a piece is: one of these, a space's id, or the id of a piece that holds others.
OPEN_TABLE = 0
TRASH = -1
BOX = -2
NOWHERE = -9
"""Only in the middle of an action."""

SETTINGS = -3
TURN = -4
MOST_QUESTIONS = 10
"""Open at once, for one seat. So many votes can be open too."""

# Spaces on the table are numbered apart from pieces, so that their ids, which are public, tell nothing about pieces.
# A space on a face is numbered after its piece, and a viewer knows it by the same sum on their handle for the piece.
FIRST_PIECE = 2**20
FIRST_FACE_SPACE = 2**40
_SPACES_PER_PIECE = 2 * MAX_SPACES_ON_A_FACE


class Stored(Struct, array_like=True, frozen=True, gc=False):
    id: int
    stamp: int
    """The action that last wrote this record. Undo compares it, since equal contents can hide a shuffle."""


class InkLine(Struct, array_like=True, frozen=True, gc=False):
    number: int
    """What an eraser names it by. It rises along a piece's lines."""
    stroke: tuple[Point, ...]
    """From the piece's middle, on its own axes."""
    size: float
    color: str


class Details(Struct, array_like=True, frozen=True, gc=False):
    """What only some kinds of piece have."""

    value: int = 0
    """What a counter reads."""
    since: int = 0
    """When a running timer was started, in milliseconds on the server's clock."""
    seconds: int = 0
    """What a timer counts down from."""
    writing: tuple[str, ...] = ()
    stroke: tuple[Point, ...] = ()
    size: float = 0
    """An annotation's letters or line."""
    color: str = ""
    elapsed: int = 0
    """The milliseconds that a timer had run before `since`."""
    uses: int = 0
    """How often it was rolled or pressed, so that the same outcome twice is still a change."""
    ink: tuple[InkLine, ...] = ()
    """On its front."""

    def elapsed_at(self, now: int) -> int:
        return self.elapsed + (max(0, now - self.since) if self.since else 0)


NO_DETAILS = Details()


Mark = tuple[str, int | float | str]
"""A counter with its count, a `delta` value with what is added to it, or a `replace` value with what it reads."""


class Link(Struct, array_like=True, frozen=True, gc=False):
    host: int
    slot: int
    """From 1."""
    rule: int
    """An index into the game's attachment rules."""


class PieceOrigin(Struct, array_like=True, frozen=True, gc=False):
    """Where a piece was, for it to come back to. It is sent to no one."""

    place: int
    z: int | float
    at: Point
    """In the frame of its space."""
    spot: str
    face_up: bool
    link: Link | None


class Home(Struct, array_like=True, frozen=True, gc=False):
    """Where setup put a piece. It is sent to no one."""

    place: int
    at: Point
    """In the frame of its space."""
    spot: str
    face_up: bool
    rotation: float
    """Its own angle, from its space's."""
    piled: bool


class Piece(Stored, frozen=True, tag=0):
    kind: PieceKind
    component: str = ""
    card: str = ""
    place: int = NOWHERE
    z: int | float = 0
    """The order within its place, lowest first. On the table it is also the drawing order."""
    x: float = 0
    y: float = 0
    """Both 0 where the place decides the position."""
    rotation: float = 0
    """Its own angle."""
    turn: float = 0
    """Its angle from a space that it follows."""
    face_up: bool = False
    exhausted: bool = False
    locked: bool = False
    flip_new_top: bool = False
    state: int = 0
    """An index into its component's states."""
    on: tuple[int, ...] = ()
    """The pieces that it was put down on, and still rests on."""
    details: Details | None = None
    spot: str = ""
    offset: Point | None = None
    """From where the arrangement puts it, in the space's frame, if a landing row or a board has positioned it."""
    marks: tuple[Mark, ...] = ()
    keeper: int = 0
    """The last seat that had this card, or 0."""
    link: Link | None = None
    seen_by: tuple[int, ...] = ()
    """The seats that saw its face here, behind a veil, before it was turned down."""
    plain_back: bool = False
    """It shows its set's back, and not one of its own, until it is turned up."""
    origin: PieceOrigin | None = None
    """Set while it is put away, or lies untouched where its space or its host left it."""
    whose: int = 0
    """The seat that it was made for, or 0. It is as secret as its face."""
    home: Home | None = None
    """Set only in a game that sends pieces home."""


LookKind = Literal["peek", "search"]


class AcceptRules(Struct, array_like=True, frozen=True):
    """In lower case, without blanks."""

    kinds: tuple[str, ...]
    required_tags: tuple[str, ...]
    blocked_tags: tuple[str, ...]
    colors: tuple[str, ...]


class LandingRowRecord(Struct, array_like=True, frozen=True):
    """A landing row. None leaves a thing alone."""

    name: str = ""
    face_up: bool | None = None
    rotation: float | None = None
    offset: Point | None = None
    """With its anchor added in."""
    depth: int | None = None
    state: str | None = None
    anchor: NinePoints | None = None
    """Only so that an editor can show it."""


Policy = dict[str, tuple[LandingRowRecord, ...]]
"""By kind or by component."""


class NamedCell(Struct, array_like=True, frozen=True):
    label: str
    art: str | None
    color: str | None
    landing: Policy | None


class Board(Struct, array_like=True, frozen=True):
    grid: Grid
    snap: dict[str, tuple[Snap, ...]]
    colors: tuple[str, ...]
    named: dict[str, NamedCell]
    numbered: bool | None = None
    art: str | None = None

    @property
    def shows_names(self) -> bool:
        return bool(self.grid.nodes) if self.numbered is None else self.numbered


class TriggerRecord(Struct, array_like=True, frozen=True):
    event: Happening
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    run: str
    ask: str | None
    """The question that comes first."""


class Space(Stored, frozen=True, tag=1):
    """Every setting is spelled out, so that no later default changes a stored table."""

    name: str
    label: str
    per_seat: bool
    player_area: bool
    owner: int
    """With 0, that of the space around it."""
    parent: int
    on_table: bool
    x: float
    y: float
    rotation: float
    """On a face, all three are from the piece that carries it."""
    outline: Outline
    heart: Point
    """The point of it that pieces are arranged about."""
    role: Role
    tags: tuple[str, ...]
    arrangement: Arrangement
    gap: float
    align: Align
    columns: int | None
    order: Order
    rotate: Rotate
    face_on_enter: FaceOnEnter
    capacity: int | None
    advisory: bool
    accepts: AcceptRules
    carry_on_top: bool
    flip_new_top: bool
    view: SpaceView
    access: Literal["all", "owner", "neighbours", "inherit"] | tuple[int, ...]
    others_see: OthersSee
    peek: bool
    search: bool
    """Whether anyone may. If it has an owner, others also need `open_to`."""
    visible: bool
    color: str | None
    draw_over: bool
    fill_opacity: float
    trashed_with: int = 0
    """The space that was trashed: itself, or one around it."""
    landing: Policy = {}
    board: Board | None = None
    triggers: tuple[TriggerRecord, ...] = ()
    open_to: tuple[LookKind, ...] = ()
    """The ways of looking that the game allows to seats other than the owner, here and in the spaces inside."""
    refill_from: str | None = None
    show_total: bool | str = False
    rotation_step: float | None = None

    @property
    def pose(self) -> Pose:
        return Pose(self.x, self.y, self.rotation)

    @property
    def pattern(self) -> Pattern:
        return Pattern(self.arrangement, self.outline.size, self.gap, self.align, self.columns)

    @property
    def bearer(self) -> int:
        """The piece whose face it is on, or 0."""
        return face_and_slot(self.id)[0] if self.id >= FIRST_FACE_SPACE else 0

    @property
    def on_front(self) -> bool:
        return face_and_slot(self.id)[1] < MAX_SPACES_ON_A_FACE

    @property
    def limit(self) -> int | None:
        return None if self.advisory else self.capacity

    @property
    def is_a_track(self) -> bool:
        return bool(self.board and self.board.grid.track)

    @property
    def is_free(self) -> bool:
        """Whether its pieces lie where they were put."""
        return self.on_table and self.arrangement == "free"

    @property
    def takes_each_alone(self) -> bool:
        """Whether the pieces of a selection each land at their own point."""
        return self.is_free or self.board is not None

    @property
    def keeps_positions(self) -> bool:
        """Whether its pieces have coordinates of their own."""
        return self.on_table and self.arrangement in ("free", "scatter")

    @property
    def holds_piles(self) -> bool:
        return self.is_free or (self.on_table and self.arrangement not in ("stack", "bag") and self.role != "hand")


class LookRecord(Stored, frozen=True, tag=2):
    """Faces that one seat may see for now, because `by` peeked, showed or searched."""

    seat: int
    by: int
    kind: Literal["peek", "show", "search", "top"]
    cards: tuple[int, ...]
    watched: tuple[int, ...]
    """The look ends when one of these cards or places is disturbed."""
    watched_hidden: tuple[int, ...] = ()
    """It also ends when any card enters or leaves one of these hidden spaces, which tells no one which card."""
    holders: tuple[int, ...] = ()
    """Whose each card was, or 0, when a step showed it. `by` is then 0, and the look lasts until its seat closes it."""


class SquareSeating(Struct, array_like=True, frozen=True):
    upright: bool
    least_size: tuple[float, float]
    """The table's, before it grew to take the seats."""
    moved: tuple[tuple[int, int, Point], ...]
    """Each seat that was put elsewhere, with the number of players that this is for, or 0."""
    places: tuple[SeatPlace, ...] = ()


class Settings(Stored, frozen=True, tag=3):
    seats: int
    size: tuple[float, float]
    grid: float
    variant: str | None
    felt: str = ""
    """Empty for the game's own."""
    colors: tuple[SeatColor, ...] = ()
    """Each seat's, and then the spare ones. Empty until a player chooses one."""
    seating: SquareSeating | None = None
    """None where the seats are round a circle."""

    def seat_frame(self, seat: int) -> Pose:
        """Carries what is laid out for the first seat to this one."""
        places = self.seating.places if self.seating else ()
        return places[seat - 1].frame if 0 < seat <= len(places) else seat_frame(seat, self.seats)

    def seat_edge(self, seat: int) -> Pose:
        places = self.seating.places if self.seating else ()
        return places[seat - 1].edge if 0 < seat <= len(places) else seat_edge(seat, self.seats, self.size)


class Turn(Stored, frozen=True, tag=4):
    seat: int
    """Who has the turn marker, or 0."""


class QuestionRecord(Stored, frozen=True, tag=5):
    """A trigger that waits for a yes or a no."""

    seat: int
    """Who is asked. With 0, anyone who may play."""
    trigger: TriggerRecord
    space: int
    pieces: tuple[int, ...]
    """It runs once for each."""


class VoteRecord(Stored, frozen=True, tag=6):
    """A vote that is still open. Its ballots are sent to no one."""

    text: str
    options: tuple[str, ...]
    of_seats: bool
    """The options stand for the seats, from 1 on."""
    anonymous: bool
    voters: tuple[int, ...]
    waiting: tuple[int, ...]
    ballots: tuple[tuple[int, int], ...] = ()
    """Each option with the seat that chose it, or 0 if the vote is anonymous. The order says nothing."""


Asking = QuestionRecord | VoteRecord
Record = Piece | Space | LookRecord | Settings | Turn | QuestionRecord | VoteRecord


def question_id(seat: int, slot: int) -> int:
    return -(10_000 + seat * MOST_QUESTIONS + slot)


def vote_id(slot: int) -> int:
    return -(20_000 + slot)


def look_id(seat: int, by: int) -> int:
    return -(seat * 100 + by)


def is_piece(place: int) -> bool:
    return FIRST_PIECE <= place < FIRST_FACE_SPACE


def face_space_id(piece: int, slot: int) -> int:
    """The slots of the front come first, then those of the back."""
    return FIRST_FACE_SPACE + piece * _SPACES_PER_PIECE + slot


def face_and_slot(space: int) -> tuple[int, int]:
    return divmod(space - FIRST_FACE_SPACE, _SPACES_PER_PIECE)


def same_but_for_stamp(one: Record | None, other: Record | None) -> bool:
    return one is not None and other is not None and replace(one, stamp=other.stamp) == other

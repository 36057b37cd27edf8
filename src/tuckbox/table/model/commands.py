"""Declares the commands that a player can send to the table. Pieces are named by the sender's own handles."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tuckbox.game.schema.model import MAX_INK, MAX_LENGTH, MAX_NUMBER, MAX_PIECES, MAX_SEATS, MAX_STROKE, MAX_WRITING
from tuckbox.game.schema.seat_colors import SeatColor
from tuckbox.game.schema.steps import MAX_OPTION, MAX_OPTIONS, MAX_QUESTION, Direction

MAX_SELECTION = 2_000

Coordinate = Annotated[float, Meta(ge=-10 * MAX_LENGTH, le=10 * MAX_LENGTH)]
Angle = Annotated[float, Meta(ge=-36_000, le=36_000)]
Count = Annotated[int, Meta(ge=1, le=MAX_PIECES)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
Seats = Annotated[tuple[SeatNumber, ...], Meta(max_length=MAX_SEATS)]
Length = Annotated[float, Meta(ge=1, le=MAX_LENGTH)]
Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Several = Annotated[int, Meta(ge=1, le=100)]
Writing = Annotated[str, Meta(max_length=MAX_WRITING)]
Where = tuple[Coordinate, Coordinate]
Name = Annotated[str, Meta(min_length=1, max_length=100)]
Json = Annotated[str, Meta(max_length=100_000)]
"""Settings as in `game.yaml`."""
Mode = Literal["pile", "under", "over"]


def tag_of(name: str) -> str:
    return name[0].lower() + name[1:]


class Command(Struct, tag_field="do", tag=tag_of, rename="camel", forbid_unknown_fields=True):
    pass


class OnPieces(Command):
    pieces: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_SELECTION)]


class OnSource(Command):
    """On the cards of a space, or else of a pile, bag or bowl. A lone card counts as a pile of one."""

    space: int = 0
    pile: int = 0


class Drop(Struct, forbid_unknown_fields=True):
    piece: int
    x: Coordinate
    y: Coordinate


class Move(Command):
    """A drag and drop. The first drop is the piece under the pointer."""

    drops: Annotated[tuple[Drop, ...], Meta(min_length=1, max_length=MAX_SELECTION)]
    mode: Mode = "pile"
    """Over a card, pile or stack: join it on top, go underneath, or lie loose without joining anything."""
    face_up: bool | None = None
    """A flip made during the drag."""
    turn: Angle = 0
    """A turn made during the drag."""
    upright: Angle = 0
    """The angle that a card from off the table starts at, so that it reads the right way for its player."""
    row: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] | None = None
    """The landing row chosen with Tab, from 1."""
    attach: bool = True
    """In the usual mode and with no row chosen, a card attaches where a rule allows."""


class Flick(Command):
    """Slide pieces without putting them down. One that stays in its space keeps its place in the order."""

    drops: Annotated[tuple[Drop, ...], Meta(min_length=1, max_length=MAX_SELECTION)]


class Send(OnPieces):
    """A move by menu, or by a drag to the hand strip, into a space or else a pile, bag, bowl, sleeve or pawn."""

    space: int = 0
    pile: int = 0
    depth: Annotated[int, Meta(ge=0, le=MAX_PIECES)] | None = None
    """How many pieces there end up above (in a hand: to the right of) the arrivals."""
    spot: Annotated[str, Meta(max_length=250)] | None = None
    """On a board. The default is the first of the emptiest."""
    row: Annotated[int, Meta(ge=1, le=MAX_NUMBER)] | None = None
    """The landing row chosen, from 1."""


class Group(OnPieces):
    """Gather into one pile, where the first piece lies."""


class Flip(OnPieces):
    pass


class Rotate(OnPieces):
    by: Angle


class Exhaust(OnPieces):
    on: bool


class Lock(OnPieces):
    on: bool


class FlipNewTop(OnPieces):
    on: bool


class Layer(OnPieces):
    to: Literal["front", "back"]


class Copy(OnPieces):
    count: Several = 1


class Paste(OnPieces):
    """Copies in the same arrangement, centred on a point. The originals may be in the trash."""

    at: Where


class Add(Command):
    """New pieces, at a point or else in a space."""

    component: str
    card: str | None = ""
    """Empty for a blank card, or for a component without a catalogue. Only the host may name a row, or None for all."""
    count: Several = 1
    at: Where = (0, 0)
    space: int = 0
    upright: Angle = 0


class DeckPart(Struct, forbid_unknown_fields=True):
    cards: Annotated[tuple[tuple[str, str, Count], ...], Meta(min_length=1, max_length=MAX_SELECTION)]
    """Each as its component, its key and how many copies."""
    space: int = 0
    """The default is a pile at the player's seat."""


class BringDeck(Command):
    """New cards, from the sets that this player may look through. Keeping to a format is up to the players."""

    parts: Annotated[tuple[DeckPart, ...], Meta(min_length=1, max_length=20)]


class Annotate(Command):
    """Words at a point, or else a line through points given from there."""

    at: Where
    text: Writing = ""
    stroke: Annotated[tuple[Where, ...], Meta(max_length=MAX_STROKE)] = ()
    size: Annotated[float, Meta(ge=0.1, le=200)] | None = None
    color: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")] = "#ffffff"
    upright: Angle = 0


class Ink(Command):
    """A line on the front of a piece, through points given from its middle, on its own axes."""

    piece: int
    stroke: Annotated[tuple[Where, ...], Meta(min_length=2, max_length=MAX_STROKE)]
    size: Annotated[float, Meta(ge=0.1, le=200)] = 0.7
    color: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")] = "#22335c"


class Erase(Command):
    piece: int
    lines: Annotated[tuple[int, ...], Meta(max_length=MAX_INK)] = ()
    """By their numbers. With none, all of its ink."""


class Trash(OnPieces):
    pass


class PutInBox(OnPieces):
    pass


class Restore(OnPieces):
    """From the trash or the box."""


class EmptyTrash(Command):
    """Host only."""


class Draw(OnSource):
    count: Count = 1


class Deal(OnSource):
    count: Count = 1
    seats: Seats = ()
    """Whose hands. None named means every seat's."""
    into: int = 0
    """A space, in place of any hand."""


class TakeOut(OnSource):
    """Draw into a space, or onto the table: at a point, or else beside the source."""

    count: Count = 1
    at: Where | None = None
    into: int = 0


class Shuffle(OnSource):
    pass


class Cut(OnSource):
    pass


class Split(OnSource):
    """Set the top cards down beside the rest."""

    count: Count = 1


class TurnOver(OnSource):
    """Flip the whole of a stack, which reverses its order."""


class Release(OnPieces):
    """Take the top card out of a sleeve, or the top ring off a pawn."""


class MakeBowl(OnPieces):
    """An endless supply of each of these."""


class SetState(OnPieces):
    """Also a die's face, and a book's spread."""

    state: Annotated[int, Meta(ge=0)]


class Roll(OnPieces):
    pass


class Adjust(OnPieces):
    """A counter goes to `to`, if that is given, and then up by `by`."""

    by: Number = 0
    to: Number | None = None
    name: str | None = None
    """A counter or `delta` value of cards. For a value, `to` is what is added to the printed one."""


class RunTimer(OnPieces):
    to: Literal["start", "pause", "reset"]
    seconds: Annotated[int, Meta(ge=0, le=100 * 3600)] | None = None
    """With a reset, a new length. 0 counts up."""


class Press(OnPieces):
    pass


class Write(Command):
    """Write a field of a sheet, a card's `replace` value, or the `text` of a blank card or an annotation."""

    piece: int
    field: str
    text: Writing
    was: Writing | None = None
    """What the writer took the field to hold. If it holds something else by now, that is not written over."""


class Peek(OnPieces):
    pass


class Show(OnPieces):
    seats: Seats


class Search(OnSource):
    pass


class LookAtTop(OnSource):
    count: Count = 1
    seat: SeatNumber | None = None
    """Who looks and may reorder: the asker, unless another is named."""


class Pick(Command):
    """Take a card from one's open search into one's hand."""

    component: str
    card: str


class Reorder(Command):
    """Put back the top cards that `by` opened. `order` lists their places in the look, the new top first."""

    by: int
    order: Annotated[tuple[int, ...], Meta(max_length=MAX_PIECES)]


class EndLook(Command):
    """Close the look that `by` opened for `seat`. Either of the two may."""

    seat: int
    by: int


class SetSeats(Command):
    """Host only. Seats are added and removed at the end."""

    count: SeatNumber


class PutBack(OnSource):
    """All of a source's cards into a space: shuffled in with what is there, or else turned over as a block."""

    into: int = 0
    shuffle: bool = True


class Recall(Command):
    """Every unlocked piece of a set, from anywhere but the trash, shuffled into a stack or bag or else at a point."""

    component: str
    space: int = 0
    at: Where = (0, 0)


class Sort(Command):
    space: int
    by: Literal["catalogue", "name"] = "catalogue"


class TakeBlind(Command):
    """One card at random from another seat's hand."""

    seat: SeatNumber


class PassRound(Command):
    """Every seat's copy of this hand goes to its neighbour, all at once."""

    space: int
    direction: Direction = "left"


class PassTurn(Command):
    seat: Annotated[int, Meta(ge=0, le=MAX_SEATS)] | None = None
    """The default is the next seat. 0 puts the marker away."""


class ChooseColor(Command):
    """For the acting seat. A seat that has that colour already gets the acting seat's in exchange."""

    color: SeatColor


class PlayAgain(Command):
    """Host only. What is not given stays as it is."""

    players: SeatNumber | None = None
    variant: str | None = None
    """Empty for the game without one."""


class Answer(Command):
    """To a trigger that asks before it runs."""

    question: int
    yes: bool


class CallVote(Command):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_QUESTION)]
    options: Annotated[tuple[Annotated[str, Meta(max_length=MAX_OPTION)], ...], Meta(max_length=MAX_OPTIONS)] = ()
    """With none, each seat is one."""
    anonymous: bool = False
    seats: Seats = ()
    """Who votes. None named means every seat."""


class Choose(Command):
    """In a vote. It is secret until the vote ends, and cannot be changed."""

    question: int
    option: int
    """From 0."""


class CloseVote(Command):
    """Host only. Ends a vote with the answers that it has."""

    question: int


class AddSpace(Command):
    """Host only. At a point on a card or tile, it goes on that face."""

    name: Name
    settings: Json
    rename: bool = False
    """A name that is taken gets a number, as for a paste."""


class MoveSpace(Command):
    """Host only."""

    space: int
    to: Where | None = None
    rotation: Angle | None = None
    size: tuple[Length, Length] | None = None
    points: Annotated[tuple[Where, ...], Meta(min_length=3, max_length=1_000)] | None = None
    """A new outline, from the space's own centre."""


class SetSpace(Command):
    """Host only. Replaces all its settings, for every seat's copy. The spaces inside it stay as they are."""

    space: int
    name: Name
    settings: Json


class SetTable(Command):
    """Host only. Replaces all of `table`."""

    settings: Json


class CopySpace(Command):
    """Host only. With the spaces inside it, all empty."""

    space: int
    to: Where


class TrashSpace(Command):
    """Host only."""

    space: int


class RestoreSpace(Command):
    """Host only. The space of this name that was trashed last."""

    name: str


LayoutEdit = AddSpace | MoveSpace | SetSpace | CopySpace | TrashSpace | RestoreSpace | SetTable

Edit = (
    Move | Flick | Send | Flip | Rotate | Lock | Layer | SetState | Copy | Paste | Add | Trash | PutInBox | Restore
    | LayoutEdit
)  # fmt: skip


class Together(Command):
    """Host only. One action and one undo. Spaces need to be clear of each other only at the end."""

    commands: Annotated[tuple[Edit, ...], Meta(min_length=1, max_length=500)]


TableCommand = (
    Move | Flick | Send | Group | Flip | Rotate | Exhaust | Lock | FlipNewTop | Layer
    | Copy | Paste | Add | BringDeck | Annotate | Ink | Erase | Trash | PutInBox | Restore | EmptyTrash
    | Draw | Deal | TakeOut | Shuffle | Cut | Split | TurnOver | Release | MakeBowl
    | SetState | Roll | Adjust | RunTimer | Press | Write
    | Peek | Show | Search | LookAtTop | Pick | Reorder | EndLook
    | PutBack | Recall | Sort | TakeBlind | PassRound | PassTurn | PlayAgain | Answer | CallVote | Choose | CloseVote
    | ChooseColor
    | SetSeats | LayoutEdit | Together
)  # fmt: skip

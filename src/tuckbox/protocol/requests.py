"""Defines what a client sends: one JSON object in each text frame."""

from typing import Annotated

from msgspec import Meta, Struct

from tuckbox.game.schema.game_file import MAX_QUESTIONS
from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.table.model.commands import MAX_SELECTION, Angle, Command, Coordinate, SeatNumber, TableCommand, tag_of

PROTOCOL = 2
MAX_REQUEST_BYTES = 256 * 1024
MAX_NAME = 40
MAX_CHAT = 1_000
MAX_CHECKPOINT = 60
MAX_LEAFED = 30
MAX_LIST = 30_000

ECHO = "echo"
"""A text frame that the server returns behind all it has told this client so far: a barrier and a heartbeat."""
TOO_FAST = "That is too many requests in a short time. Slow down."

SeatOrWatching = Annotated[int, Meta(ge=0, le=MAX_SEATS)]
Score = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Undo(Command):
    pass


class Redo(Command):
    pass


class Say(Command):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]


class Sit(Command):
    """Take a free seat, switch to another of one's own, or with 0 watch. Seats once taken stay one's own.

    For a guest's second seat, if it holds hidden cards, this only asks the host.
    """

    seat: SeatOrWatching


class LeaveSeat(Command):
    seat: SeatNumber


class DropSeatRequest(Command):
    """The host says no to this person, or they take their own request back. A yes is `AssignSeat`."""

    person: int


class DismissNotice(Command):
    """The roster's notice has been read."""


class AssignSeat(Command):
    """Host only. Hands a seat to a person, or with 0 frees it."""

    seat: SeatNumber
    person: int


class RemoveGuest(Command):
    """Host only."""

    person: int


class RemoveAbsent(Command):
    """Host only. It removes every guest who has no seat and is not here now."""


class LetBack(Command):
    """Host only. It reverses a removal."""

    person: int


class UndoGuest(Command):
    """Host only. It undoes a guest's latest action, or all of theirs that can be undone."""

    person: int
    everything: bool = False


class RenewLink(Command):
    """Host only. The old invitation stops working; those already at the table stay."""


class SetHouseRules(Command):
    """Host only."""

    locked: bool | None = None
    all_seeing: bool | None = None
    undo_reveals: bool | None = None
    holds_changes: bool | None = None


class NameCheckpoint(Command):
    """Host only. It marks this moment in the replay."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_CHECKPOINT)]


class EndGame(Command):
    """Host only. It records the result, and opens the game's replay to everyone, including hidden cards."""

    winners: Annotated[tuple[SeatNumber, ...], Meta(max_length=MAX_SEATS)] = ()
    scores: Annotated[tuple[Score | None, ...], Meta(max_length=MAX_SEATS)] = ()
    """From seat 1 on."""


class TakeEndingBack(Command):
    """Host only. The game goes on, and has no result until it is ended again."""


class PinNote(Command):
    """For the designer: on a card whose face the writer sees, or else on this moment."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]
    piece: int | None = None
    passage: Annotated[str, Meta(max_length=MAX_CHAT)] = ""
    """Words of the rules that the note marks as unclear."""


class AnswerSurvey(Command):
    """One for each question: from 1 to 5, 1 for yes and 0 for no, some words, or None to leave it as it is."""

    answers: Annotated[
        tuple[int | Annotated[str, Meta(max_length=MAX_CHAT)] | None, ...], Meta(max_length=MAX_QUESTIONS)
    ]


RoomCommand = (
    PinNote | AnswerSurvey | Say | Sit | AssignSeat | RemoveGuest | RenewLink | SetHouseRules | NameCheckpoint | EndGame
    | LeaveSeat | DropSeatRequest | DismissNotice | RemoveAbsent | LetBack | UndoGuest | TakeEndingBack
)  # fmt: skip
AnyCommand = TableCommand | Undo | Redo | RoomCommand


class Request(Struct, tag=tag_of, rename="camel", forbid_unknown_fields=True):
    pass


class Hello(Request):
    """The first request. Someone the table does not know, and who gives no name, is answered with `Door`."""

    protocol: int
    key: Annotated[str, Meta(max_length=200)]
    """From the link's fragment: the invitation's or the host's."""
    token: Annotated[str, Meta(min_length=16, max_length=200)]
    """A secret that this person made up and keeps. It brings them back to their seats."""
    client: Annotated[str, Meta(min_length=1, max_length=40)]
    """Names this run of action numbers: new on each page load, the same across reconnections."""
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    seat: SeatOrWatching | None = None
    """A newcomer takes it. Someone returning views from it if it is theirs, and otherwise from their first."""
    is_bot: bool = False
    """The report counts a game with a program in a seat apart."""


class Act(Request):
    """Answered by `Done` or `Refusal`. Numbers rise from 1; one sent again is answered again, but applied once."""

    number: Annotated[int, Meta(ge=1, le=2**53)]
    command: AnyCommand


class Grip(Struct, forbid_unknown_fields=True):
    """A held piece's centre from the pointer, on the table's axes, and its angle as drawn."""

    piece: int
    dx: Coordinate = 0
    dy: Coordinate = 0
    rotation: Angle = 0


class Hold(Request):
    """Replaces what this client holds; no grips lets go. So does any action on the table.

    A hold that is not allowed is answered with a `Refusal` numbered 0.
    """

    grips: Annotated[tuple[Grip, ...], Meta(max_length=MAX_SELECTION)] = ()


class Point(Request):
    at: tuple[Coordinate, Coordinate] | None = None
    """None when the pointer is off the table: over the hand strip or a panel, or out of the window."""


class Ping(Request):
    at: tuple[Coordinate, Coordinate]


class Clock(Request):
    """Answered by `Now`. The time is sent only when asked for, so that the same game gives the same frames."""


class Browse(Request):
    """Answered by the set's `Catalogue`."""

    component: str


class Leaf(Request):
    """Answered by the `Faces` of these cards of a set that may be browsed, unless they have been sent."""

    component: str
    cards: Annotated[tuple[str, ...], Meta(max_length=MAX_LEAFED)]


class ReadList(Request):
    """Answered by a `DeckList`."""

    text: Annotated[str, Meta(max_length=MAX_LIST)]


class Inspect(Request):
    """Host only. Answered by an `Inspection`."""


Browsing = Browse | Leaf | ReadList
AnyRequest = Hello | Act | Hold | Point | Ping | Clock | Browsing | Inspect

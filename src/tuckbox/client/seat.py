"""A `Seat` lets a bot, simulation or test play at a table. It is the same in-process and over the network."""

import json
import math
from collections.abc import Mapping, Sequence
from types import TracebackType
from typing import Literal, Self

from tuckbox.client.describing import COUNTER_VALUE
from tuckbox.client.references import (
    PieceRef,
    Pieces,
    Point,
    Source,
    SpaceRef,
    handle,
    handles,
    piece_seen,
    point,
    source_ids,
    space_id,
)
from tuckbox.client.session import Session
from tuckbox.client.view import Look, Question, Space, View
from tuckbox.game.content.definition import EXHAUSTED
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.seat_colors import SeatColor
from tuckbox.game.schema.sheet_fields import TICK
from tuckbox.protocol import requests
from tuckbox.table.model import commands
from tuckbox.table.model.refusal import Refused


class Seat:
    """Each action returns once it is stored, or raises `Refused` and changes nothing.

    A piece is a `Piece` or its id; a list of them is a selection. A space is a `Space` or a name, which for a per-seat
    space means this seat's own. A source is a space, pile, bag or bowl.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, at: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        """Leave the table. The seat stays taken until the host frees it."""
        self._session.close()

    def view(self) -> View:
        """The table as this seat sees it, with every action that was acknowledged to anyone before this call."""
        return self._session.view()

    @property
    def frames(self) -> list[bytes]:
        """Every message received. Their format is private: they are for checking what was not sent."""
        if self._session.frames is None:
            raise AttributeError("Frames are kept only for a seat opened with record=True.")
        self._session.catch_up()
        return list(self._session.frames)

    def move(self, piece: PieceRef, to: Point, row: int | None = None, face_up: bool | None = None) -> None:
        """Drag to a point. `face_up` is a flip made on the way; `row` is a landing row chosen with Tab, from 1."""
        if row is not None and row < 1:
            raise Refused("not_allowed", "Landing rows are counted from 1.")
        self._session.act(commands.Move((commands.Drop(handle(piece), *point(to)),), face_up=face_up, row=row))

    def flick(self, piece: PieceRef, to: Point) -> None:
        """Slide to a point without putting it down: it joins no pile, and keeps its place in the order."""
        self._session.act(commands.Flick((commands.Drop(handle(piece), *point(to)),)))

    def send(self, piece: Pieces, space: Source, spot: str | None = None, *, depth: int | None = None) -> None:
        """Move by menu into a space or another piece, with `depth` of the pieces there ending up above it."""
        self._session.act(commands.Send(handles(piece), *self._source(space), depth=depth, spot=spot))

    def draw(self, source: Source, count: int = 1) -> None:
        """Draw to this seat's hand. What comes out of a bag or bowl lands beside it."""
        self._session.act(commands.Draw(*self._source(source), count=count))

    def take_out(self, source: Source, count: int = 1, *, to: Point | SpaceRef | None = None) -> None:
        """Draw to a point or into a space, or else onto the table beside the source."""
        at, space = (None, 0) if to is None else self._destination(to)
        self._session.act(commands.TakeOut(*self._source(source), count=count, at=at, into=space))

    def deal(self, source: Source, count: int = 1, *, seats: Sequence[int] = (), into: SpaceRef | None = None) -> None:
        """Deal this many to the hand of each of these seats, or of every seat; or else into a space."""
        target = 0 if into is None else self._space(into)
        self._session.act(commands.Deal(*self._source(source), count=count, seats=tuple(seats), into=target))

    def shuffle(self, source: Source) -> None:
        self._session.act(commands.Shuffle(*self._source(source)))

    def cut(self, source: Source) -> None:
        self._session.act(commands.Cut(*self._source(source)))

    def split(self, source: Source, count: int) -> None:
        """Set the top cards down beside the rest."""
        self._session.act(commands.Split(*self._source(source), count=count))

    def flip(self, piece: Pieces | SpaceRef) -> None:
        """A pile or a space turns over as a whole, which reverses its order."""
        if isinstance(piece, Space | str):
            self._session.act(commands.TurnOver(self._space(piece)))
        else:
            self._session.act(commands.Flip(handles(piece)))

    def rotate(self, piece: Pieces, by: float) -> None:
        self._session.act(commands.Rotate(handles(piece), float(by)))

    def exhaust(self, piece: Pieces) -> None:
        self._session.act(commands.Exhaust(handles(piece), on=True))

    def ready(self, piece: Pieces) -> None:
        self._session.act(commands.Exhaust(handles(piece), on=False))

    def lock(self, piece: Pieces) -> None:
        self._session.act(commands.Lock(handles(piece), on=True))

    def unlock(self, piece: Pieces) -> None:
        self._session.act(commands.Lock(handles(piece), on=False))

    def layer(self, piece: Pieces, to: Literal["front", "back"]) -> None:
        self._session.act(commands.Layer(handles(piece), to))

    def set_state(self, piece: PieceRef, state: str) -> None:
        """Set a piece's state by name. A die's face and a book's spread are states too."""
        if state == EXHAUSTED:
            self.exhaust(piece)
            return
        seen = piece_seen(self._session, piece)
        states = self._session.picture.components[seen.component].states
        if state not in states:
            choice = f"Choose from {', '.join(dict.fromkeys(states))}." if states else "It has none."
            raise Refused("not_allowed", f"That has no state named {state!r}. {choice}")
        self._session.act(commands.SetState((seen.id,), states.index(state)))

    def roll(self, piece: Pieces) -> None:
        self._session.act(commands.Roll(handles(piece)))

    def press(self, piece: Pieces) -> None:
        self._session.act(commands.Press(handles(piece)))

    def adjust(self, piece: Pieces, name: str, by: int) -> None:
        """Add to a card's counter or `delta` value. The number on a counter piece is named `value`."""
        self._session.catch_up()
        picture, pieces = self._session.picture, handles(piece)
        kinds = {picture.components[picture.pieces[each].component].kind for each in pieces if each in picture.pieces}
        of_cards = name != COUNTER_VALUE or not any(KINDS[kind].counts for kind in kinds)
        self._session.act(commands.Adjust(pieces, by=by, name=name if of_cards else None))

    def write(self, piece: PieceRef, name: str, value: str | float) -> None:
        """Write a field of a sheet or a score pad, a card's `replace` value, or the `text` of a blank card or an
        annotation. A tick takes True or False."""
        text = TICK * value if isinstance(value, bool) else str(value)
        self._session.act(commands.Write(handle(piece), name, text))

    def timer(self, piece: Pieces, to: Literal["start", "pause", "reset"], *, seconds: int | None = None) -> None:
        """With a reset, `seconds` is a new length; 0 counts up."""
        self._session.act(commands.RunTimer(handles(piece), to, seconds))

    def release(self, piece: Pieces) -> None:
        """Take the top card out of a sleeve, or the top ring off a pawn."""
        self._session.act(commands.Release(handles(piece)))

    def make_bowl(self, piece: Pieces) -> None:
        self._session.act(commands.MakeBowl(handles(piece)))

    def copy(self, piece: Pieces, count: int = 1) -> None:
        self._session.act(commands.Copy(handles(piece), count))

    def paste(self, piece: Pieces, at: Point) -> None:
        """Copies in the same arrangement, centred on a point."""
        self._session.act(commands.Paste(handles(piece), point(at)))

    def add(self, component: str, to: Point | SpaceRef, count: int = 1, *, card: str | None = None) -> None:
        """New pieces at a point or in a space. A card is blank, unless the host names its key."""
        at, space = self._destination(to)
        self._session.act(commands.Add(component, card or "", count, at, space))

    def annotate(self, at: Point, mark: str | Sequence[Point]) -> None:
        """Words at a point, or a line through points given from there."""
        text, stroke = (mark, ()) if isinstance(mark, str) else ("", tuple(map(point, mark)))
        self._session.act(commands.Annotate(point(at), text, stroke))

    def ink(self, piece: PieceRef, line: Sequence[Point]) -> None:
        """Draw on a piece's front, through points given from its middle."""
        self._session.act(commands.Ink(handle(piece), tuple(map(point, line))))

    def erase(self, piece: PieceRef) -> None:
        """Take all the ink off a piece."""
        self._session.act(commands.Erase(handle(piece)))

    def trash(self, piece: Pieces) -> None:
        self._session.act(commands.Trash(handles(piece)))

    def box(self, piece: Pieces) -> None:
        self._session.act(commands.PutInBox(handles(piece)))

    def restore(self, piece: Pieces) -> None:
        """Bring a piece back from `View.trash` or `View.box`."""
        self._session.act(commands.Restore(handles(piece)))

    def peek(self, piece: Pieces) -> None:
        """The face appears in `View.looks`, as do those of `show`, `search` and `look_at_top`."""
        self._session.act(commands.Peek(handles(piece)))

    def show(self, piece: Pieces, seats: Sequence[int]) -> None:
        self._session.act(commands.Show(handles(piece), tuple(seats)))

    def search(self, source: Source) -> None:
        self._session.act(commands.Search(*self._source(source)))

    def pick(self, component: str, card: str) -> None:
        """Take a card from the open search into the hand."""
        self._session.act(commands.Pick(component, card))

    def look_at_top(self, source: Source, count: int, *, seat: int | None = None) -> None:
        """Let this seat, or another, see the top cards and reorder them."""
        self._session.act(commands.LookAtTop(*self._source(source), count=count, seat=seat))

    def reorder(self, look: Look, order: Sequence[int]) -> None:
        """Put the top cards back. `order` has their indexes in `look.cards`, the new top first."""
        self._session.act(commands.Reorder(look.by, tuple(order)))

    def end_look(self, look: Look) -> None:
        self._session.act(commands.EndLook(self._session.picture.seat, look.by))

    def put_back(self, source: Source, into: SpaceRef, *, shuffle: bool = True) -> None:
        """Put all of a source's cards, face down, into a stack or bag: shuffled in, or else turned over as a block."""
        self._session.act(commands.PutBack(*self._source(source), into=self._space(into), shuffle=shuffle))

    def recall(self, component: str, to: Point | SpaceRef) -> None:
        """Gather every piece of a set, from hands too, and shuffle them into a stack or bag, or at a point."""
        at, space = self._destination(to)
        self._session.act(commands.Recall(component, space, at))

    def sort(self, space: SpaceRef, by: Literal["catalogue", "name"] = "catalogue") -> None:
        self._session.act(commands.Sort(self._space(space), by))

    def take_at_random(self, seat: int) -> None:
        """Take one card at random from that seat's hand."""
        self._session.act(commands.TakeBlind(seat))

    def pass_hands(self, space: SpaceRef, direction: Literal["left", "right"] = "left") -> None:
        """Every seat's copy of this seat's hand goes to its neighbour, all at once. Left is the next seat."""
        self._session.act(commands.PassRound(self._space(space), direction))

    def pass_turn(self, seat: int | None = None) -> None:
        """The marker goes to a seat, by default the next. 0 puts it away."""
        self._session.act(commands.PassTurn(seat))

    def choose_color(self, color: SeatColor) -> None:
        """The colour of this seat and its pieces. A seat that has it already gets this seat's in exchange."""
        self._session.act(commands.ChooseColor(color))

    def answer(self, question: Question, yes: bool) -> None:
        """Answer one of `View.questions`. A yes runs its sequence, as a separate action."""
        self._session.act(commands.Answer(question.id, bool(yes)))

    def call_vote(
        self, text: str, options: Sequence[str] = ("Yes", "No"), *, anonymous: bool = False, seats: Sequence[int] = ()
    ) -> None:
        """With no options, each seat is one. With no seats, all of them vote."""
        self._session.act(commands.CallVote(text, tuple(options), bool(anonymous), tuple(seats)))

    def choose(self, question: Question, option: str) -> None:
        """Vote, with one of the `options` of one of `View.questions`."""
        if option not in question.options:
            raise Refused(
                "not_allowed", f"The answers are {', '.join(question.options) or 'yes and no: use `answer`'}."
            )
        self._session.act(commands.Choose(question.id, question.options.index(option)))

    def close_vote(self, question: Question) -> None:
        """Host only. End one of `View.votes` with the answers that it has."""
        self._session.act(commands.CloseVote(question.id))

    def undo(self) -> None:
        self._session.act(requests.Undo())

    def redo(self) -> None:
        self._session.act(requests.Redo())

    def say(self, text: str) -> None:
        self._session.act(requests.Say(text))

    def add_space(self, name: str, settings: Mapping[str, object]) -> None:
        """Host only, as are the methods below. The settings are as in `game.yaml`; `at` is a point of the table."""
        self._session.act(commands.AddSpace(name, json.dumps(dict(settings))))

    def move_space(
        self, space: SpaceRef, to: Point | None = None, rotation: float | None = None, *, size: Point | None = None
    ) -> None:
        to, size = (None if pair is None else point(pair) for pair in (to, size))
        self._session.act(commands.MoveSpace(self._space(space), to, rotation, size))

    def set_space(self, space: SpaceRef, name: str, settings: Mapping[str, object]) -> None:
        """Replaces all of its settings, for every seat's copy. `at` counts from the space around it, as in a file."""
        self._session.act(commands.SetSpace(self._space(space), name, json.dumps(dict(settings))))

    def set_table(self, settings: Mapping[str, object]) -> None:
        """Replaces all of `table`."""
        self._session.act(commands.SetTable(json.dumps(dict(settings))))

    def copy_space(self, space: SpaceRef, to: Point) -> None:
        self._session.act(commands.CopySpace(self._space(space), point(to)))

    def trash_space(self, space: SpaceRef) -> None:
        self._session.act(commands.TrashSpace(self._space(space)))

    def restore_space(self, name: str) -> None:
        self._session.act(commands.RestoreSpace(name))

    def empty_trash(self) -> None:
        self._session.act(commands.EmptyTrash())

    def set_seats(self, count: int) -> None:
        self._session.act(commands.SetSeats(count))

    def play_again(self, *, players: int | None = None, variant: str | None = None) -> None:
        """What is not given stays as it is. The variant `""` is the game without one."""
        self._session.act(commands.PlayAgain(players, variant))

    def end_game(self, winners: Sequence[int] = (), scores: Sequence[float | None] = ()) -> None:
        """Records the result, with the scores from seat 1 on."""
        if not all(score is None or math.isfinite(score) for score in scores):
            raise Refused("not_allowed", "A score must be a number.")
        self._session.act(requests.EndGame(tuple(winners), tuple(scores)))

    def note(self, text: str, piece: PieceRef | None = None) -> None:
        """Leave a note for the report, on a card whose face this seat sees, or else on this moment."""
        self._session.act(requests.PinNote(text, None if piece is None else handle(piece)))

    def _destination(self, to: Point | SpaceRef) -> tuple[tuple[float, float], int]:
        return ((0.0, 0.0), self._space(to)) if isinstance(to, Space | str) else (point(to), 0)

    def _source(self, source: Source) -> tuple[int, int]:
        return source_ids(self._session, source)

    def _space(self, space: SpaceRef) -> int:
        return space_id(self._session, space)

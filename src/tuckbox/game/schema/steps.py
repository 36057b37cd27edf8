"""Declares the steps of setup and of sequences, and the triggers that run a sequence. They are data, not code."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from tuckbox.game.schema.model import (
    MAX_SEATS,
    Angle,
    Model,
    Name,
    Point,
    SeatNumber,
    Shorthand,
    described_as,
    one_or_more,
    or_keys,
    short_for,
)
from tuckbox.game.schema.name_marks import (
    ComponentName,
    FieldName,
    Refers,
    SequenceName,
    Sort,
    SpaceName,
    StateName,
    VariantName,
    marks_on,
)
from tuckbox.game.schema.picks import (
    NAMED_IN_WORDS,
    Amount,
    Condition,
    HowMany,
    Kinds,
    Named,
    PieceChoice,
    SpaceChoice,
    Spaces,
    Tags,
    Where,
)

THE_BOX = "box"

MAX_OPTIONS = 20
MAX_OPTION = 60
MAX_QUESTION = 200

Happening = Literal[
    "pieceAdded", "pieceRemoved", "cardRevealed", "shuffled", "buttonPressed", "timerEnded", "turnStarted"
]
Direction = Literal["left", "right"]
_SEATS = f"{NAMED_IN_WORDS}, a seat from 1 to {MAX_SEATS}, or the pieces that the seats hold"
_Spot = Annotated[str, Refers("node")]


class Trigger(Model):
    event: Happening
    """What has to happen."""
    kinds: Kinds = ()
    """Only for pieces of these kinds."""
    tags: Tags = ()
    """Only for pieces with these tags."""
    run: SequenceName
    """The sequence that it runs."""
    ask: Annotated[
        bool | Annotated[str, Field(max_length=MAX_QUESTION)],
        described_as(f"true, or a question of up to {MAX_QUESTION} characters"),
    ] = False
    """Asks the acting player first, with this question or a plain one. The sequence runs if they say yes."""


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=50)]


class AnyStep(Model):
    """A step runs only for these player counts, in this variant, and if this holds, when they are given.

    The checker and the audit learn what a step reads from its keys: its picks, its spaces, and the marks on its names.
    """

    in_place: ClassVar[bool] = False
    """Whether its pieces stay where they are, so that what it does in a private space is as private as the space."""
    reads_in_secret: ClassVar[bool] = False
    """Whether its picks read every face, which it may if only the seats that it chooses learn what it did."""
    picks_by_kind: ClassVar[bool] = False
    """Whether it finds its own sort of piece, so that the file need not say which."""

    players: Annotated[tuple[SeatNumber, ...], BeforeValidator(one_or_more)] = ()
    """The step runs only with one of these numbers of players."""
    variant: VariantName | None = None
    """The step runs only in this variant."""
    condition: Condition | None = Field(None, alias="if")
    """The step runs only if this holds."""

    def spaces_chosen(self) -> dict[str, Spaces]:
        """By their keys in the file."""
        fields = type(self).model_fields
        return {fields[name].alias or name: value for name, value in self if isinstance(value, Spaces)}

    def names_of(self, sort: Sort, reserved: bool = False) -> dict[str, str]:
        """The names of this sort that it holds, by their keys in the file; on request, reserved words too."""
        return {
            field.alias or key: name
            for key, field in type(self).model_fields.items()
            for mark in marks_on(field)
            if mark.sort == sort and isinstance(name := getattr(self, key), str)
            if reserved or name not in mark.reserved
        }


class PlaceStep(AnyStep):
    component: ComponentName
    """The component whose pieces are made."""
    card: Annotated[str, Refers("card")] | None = None
    """Only this one of the component's different pieces."""
    cards: tuple[Annotated[str, Refers("card", "item")], ...] = ()
    """Just these of the component's different pieces, one for each entry, from the bottom up."""
    where: Where = ()
    """Only those of the component's different pieces whose fields pass every one of these tests."""
    piles_by: FieldName | None = None
    """Makes a pile for each value of this field, and puts each in the next of the spaces."""
    pick: HowMany | None = None
    """Only this many of the piles, or else of the pieces, chosen at random."""
    count: HowMany | None = None
    """At most this many of a catalogue or of each pile, or this many copies of one piece."""
    space: Annotated[SpaceName | Spaces, or_keys("a space's name, or {tag: name}", Spaces)] | None = Field(
        None, alias="in"
    )
    """The space that they go into, or each space of a layout or with a tag."""
    spot: _Spot | None = None
    """The cell, node or edge of the board that they all go to."""
    spots: tuple[Annotated[str, Refers("node", "item")], ...] = ()
    """Cells, nodes or edges of the board that get one piece each."""
    seat: SeatNumber | None = None
    """Only for this seat: in its copy of the space, or in its colour. Without it, every seat's copy."""
    per_seat: bool = False
    """Makes them once for each seat, and they stay that seat's."""
    at: Point | None = None
    """The point that they go to, in millimetres from the table's centre, with y downwards."""
    face_up: bool | None = None
    """Which side is up. Without it, the space and the kind of piece decide."""
    rotation: Angle | None = None
    """How far they are turned, in degrees clockwise."""
    into: ComponentName | None = None
    """The bag or sleeve that they go into: the last one placed."""
    in_box: bool = False
    """They start in the box, out of play."""
    state: StateName | None = None
    """The state that they start in."""
    locked: bool = False
    """They cannot be moved until someone unlocks them."""
    pile: bool | None = None
    """Whether several on the table are a pile. Without it, a catalogue's are, and others are spread out."""
    flip_new_top: bool = False
    """The pile turns up each new top card."""

    @property
    def spaces(self) -> Spaces | None:
        return Spaces(name=(self.space,)) if isinstance(self.space, str) else self.space


class TransferStep(AnyStep, PieceChoice):
    space: SpaceChoice | None = Field(None, alias="from")
    """The spaces that the pieces come from. Without any, anywhere in play."""
    face_up: bool | None = None
    """Which side is up when they arrive. Without it, the space decides."""


class MoveStep(TransferStep):
    to: SpaceChoice
    """The space that they go to, or `box` to put them away."""
    spot: _Spot | None = None
    """The cell, node or edge of the board that they go to."""
    count: HowMany | None = None
    """How many, from the top. Without it, all."""
    up_to: bool = False
    """Moves what there is and what fits, instead of refusing."""


class CollectStep(TransferStep):
    to: SpaceChoice
    """The space that they are gathered in, or `box` to put them away."""
    shuffle: bool = False
    """Shuffles them once they are gathered."""


class SendHomeStep(AnyStep, PieceChoice):
    pass


class DrawStep(TransferStep):
    space: SpaceChoice = Field(alias="from")
    """The space, bag or bowl that the pieces come from."""
    count: HowMany = 1
    """How many each gets."""
    up_to: bool = False
    """Gives what there is and what fits, instead of refusing."""


class DealStep(DrawStep):
    to: SpaceChoice | None = None
    """The spaces that get them in turn. Without any, every seat's hand."""


class ShuffleStep(AnyStep, PieceChoice):
    in_place = True


class SortStep(AnyStep, PieceChoice):
    in_place = True
    space: SpaceChoice
    """The spaces to sort."""
    by: Annotated[str, Refers("field", reserved=("catalogue", "name"))] = "catalogue"
    """What to sort by: the order of the catalogue, the name, or a field of the cards."""
    descending: bool = False
    """Puts the greatest at the bottom or the left."""


class FlipStep(AnyStep, PieceChoice):
    in_place = True
    count: HowMany | None = None
    """How many, from the top. Without it, all."""
    face_up: bool | None = None
    """Which side ends up on top. Without it, each is turned over."""


class RollStep(AnyStep, PieceChoice):
    in_place = picks_by_kind = True


class AdjustStep(AnyStep, PieceChoice):
    in_place = picks_by_kind = True
    name: Annotated[str, Refers("counter", otherwise="field")] | None = None
    """A counter or changeable number on cards. Without it, the pieces are counters themselves."""
    by: Amount = 0
    """How much to add. Below 0 it takes away."""
    to: Amount | None = None
    """The number to set it to."""


class AdvanceStep(AnyStep, PieceChoice):
    in_place = True
    by: Amount = 1
    """How many spots forwards. Below 0 it goes back."""
    to: Amount | None = None
    """The number of the spot to go to, instead."""


class PassStep(AnyStep, PieceChoice):
    space: SpaceChoice
    """The space that each seat passes from."""
    direction: Direction = "left"
    """Which way. Left is the next seat."""
    seats: Amount = 1
    """How many seats along. With four players, 2 is across the table."""
    to: SpaceChoice | None = None
    """The space of that seat's that they arrive in. Without it, the same one."""
    count: HowMany | None = None
    """How many, from the top. Without it, all."""


class PassTurnStep(AnyStep):
    to: Annotated[
        Literal["next", "previous", "acting", "here", "random"] | SeatNumber,
        described_as(f"next, previous, acting, here, random, or a seat from 1 to {MAX_SEATS}"),
    ] = "next"
    """Who gets the turn marker. `next` and `previous` count from whoever has it, or else from the acting player."""


class ShowStep(AnyStep, PieceChoice):
    reads_in_secret = True
    to: Annotated[Literal["holders", Named] | SeatNumber | PieceChoice, or_keys(f"holders, {_SEATS}", PieceChoice)] = (
        "holders"
    )
    """Who sees them: the seats that hold them, a seat, or the seats that hold some other pieces."""
    count: HowMany | None = None
    """How many, from the top. Without it, all."""


def _distinct(options: tuple[str, ...]) -> tuple[str, ...]:
    if len(options) < 2 or len({each.strip().casefold() for each in options}) < len(options):
        raise ValueError("must be `players`, or two or more answers that differ")
    return options


def _list_or_players(value: object, handler: ValidatorFunctionWrapHandler) -> object:
    return _OPTIONS.validate_python(value) if isinstance(value, list | tuple) else handler(value)


_Options = Annotated[
    tuple[Annotated[Name, Field(max_length=MAX_OPTION)], ...], Field(max_length=MAX_OPTIONS), AfterValidator(_distinct)
]
_OPTIONS: TypeAdapter[tuple[str, ...]] = TypeAdapter(_Options)


class VoteStep(AnyStep):
    ask: Annotated[Name, Field(max_length=MAX_QUESTION)]
    """The question."""
    options: Annotated[
        _Options | Literal["players"], described_as("a list of answers, or players"), WrapValidator(_list_or_players)
    ] = ("Yes", "No")
    """The answers to choose from, or the players themselves."""
    anonymous: bool = False
    """Only the tally is revealed, and not who chose what."""
    who: Annotated[Named | SeatNumber | PieceChoice, or_keys(_SEATS, PieceChoice)] = "all"
    """Who votes: everyone, a seat, or the seats that hold some pieces."""


class RunStep(AnyStep):
    sequence: SequenceName
    """The sequence to run."""
    times: HowMany = 1
    """How often to run it."""
    for_each: Literal["seat"] | None = None
    """Runs it with each seat in turn as the acting player, starting with the one who is acting."""


class StopStep(AnyStep, Condition):
    pass


def _to_whom(value: object) -> object:
    return value if isinstance(value, dict | Model) else {"to": value}


class Step(Model):
    """Exactly one of these keys."""

    move: MoveStep | None = None
    """Moves pieces, keeping their order."""
    draw: DrawStep | None = None
    """Deals to the acting player's hand. In setup, to everyone's."""
    deal: DealStep | None = None
    """Gives the top pieces, one at a time, to each space in turn."""
    collect: CollectStep | None = None
    """Gathers pieces into a neat stack."""
    send_home: SendHomeStep | None = None
    """Returns pieces to where setup put them."""
    shuffle: ShuffleStep | None = None
    """Shuffles each space, or with no space, each pile."""
    sort: SortStep | None = None
    """Sorts each space, with the lowest at the bottom or the left."""
    flip: FlipStep | None = None
    """Turns pieces over where they lie."""
    roll: RollStep | None = None
    """Rolls dice."""
    adjust: AdjustStep | None = None
    """Changes counters, or a number on cards."""
    advance: AdvanceStep | None = None
    """Moves pieces along the track that they stand on."""
    pass_round: PassStep | None = Field(None, alias="pass")
    """Moves every seat's pieces to a neighbour at once."""
    pass_turn: Annotated[PassTurnStep, BeforeValidator(_to_whom), Shorthand(str | int, "to")] | None = None
    """Passes the turn marker."""
    show: ShowStep | None = None
    """Shows cards, and whose they are, to some seats in secret."""
    vote: VoteStep | None = None
    """Asks everyone in secret, and reveals the answers at once."""
    run: Annotated[RunStep, BeforeValidator(short_for("sequence")), Shorthand(str, "sequence")] | None = None
    """Runs a sequence."""
    stop_if: StopStep | None = None
    """Skips the rest of the steps if a condition holds."""

    def given(self) -> Iterator[tuple[str, AnyStep]]:
        """Each by its key in the file."""
        fields = type(self).model_fields
        return ((fields[name].alias or name, step) for name, step in self if step is not None)

    @property
    def step(self) -> AnyStep:
        return next(self.given())[1]


class SetupStep(Step):
    place: PlaceStep | None = None
    """Makes a component's pieces, and puts them somewhere."""

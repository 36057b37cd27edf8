"""Declares the steps of setup and of sequences, and the triggers that run a sequence. They are data, not code."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from tuckbox.game.schema.clauses import Clause
from tuckbox.game.schema.model import (
    MAX_NUMBER,
    MAX_SEATS,
    NUMERIC,
    Angle,
    Count,
    Kind,
    Model,
    Point,
    SeatNumber,
    Shorthand,
    described_as,
    one_or_more,
    short_for,
)
from tuckbox.game.schema.name_marks import (
    ComponentName,
    Refers,
    SequenceName,
    Sort,
    SpaceName,
    StateName,
    VariantName,
    marks_on,
)

HERE = "here"
"""The space whose trigger ran the sequence, unless the game has a space of this name."""
THE_BOX = "box"

Owner = Annotated[
    Literal["all", "acting", "others", "here"] | SeatNumber,
    described_as(f"all, acting, others, here, or a seat from 1 to {MAX_SEATS}"),
]
Happening = Literal["pieceAdded", "pieceRemoved", "cardRevealed", "shuffled", "buttonPressed", "timerEnded"]
_Tags = Annotated[tuple[Annotated[str, Refers("tag")], ...], BeforeValidator(one_or_more)]
# Pieces can be drawn from a bag or a bowl, by the name of its component.
_Sources = Annotated[tuple[Annotated[str, Refers("space", "item", "component")], ...], BeforeValidator(one_or_more)]
_Spot = Annotated[str, Refers("node")]
Kinds = Annotated[tuple[Kind, ...], BeforeValidator(one_or_more)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), NUMERIC]


class Trigger(Model):
    event: Happening
    """What has to happen."""
    kinds: Kinds = ()
    """Only for pieces of these kinds."""
    tags: _Tags = ()
    """Only for pieces with these tags."""
    run: SequenceName
    """The sequence that it runs."""
    ask: Annotated[
        bool | Annotated[str, Field(max_length=200)], described_as("true, or a question of up to 200 characters")
    ] = False
    """Asks the acting player first, with this question or a plain one. The sequence runs if they say yes."""


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=50)]


class Spaces(Model):
    """By name, by tag, or both; and of those that have an owner, whose."""

    name: _Sources = ()
    """The spaces by name. In a sequence, `here` is the space whose trigger fired."""
    tag: Annotated[str, Refers("space tag")] | None = None
    """Every space with this tag."""
    owner: Owner | None = None
    """Whose spaces to pick, among those that have an owner."""


def _names_alone(value: object) -> object:
    return {"name": value} if isinstance(value, list) else short_for("name")(value)


SpaceChoice = Annotated[Spaces, BeforeValidator(_names_alone), Shorthand(_Sources, "name")]


class PieceChoice(Model):
    """Which pieces. With no space, they may be anywhere in play."""

    space: SpaceChoice | None = None
    """Only pieces in these spaces. Without any, anywhere in play."""
    owner: Owner | None = None
    """Whose pieces to pick, in spaces that have an owner."""
    component: ComponentName | None = None
    """Only pieces of this component."""
    kinds: Kinds = ()
    """Only pieces of one of these kinds."""
    tags: _Tags = ()
    """Only pieces with all of these tags."""
    where: Annotated[tuple[Clause, ...], BeforeValidator(one_or_more)] = ()
    """Only cards whose fields pass every one of these tests."""
    read_hidden: bool = False
    """Lets it read faces that the acting player cannot see, which can give a secret away."""
    this: bool = False
    """Only the piece that fired the trigger."""

    @property
    def narrows(self) -> bool:
        return bool(self.component or self.kinds or self.tags or self.where or self.this)


class Condition(PieceChoice):
    """On how many pieces are picked, or on what their dice and counters add up to. With no bound: at least 1."""

    measure: Literal["count", "total"] = "count"
    """What is compared: how many pieces there are, or the total that their dice and counters show."""
    equals: Number | None = None
    """The number must be exactly this. With no comparison, it must be above 0."""
    at_least: Number | None = None
    """The number must be this or more."""
    at_most: Number | None = None
    """The number must be this or less."""

    def admits(self, number: int) -> bool:
        if self.equals is None and self.at_least is None and self.at_most is None:
            return number > 0
        above = self.at_least is None or number >= self.at_least
        return above and (self.at_most is None or number <= self.at_most) and self.equals in (None, number)


class AnyStep(Model):
    """A step runs only for these player counts, in this variant, and if this holds, when they are given.

    The checker and the audit learn what a step reads from its keys: its picks, its spaces, and the marks on its names.
    """

    in_place: ClassVar[bool] = False
    """Whether its pieces stay where they are, so that what it does in a private space is as private as the space."""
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
    count: Count | None = None
    """At most this many of a catalogue, or this many copies of one piece."""
    space: SpaceName | None = Field(None, alias="in")
    """The space that they go into."""
    spot: _Spot | None = None
    """The cell, node or edge of the board that they all go to."""
    spots: tuple[Annotated[str, Refers("node", "item")], ...] = ()
    """Cells, nodes or edges of the board that get one piece each."""
    seat: SeatNumber | None = None
    """Only this seat's copy of the space. Without it, every seat's."""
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
    count: Count | None = None
    """How many, from the top. Without it, all."""
    up_to: bool = False
    """Moves what there is and what fits, instead of refusing."""


class CollectStep(TransferStep):
    to: SpaceChoice
    """The space that they are gathered in, or `box` to put them away."""
    shuffle: bool = False
    """Shuffles them once they are gathered."""


class DrawStep(TransferStep):
    space: SpaceChoice = Field(alias="from")
    """The space, bag or bowl that the pieces come from."""
    count: Count = 1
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
    count: Count | None = None
    """How many, from the top. Without it, all."""
    face_up: bool | None = None
    """Which side ends up on top. Without it, each is turned over."""


class RollStep(AnyStep, PieceChoice):
    in_place = picks_by_kind = True


class AdjustStep(AnyStep, PieceChoice):
    in_place = picks_by_kind = True
    name: Annotated[str, Refers("counter", otherwise="field")] | None = None
    """A counter or changeable number on cards. Without it, the pieces are counters themselves."""
    by: Number = 0
    """How much to add. Below 0 it takes away."""
    to: Number | None = None
    """The number to set it to."""


class RunStep(AnyStep):
    sequence: SequenceName
    """The sequence to run."""


class StopStep(AnyStep, Condition):
    pass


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

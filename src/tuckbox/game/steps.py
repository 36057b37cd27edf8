"""The steps of setup and of sequences, and the triggers that run a sequence. They are data: nothing here is code."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tuckbox.game.cardschema import Clause
from tuckbox.game.model import (
    MAX_NUMBER,
    MAX_SEATS,
    NUMERIC,
    Angle,
    Count,
    Kind,
    Model,
    Point,
    SeatNumber,
    described_as,
    one_or_more,
    short_for,
)

HERE = "here"
"""The space whose trigger ran the sequence, unless the game has a space of this name."""
THE_BOX = "box"

Owner = Annotated[
    Literal["all", "acting", "others", "here"] | SeatNumber,
    described_as(f"all, acting, others, here, or a seat from 1 to {MAX_SEATS}"),
]
Happening = Literal["pieceAdded", "pieceRemoved", "cardRevealed", "shuffled", "buttonPressed", "timerEnded"]
Words = Annotated[tuple[str, ...], BeforeValidator(one_or_more)]
Kinds = Annotated[tuple[Kind, ...], BeforeValidator(one_or_more)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), NUMERIC]


class Trigger(Model):
    event: Happening
    kinds: Kinds = ()
    tags: Words = ()
    run: str
    ask: Annotated[
        bool | Annotated[str, Field(max_length=200)], described_as("true, or a question of up to 200 characters")
    ] = False


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=50)]


class Spaces(Model):
    """By name, by tag, or both; and of those that have an owner, whose."""

    name: Words = ()
    tag: str | None = None
    owner: Owner | None = None


def _names_alone(value: object) -> object:
    return {"name": value} if isinstance(value, list) else short_for("name")(value)


SpaceChoice = Annotated[Spaces, BeforeValidator(_names_alone)]


class Pick(Model):
    """Which pieces. With no space, they may be anywhere in play."""

    space: SpaceChoice | None = None
    owner: Owner | None = None
    component: str | None = None
    kinds: Kinds = ()
    tags: Words = ()
    where: Annotated[tuple[Clause, ...], BeforeValidator(one_or_more)] = ()
    read_hidden: bool = False
    this: bool = False
    """Only the piece that fired the trigger."""

    @property
    def narrows(self) -> bool:
        return bool(self.component or self.kinds or self.tags or self.where or self.this)


class Condition(Pick):
    """On how many pieces are picked, or on what their dice and counters add up to. With no bound: at least 1."""

    measure: Literal["count", "total"] = "count"
    equals: Number | None = None
    at_least: Number | None = None
    at_most: Number | None = None

    def admits(self, number: int) -> bool:
        if self.equals is None and self.at_least is None and self.at_most is None:
            return number > 0
        above = self.at_least is None or number >= self.at_least
        return above and (self.at_most is None or number <= self.at_most) and self.equals in (None, number)


class Conditional(Model):
    """A step runs only for these player counts, in this variant, and if this holds, when they are given."""

    players: Annotated[tuple[SeatNumber, ...], BeforeValidator(one_or_more)] = ()
    variant: str | None = None
    condition: Condition | None = Field(None, alias="if")


class PlaceStep(Conditional):
    component: str
    card: str | None = None
    count: Count | None = None
    space: str | None = Field(None, alias="in")
    spot: str | None = None
    spots: tuple[str, ...] = ()
    """One piece on each of these."""
    seat: SeatNumber | None = None
    at: Point | None = None
    face_up: bool | None = None
    rotation: Angle | None = None
    into: str | None = None
    """A bag or sleeve component. The pieces go into the one that was placed last."""
    in_box: bool = False
    state: str | None = None
    locked: bool = False
    pile: bool | None = None
    """Whether several on the table are a pile. The default is yes for a catalogue; the rest cascade."""
    flip_new_top: bool = False


class Transfer(Conditional, Pick):
    space: SpaceChoice | None = Field(None, alias="from")
    face_up: bool | None = None
    """Decides over the landing row and `faceOnEnter`."""


class MoveStep(Transfer):
    to: SpaceChoice
    spot: str | None = None
    count: Count | None = None
    up_to: bool = False


class CollectStep(Transfer):
    to: SpaceChoice
    shuffle: bool = False


class DrawStep(Transfer):
    space: SpaceChoice = Field(alias="from")
    count: Count = 1
    up_to: bool = False
    """Give what there is and what fits, also when a player asked."""


class DealStep(DrawStep):
    to: SpaceChoice | None = None
    """The default is every seat's hand."""


class ShuffleStep(Conditional, Pick):
    pass


class SortStep(Conditional, Pick):
    space: SpaceChoice
    by: str = "catalogue"
    descending: bool = False


class FlipStep(Conditional, Pick):
    count: Count | None = None
    face_up: bool | None = None
    """The default turns each over."""


class RollStep(Conditional, Pick):
    pass


class AdjustStep(Conditional, Pick):
    name: str | None = None
    """A counter or `delta` value of cards. Without it, the pieces are counters themselves."""
    by: Number = 0
    to: Number | None = None


class RunStep(Conditional):
    sequence: str


class StopStep(Conditional, Condition):
    pass


AnyStep = (
    PlaceStep | MoveStep | CollectStep | DrawStep | ShuffleStep | SortStep | FlipStep | RollStep | AdjustStep
    | RunStep | StopStep
)  # fmt: skip


class Step(Model):
    """Exactly one of these keys."""

    move: MoveStep | None = None
    draw: DrawStep | None = None
    deal: DealStep | None = None
    collect: CollectStep | None = None
    shuffle: ShuffleStep | None = None
    sort: SortStep | None = None
    flip: FlipStep | None = None
    roll: RollStep | None = None
    adjust: AdjustStep | None = None
    run: Annotated[RunStep, BeforeValidator(short_for("sequence"))] | None = None
    stop_if: StopStep | None = None

    def given(self) -> Iterator[tuple[str, AnyStep]]:
        """Each by its key in the file."""
        fields = type(self).model_fields
        return ((fields[name].alias or name, step) for name, step in self if step is not None)

    @property
    def step(self) -> AnyStep:
        return next(self.given())[1]


class SetupStep(Step):
    place: PlaceStep | None = None

"""The shape of `game.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from tuckbox.game.components import Component
from tuckbox.game.model import (
    MAX_STROKE,
    MAX_WRITING,
    NUMERIC,
    Angle,
    Colour,
    Count,
    Length,
    Model,
    Name,
    Point,
    SeatNumber,
    Size,
)
from tuckbox.game.spacesettings import SpaceSettings

PLAYER_AREA = "area"


class Players(Model):
    min: SeatNumber = 1
    max: SeatNumber = 8

    @property
    def usual(self) -> int:
        """The seats that a table gets when nobody says how many."""
        return min(max(4, self.min), self.max)


class TableSettings(Model):
    size: Size = (1200, 800)
    grid: Length | None = None
    felt: Colour = "#2e6152"
    player_areas: bool = False


class Variant(Model):
    name: str | None = None


class Conditional(Model):
    """A setup step runs only for these player counts, and only in this variant, when they are given."""

    players: tuple[SeatNumber, ...] = ()
    variant: str | None = None


class PlaceStep(Conditional):
    component: str
    card: str | None = None
    count: Count | None = None
    space: str | None = Field(None, alias="in")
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


class ShuffleStep(Conditional):
    space: str


class DealStep(Conditional):
    source: str = Field(alias="from")
    to: str
    count: Count = 1
    face_up: bool | None = None
    """Decides over the `faceOnEnter` of the space dealt to."""


class SetupStep(Model):
    """Exactly one of these keys."""

    place: PlaceStep | None = None
    shuffle: ShuffleStep | None = None
    deal: DealStep | None = None

    @property
    def step(self) -> PlaceStep | ShuffleStep | DealStep:
        step = self.place or self.shuffle or self.deal
        assert step is not None
        return step


class Annotation(Model):
    """Exactly one of `text` and `points`."""

    text: Annotated[str, Field(max_length=MAX_WRITING)] | None = None
    points: Annotated[tuple[Point, ...], Field(max_length=MAX_STROKE)] = ()
    """A line through these, from `at`."""
    at: Point = (0, 0)
    rotation: Angle = 0
    size: Annotated[float, Field(ge=0.1, le=200), NUMERIC] | None = None
    """The height of the letters, or the width of the line."""
    color: Colour = "#ffffff"


class GameFile(Model):
    format: Literal[1]
    name: Name
    players: Players = Players()
    table: TableSettings = TableSettings()
    components: dict[str, Component] = {}
    spaces: dict[str, SpaceSettings] = {}
    annotations: tuple[Annotation, ...] = ()
    variants: dict[str, Variant] = {}
    setup: tuple[SetupStep, ...] = ()

"""Declares the settings of a space, for `game.yaml` and for a space that the host adds at the table."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictBool, field_validator, model_validator

from tuckbox.game.schema.board_settings import DropPolicy, GridSettings
from tuckbox.game.schema.model import (
    MAX_SEATS,
    NUMERIC,
    Angle,
    Colour,
    Coordinate,
    Count,
    Kind,
    Length,
    Model,
    Point,
    RotationStep,
    SeatNumber,
    Size,
    described_as,
    hex_colour,
)
from tuckbox.game.schema.name_marks import Declares, Overrides, Refers
from tuckbox.game.schema.steps import Triggers
from tuckbox.geometry.arrangement import Align, Arrangement
from tuckbox.geometry.outline import Outline, Shape, polygon
from tuckbox.geometry.pose import Pose

MAX_SPACES = 2_000
"""On the table itself, counting each seat's copies."""
MAX_SPACES_ON_A_FACE = 512

Role = Literal["draw", "hand", "discard", "play", "supply", "generic"]
SpaceView = Literal["public", "owner", "othersOnly"] | tuple[int, ...]
_View = Annotated[
    Literal["public", "owner", "othersOnly"] | Annotated[tuple[SeatNumber, ...], Field(min_length=1)],
    described_as(f"public, owner, othersOnly, or a list of seats from 1 to {MAX_SEATS}"),
]
OthersSee = Literal["everything", "count", "nothing"]
Order = Literal["append", "prepend", "asInserted"]
Rotate = Literal["follow", "keep", "fit"]
FaceOnEnter = Literal["auto", "up", "down", "keep"]
Access = Annotated[
    Literal["all", "owner", "neighbours", "inherit"] | tuple[SeatNumber, ...],
    described_as(f"all, owner, neighbours, inherit, or a list of seats from 1 to {MAX_SEATS}"),
]
SpaceKey = Annotated[str, Declares("space")]
_Tag = Annotated[str, Refers("tag", "nothing")]
Several = Annotated[int, Field(ge=1, le=100), NUMERIC]


def usual_access(view: SpaceView, is_owned: bool) -> Literal["owner", "inherit"] | tuple[int, ...]:
    return "inherit" if view == "public" else view if isinstance(view, tuple) and not is_owned else "owner"


def needs_an_owner(view: SpaceView) -> bool:
    return view in ("owner", "othersOnly")


class Accepts(Model):
    kinds: tuple[str, ...] = ()
    """Only pieces of these kinds. With none, any kind."""
    required_tags: tuple[_Tag, ...] = ()
    """Only pieces that have these tags."""
    blocked_tags: tuple[_Tag, ...] = ()
    """No piece that has one of these tags."""
    colors: tuple[str, ...] = ()
    """Only pieces of these colours."""

    @field_validator("*", mode="before")
    @classmethod
    def _nothing_is_blank(cls, entries: object) -> object:
        if not isinstance(entries, list | tuple):
            return entries
        return ["" if entry is None else entry for entry in entries]

    @field_validator("kinds")
    @classmethod
    def _known_kinds(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        kinds = tuple(entry.strip().lower() for entry in entries if entry.strip())
        if not set(kinds) <= set(get_args(Kind)):
            raise ValueError(f"must list only these kinds: {', '.join(get_args(Kind))}")
        return kinds

    @field_validator("required_tags", "blocked_tags")
    @classmethod
    def _trimmed_tags(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(entry.strip() for entry in entries if entry.strip())

    @field_validator("colors")
    @classmethod
    def _spelled_like_a_components_colour(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(hex_colour(entry) for entry in entries if entry.strip())


class Layout(Model):
    """Makes many spaces of one: `name1`, `name2` and so on, in reading order, centred on its `at`."""

    rows: Several = 1
    """How many spaces down."""
    columns: Several = 1
    """How many spaces across."""
    gap: Annotated[Coordinate, Field(ge=2)] = 4
    """The distance between the spaces, in millimetres."""


TOTAL_WORDS = ("dice", "counters")
_Total = Annotated[
    StrictBool | Annotated[str, Refers("field", "value", reserved=TOTAL_WORDS)],
    described_as("true, dice, counters, or the name of a field"),
]


class SpaceSettings(Model):
    label: str | None = None
    """The text shown on it. Without one, its name is shown."""
    at: Point | None = None
    """Its centre, in millimetres from the centre of whatever it lies on, with y downwards."""
    shape: Shape = "rectangle"
    """The shape of its outline. A point takes whatever is dropped near it."""
    size: Size = (70, 95)
    """Its width and height, in millimetres."""
    points: Annotated[tuple[Point, ...], Field(max_length=500)] = ()
    """A polygon's corners in order, from the space's position. Its sides may not cross."""
    reach: Length = 20
    """How near to a point a piece's centre must be dropped, in millimetres."""
    rotation: Angle = 0
    """How far it is turned, in degrees clockwise."""
    layout: Layout | None = None
    """Makes rows and columns of spaces like this one, numbered from 1 in reading order."""
    scope: Literal["shared", "perSeat"] = "shared"
    """Whether there is one for the table, or a copy for each seat. The position is then seat 1's."""
    owner: SeatNumber | None = None
    """The seat that owns a shared space."""
    role: Role = "generic"
    """What it is for. Drawing, dealing and discarding find their spaces by this."""
    tags: tuple[Annotated[str, Declares("space tag")], ...] = ()
    """Words by which a step can pick spaces."""
    arrangement: Arrangement = "free"
    """How its pieces lie. A slot centres a piece, and nobody knows what is in a bag."""
    gap: Coordinate = 4
    """The distance between pieces, in millimetres. Below 0 they overlap. They tighten to fit."""
    align: Align = "centre"
    """Whether the pieces are centred, or lined up from the left or the top."""
    columns: Several | None = None
    """How many pieces lie side by side in a grid. Without it, as many as fit."""
    grid: GridSettings | None = None
    """The cells or nodes of a board, which pieces snap to."""
    drop_policy: DropPolicy = {}
    """How the first, second and later pieces land, for each kind or component. The last row repeats."""
    order: Order = "append"
    """Where a piece that arrives goes among those that are there."""
    rotate: Rotate = "follow"
    """Whether a piece lines up with the space while it is here, is turned permanently, or is left alone."""
    rotation_step: RotationStep | None = None
    """Pieces here turn by this many degrees at a time, and land at a multiple of it. It comes before their own."""
    face_on_enter: FaceOnEnter = "auto"
    """Which side of a new piece is up. Automatic is down in a bag or a draw space, and up in a hidden one."""
    capacity: Count | None = None
    """The most pieces that it takes."""
    capacity_mode: Literal["enforced", "advisory"] = "enforced"
    """Whether it refuses pieces past its capacity, or takes them and shows that it is over."""
    accepts: Accepts = Accepts()
    """Which pieces it takes."""
    carry_on_top: bool = False
    """Dragging a card takes every piece above it too, as in a solitaire column."""
    flip_new_top: bool = False
    """When the top card leaves, the new top card turns face up."""
    refill_from: Annotated[str, Refers("space", "value")] | None = None
    """The space that is shuffled in when a draw or a deal runs this one out. Each seat's uses that seat's."""
    show_total: _Total = False
    """Shows each viewer the sum of what they see here: `dice`, `counters`, both with true, or a field of the cards."""
    view: _View = "public"
    """Who sees the faces of its pieces. A list of seats also lets in its owner. Other hidden views need one."""
    access: Access | None = None
    """Who may reach in. Without it, a hidden space's owner or else its viewers; in others, as around it."""
    others_see: OthersSee = "everything"
    """What is shown to someone who may not reach in."""
    peek: bool | None = None
    """Whether players may peek at a face-down card here. Without it, only the owner may, if the space has one."""
    search: bool | None = None
    """Whether players may search a pile here. Without it, only the owner may, if the space has one."""
    visible: bool = True
    """Whether its outline and label are drawn. Its rules hold either way."""
    color: Colour | None = None
    """The colour that it is drawn in."""
    draw_over: bool = False
    """Draws it above its pieces. Clicks still reach them."""
    fill_opacity: Annotated[float, Field(ge=0, le=1), NUMERIC] = 0.15
    """How solid it is when drawn above its pieces, from 0 to 1."""
    triggers: Triggers = ()
    """What runs a sequence when something happens here."""
    spaces: dict[SpaceKey, "SpaceSettings"] = {}
    """Spaces that lie completely inside this one, and move and turn with it."""
    variants: dict[Annotated[str, Refers("variant", "value")], Annotated[dict[str, object], Overrides()]] = {}
    """Other values for any of these settings, by variant. Each replaces the usual one whole; null is the default."""

    @model_validator(mode="before")
    @classmethod
    def _with_what_goes_without_saying(cls, settings: object) -> object:
        if not isinstance(settings, dict):
            return settings
        implied = {"points": ("shape", "polygon"), "grid": ("arrangement", "board")}
        return dict(meaning for key, meaning in implied.items() if settings.get(key)) | settings

    @model_validator(mode="after")
    def _sized_by_its_grid(self) -> Self:
        grid = self.grid
        if not grid or grid.open or grid.art or self.has_measures or any(grid.faults()):
            return self
        return self.model_copy(update={"size": grid.size()})

    @property
    def has_measures(self) -> bool:
        return "size" in self.model_fields_set or self.shape in ("point", "polygon")

    @property
    def pose(self) -> Pose:
        """From whatever it is declared in."""
        x, y = self.at or (0, 0)
        return Pose(x, y, self.rotation)

    @property
    def outline(self) -> Outline:
        if self.shape == "polygon":
            return polygon(self.points)
        return Outline(self.shape, (2 * self.reach, 2 * self.reach) if self.shape == "point" else self.size)


class FaceSpaces(Model):
    """The spaces that each piece of a component starts with. Their `at` is from the piece's centre."""

    front: dict[SpaceKey, SpaceSettings] = {}
    """The spaces on each piece's front."""
    back: dict[SpaceKey, SpaceSettings] = {}
    """The spaces on each piece's back."""

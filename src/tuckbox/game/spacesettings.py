"""A space, as `game.yaml` declares it and as the host adds one at the table."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from tuckbox.game.boardsettings import DropPolicy, GridSettings
from tuckbox.game.model import (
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
    SeatNumber,
    Size,
    described_as,
    hex_colour,
)
from tuckbox.game.steps import Triggers
from tuckbox.geometry.arrangement import Align, Arrangement
from tuckbox.geometry.outline import Outline, Shape, polygon
from tuckbox.geometry.pose import Pose

MAX_SPACES = 2_000
"""On the table itself, counting each seat's copies."""
MAX_SPACES_ON_A_FACE = 512

Role = Literal["draw", "hand", "discard", "play", "supply", "generic"]
SpaceView = Literal["public", "owner", "othersOnly"]
OthersSee = Literal["everything", "count", "nothing"]
Order = Literal["append", "prepend", "asInserted"]
Rotate = Literal["follow", "keep", "fit"]
FaceOnEnter = Literal["auto", "up", "down", "keep"]
Access = Annotated[
    Literal["all", "owner", "neighbours", "inherit"] | tuple[SeatNumber, ...],
    described_as(f"all, owner, neighbours, inherit, or a list of seats from 1 to {MAX_SEATS}"),
]
Several = Annotated[int, Field(ge=1, le=100), NUMERIC]


class Accepts(Model):
    kinds: tuple[str, ...] = ()
    required_tags: tuple[str, ...] = ()
    blocked_tags: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()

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
    columns: Several = 1
    gap: Annotated[Coordinate, Field(ge=2)] = 4


class SpaceSettings(Model):
    label: str | None = None
    at: Point | None = None
    shape: Shape = "rectangle"
    size: Size = (70, 95)
    points: Annotated[tuple[Point, ...], Field(max_length=500)] = ()
    """A polygon's, from `at`."""
    reach: Length = 20
    """A point's."""
    rotation: Angle = 0
    layout: Layout | None = None
    scope: Literal["shared", "perSeat"] = "shared"
    owner: SeatNumber | None = None
    role: Role = "generic"
    tags: tuple[str, ...] = ()
    arrangement: Arrangement = "free"
    gap: Coordinate = 4
    align: Align = "centre"
    columns: Several | None = None
    grid: GridSettings | None = None
    drop_policy: DropPolicy = {}
    order: Order = "append"
    rotate: Rotate = "follow"
    face_on_enter: FaceOnEnter = "auto"
    capacity: Count | None = None
    capacity_mode: Literal["enforced", "advisory"] = "enforced"
    accepts: Accepts = Accepts()
    carry_on_top: bool = False
    flip_new_top: bool = False
    view: SpaceView = "public"
    access: Access | None = None
    others_see: OthersSee = "everything"
    peek: bool = True
    search: bool = True
    visible: bool = True
    color: Colour | None = None
    draw_over: bool = False
    fill_opacity: Annotated[float, Field(ge=0, le=1), NUMERIC] = 0.15
    triggers: Triggers = ()
    spaces: dict[str, "SpaceSettings"] = {}
    variants: dict[str, dict[str, object]] = {}
    """Other values for any of these keys. They are checked once they are written over the rest."""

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
        if not grid or grid.open or self.has_measures or any(grid.faults()):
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

    front: dict[str, SpaceSettings] = {}
    back: dict[str, SpaceSettings] = {}

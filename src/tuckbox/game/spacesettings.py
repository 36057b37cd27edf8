"""A space, as `game.yaml` declares it and as the host adds one at the table."""

from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator, model_validator

from tuckbox.game.model import (
    MAX_SEATS,
    NUMERIC,
    Angle,
    Colour,
    Coordinate,
    Count,
    Length,
    Model,
    Point,
    SeatNumber,
    Size,
    described_as,
    hex_colour,
)
from tuckbox.geometry.arrangement import Align, Arrangement
from tuckbox.geometry.outline import Outline, Shape, polygon
from tuckbox.geometry.pose import Pose

MAX_SPACES = 2_000
"""On the table itself, counting each seat's copies."""
MAX_SPACES_ON_A_FACE = 512

Kind = Literal[
    "card", "tile", "token", "die", "counter", "timer", "button", "sheet", "book", "pile", "bag", "bowl", "sleeve"
]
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
    spaces: dict[str, "SpaceSettings"] = {}

    @model_validator(mode="before")
    @classmethod
    def _points_make_a_polygon(cls, settings: object) -> object:
        return {"shape": "polygon", **settings} if isinstance(settings, dict) and settings.get("points") else settings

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

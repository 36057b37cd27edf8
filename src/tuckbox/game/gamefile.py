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
    Length,
    Model,
    Name,
    Point,
    SeatNumber,
    Size,
)
from tuckbox.game.spacesettings import SpaceSettings
from tuckbox.game.steps import SetupStep, Step

PLAYER_AREA = "area"
MAX_VARIANTS = 50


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
    description: Annotated[str, Field(max_length=MAX_WRITING)] = ""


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
    variants: Annotated[dict[str, Variant], Field(max_length=MAX_VARIANTS)] = {}
    setup: tuple[SetupStep, ...] = ()
    sequences: dict[str, tuple[Step, ...]] = {}

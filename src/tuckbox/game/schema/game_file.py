"""Declares the top-level models of `game.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from tuckbox.game.schema.kinds import Component
from tuckbox.game.schema.model import (
    MAX_SEATS,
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
from tuckbox.game.schema.name_marks import Declares
from tuckbox.game.schema.space_settings import SpaceKey, SpaceSettings
from tuckbox.game.schema.steps import SetupStep, Step, Triggers

PLAYER_AREA = "area"
MAX_VARIANTS = 50
MAX_QUESTIONS = 12
SCALE = range(1, 6)

AnswerKind = Literal["scale", "yesNo", "text"]


class Players(Model):
    min: SeatNumber = 1
    """The fewest players."""
    max: SeatNumber = 8
    """The most players. A table starts with 4 seats, or the nearest number allowed."""
    teams: SeatNumber = 2
    """How many teams the seats make, for steps that pick by team. Seats join them in turn, round the table."""

    @property
    def usual(self) -> int:
        """The seats that a table gets when nobody says how many."""
        return min(max(4, self.min), self.max)


Seating = Literal["round", "sides", "upright"]


class MovedSeat(Model):
    seat: SeatNumber
    """The seat that sits somewhere else."""
    players: SeatNumber | None = None
    """Only with this number of players. Without it, with any."""
    at: Point = (0, 0)
    """The middle of its spaces, in millimetres from the table's centre. It sits at the nearest side."""


class TableSettings(Model):
    size: Size = (1200, 800)
    """The table's width and height, in millimetres."""
    grid: Length | None = None
    """The step that dropped pieces snap to, in millimetres. Without it, they lie where they are dropped."""
    felt: Colour = "#2e6152"
    """The colour of the table."""
    player_areas: bool = False
    """Gives each seat a space of its own, called `area`."""
    seating: Seating = "round"
    """Whether the seats' spaces are turned round a circle, square to the sides, or not turned at all."""
    seats: Annotated[tuple[MovedSeat, ...], Field(max_length=MAX_SEATS * MAX_SEATS)] = ()
    """Seats that are not where `sides` or `upright` would put them."""
    art: str | None = None
    """A picture that covers the table."""


class Variant(Model):
    name: str | None = None
    """What players see when they choose a variant."""
    description: Annotated[str, Field(max_length=MAX_WRITING)] = ""
    """How it differs, for the players who are choosing."""


class Annotation(Model):
    """Exactly one of `text` and `points`."""

    text: Annotated[str, Field(max_length=MAX_WRITING)] | None = None
    """Words on the felt. An annotation is either words or a line."""
    points: Annotated[tuple[Point, ...], Field(max_length=MAX_STROKE)] = ()
    """The points that a line runs through, from the annotation's position."""
    at: Point = (0, 0)
    """Where it lies, in millimetres from the table's centre, with y downwards."""
    rotation: Angle = 0
    """How far it is turned, in degrees clockwise."""
    size: Annotated[float, Field(ge=0.1, le=200), NUMERIC] | None = None
    """The height of the letters, or the width of the line, in millimetres."""
    color: Colour = "#ffffff"
    """The colour of the words or the line."""


class SurveyQuestion(Model):
    question: Annotated[str, Field(min_length=1, max_length=200)]
    """What each player is asked."""
    answer: AnswerKind = "scale"
    """A rating from 1 to 5, yes or no, or some words."""


class GameFile(Model):
    format: Literal[1]
    """The version of the file's format."""
    name: Name
    """The game's title."""
    players: Players = Players()
    """How many can play."""
    table: TableSettings = TableSettings()
    """The table itself."""
    components: dict[Annotated[str, Declares("component")], Component] = {}
    """What is in the box, each by name. Setup puts their pieces on the table."""
    spaces: dict[SpaceKey, SpaceSettings] = {}
    """The places where pieces go, each by name. No two spaces in a game share a name."""
    annotations: tuple[Annotation, ...] = ()
    """Words and lines on the felt, under the pieces."""
    variants: Annotated[dict[Annotated[str, Declares("variant")], Variant], Field(max_length=MAX_VARIANTS)] = {}
    """Other ways to play, each by name. Spaces and steps can differ in one."""
    setup: tuple[SetupStep, ...] = ()
    """The steps that set the table, in order."""
    sequences: dict[Annotated[str, Declares("sequence")], tuple[Step, ...]] = {}
    """Lists of steps that a trigger can run, each by name."""
    triggers: Triggers = ()
    """What runs a sequence when a turn starts."""
    survey: Annotated[tuple[SurveyQuestion, ...], Field(max_length=MAX_QUESTIONS)] = ()
    """What players are asked when a game ends. Their answers go in the report."""

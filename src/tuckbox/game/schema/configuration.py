"""Declares the models of a configuration: a saved table that new tables can start from."""

from typing import Annotated, Literal

from pydantic import Field

from tuckbox.game.schema.game_file import TableSettings
from tuckbox.game.schema.model import (
    MAX_INK,
    MAX_NUMBER,
    MAX_PIECES,
    MAX_SEATS,
    MAX_STROKE,
    MAX_WRITING,
    NUMERIC,
    Angle,
    Colour,
    Model,
    Name,
    SeatNumber,
    described_as,
)
from tuckbox.game.schema.name_marks import ComponentName, Refers, StateName, VariantName
from tuckbox.game.schema.space_settings import MAX_SPACES_ON_A_FACE, SpaceSettings

MAX_NAME = 60

_Far = Annotated[float, Field(ge=-2_000_000, le=2_000_000), NUMERIC]
_Point = Annotated[tuple[_Far, _Far], described_as("[x, y], two numbers")]
_Ordinal = Annotated[int, Field(ge=1, le=MAX_NUMBER), NUMERIC]
_ValueKey = Annotated[str, Refers("counter", "value", otherwise="field")]
_Text = Annotated[str, Field(max_length=MAX_WRITING)]


class Attached(Model):
    to: _Ordinal
    """The `id` of the card that carries it."""
    slot: _Ordinal = 1
    rule: _Ordinal = 1


class SavedHome(Model):
    """Where setup put a piece: on the table, unless it names a space, a piece or the box."""

    space: Annotated[Name, Refers("space", "nothing")] | None = None
    seat: SeatNumber | None = None
    piece: _Ordinal | None = None
    """The `id` of the piece that held it, or that has the space on its face."""
    in_box: bool = False
    at: _Point = (0, 0)
    spot: Annotated[str, Refers("node", "nothing")] = ""
    face_up: bool = False
    rotation: Angle = 0
    piled: bool = False


class SavedInk(Model):
    points: Annotated[tuple[_Point, ...], Field(min_length=2, max_length=MAX_STROKE)]
    size: Annotated[float, Field(ge=0.1, le=200), NUMERIC]
    color: Colour


class SavedPiece(Model):
    """Without a component it is a pile."""

    component: ComponentName | None = None
    card: Annotated[str, Refers("card")] = ""
    count: Annotated[int, Field(ge=1, le=MAX_PIECES), NUMERIC] = 1
    id: _Ordinal | None = None
    """Only so that other pieces can name it."""
    at: _Point | None = None
    layer: _Ordinal | None = None
    """What is drawn over what, from one space to another. The default is just over the piece before it."""
    spot: Annotated[str, Refers("node", "nothing")] = ""
    offset: _Point | None = None
    rotation: Angle = 0
    turn: Angle = 0
    """From a space that it follows."""
    face_up: bool = False
    plain_back: bool = False
    """It shows its set's back, and not one of its own, until it is turned up."""
    exhausted: bool = False
    locked: bool = False
    flip_new_top: bool = False
    state: Annotated[StateName | _Ordinal | None, described_as("a state's name, or its number from 1")] = None
    owner: SeatNumber | None = None
    whose: SeatNumber | None = None
    home: SavedHome | None = None
    values: dict[_ValueKey, Annotated[int | float | _Text, described_as("a number or some text")]] = {}
    """A card's counters and live values."""
    value: Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), NUMERIC] | None = None
    """A counter's."""
    seconds: Annotated[int, Field(ge=0, le=100 * 3600), NUMERIC] | None = None
    elapsed: Annotated[float, Field(ge=0, le=MAX_NUMBER), NUMERIC] = 0
    writing: dict[Annotated[str, Refers("box", "value")], _Text] = {}
    points: Annotated[tuple[_Point, ...], Field(max_length=MAX_STROKE)] = ()
    size: Annotated[float, Field(ge=0.1, le=200), NUMERIC] | None = None
    color: Colour | None = None
    """These three are an annotation's."""
    ink: Annotated[tuple[SavedInk, ...], Field(max_length=MAX_INK)] = ()
    on: tuple[_Ordinal, ...] = ()
    attached: Attached | None = None
    holds: tuple["SavedPiece", ...] = ()
    front: Annotated[tuple["SavedSpace", ...], Field(max_length=MAX_SPACES_ON_A_FACE)] = ()
    back: Annotated[tuple["SavedSpace", ...], Field(max_length=MAX_SPACES_ON_A_FACE)] = ()

    @property
    def within(self) -> list["SavedPiece"]:
        """What it holds, and what is in the spaces on it."""
        return [*self.holds, *(piece for space in (*self.front, *self.back) for piece in space.pieces)]

    @property
    def total(self) -> int:
        return self.count * (bool(self.component) + sum(piece.total for piece in self.within))


class SavedSpace(Model):
    name: Annotated[Name, Refers("space", "nothing")]
    seat: SeatNumber | None = None
    """Whose copy it is, if each seat has one."""
    player_area: bool = False
    settings: SpaceSettings
    """`at` is a point of the table, however deep the space lies; on a face it is from the piece's centre."""
    pieces: tuple[SavedPiece, ...] = ()
    spaces: tuple["SavedSpace", ...] = ()


class SavedSeat(Model):
    """Each is [x, y, angle]."""

    frame: tuple[_Far, _Far, Angle]
    """Carries what is laid out for the first seat to this one."""
    edge: tuple[_Far, _Far, Angle]


class Configuration(Model):
    """Every list of pieces is from the bottom up."""

    format: Literal[1]
    name: Annotated[Name, Field(max_length=MAX_NAME)]
    players: SeatNumber
    variant: VariantName | None = None
    turn: SeatNumber | None = None
    table: TableSettings = TableSettings()
    seats: Annotated[tuple[SavedSeat, ...], Field(max_length=MAX_SEATS)] = ()
    """Where they are, unless that is round a circle."""
    spaces: tuple[SavedSpace, ...] = ()
    pieces: tuple[SavedPiece, ...] = ()
    box: tuple[SavedPiece, ...] = ()
    trash: tuple[SavedPiece, ...] = ()


SavedPiece.model_rebuild()

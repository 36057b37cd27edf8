"""Declares the options that a caller can give when it puts pieces down."""

from collections.abc import Mapping

from msgspec import Struct

from tuckbox.geometry.pose import Point


class PlacementOptions(Struct, frozen=True):
    at: Mapping[int, Point] = {}
    """By piece, where pieces lie freely, are scattered, or snap to a board. The default is the centre."""
    depth: int | None = None
    """How many pieces there end up above the arrivals. Overrides the landing row and the space's `order`."""
    face_up: bool | None = None
    """Overrides the landing row and the space's `faceOnEnter`."""
    turn: float = 0
    upright: float = 0
    """The angle that a piece from off the table starts at."""
    played: bool = False
    """The player chose these very pieces, so one out of a hidden space keeps the facing that they gave it."""
    angle: float | None = None
    """The angle to be drawn at, where pieces lie freely. A space that is followed does not line these up."""
    pushed: bool = False
    """It slid or rode here, which does not count as being put down on whatever is beneath."""
    keep_rank: bool = False
    carried: bool = False
    """It stays just where its base, or a space that was moved over it, has it. So it takes no landing row."""
    inserted: int | None = None
    """The depth that the drop point stands for, in a space ordered `asInserted`."""
    spots: Mapping[int, str] = {}
    """By piece, on a board. With neither a spot nor a point, a piece takes the first of the emptiest."""
    row: int | None = None
    """The landing row that the player chose, from 0."""
    stays_a_pile: bool = False
    """Setup asked for a pile, so a space that can hold one does not take it apart."""
    own_angle: bool = False
    own_state: bool = False
    own_facing: bool = False
    """The angle, the state or the facing is settled already, so the landing row has no say in it."""


PLAINLY = PlacementOptions()

"""Converts the pieces, spaces and points that a program passes into the ids and numbers of a command."""

from collections.abc import Sequence

from tuckbox.client.session import Session
from tuckbox.client.view import Piece, Space, only_space
from tuckbox.protocol.views import PieceView
from tuckbox.table.model.refusal import Refused

PieceRef = Piece | int
Pieces = PieceRef | Sequence[PieceRef]
SpaceRef = Space | str
Source = SpaceRef | PieceRef
Point = tuple[float, float]


def handle(piece: PieceRef) -> int:
    found = piece.id if isinstance(piece, Piece) else piece
    if type(found) is not int or abs(found) >= 2**63:
        raise _no_such_piece()
    return found


def handles(pieces: Pieces) -> tuple[int, ...]:
    return tuple(map(handle, pieces)) if isinstance(pieces, Sequence) else (handle(pieces),)


def point(where: Point) -> Point:
    if not isinstance(where, Sequence) or isinstance(where, str) or len(where) != 2:
        raise TypeError(f"A point is two numbers, as in (0, 120), and not {where!r}. To name a space, use `send`.")
    return float(where[0]), float(where[1])


def piece_seen(session: Session, piece: PieceRef) -> PieceView:
    session.catch_up()
    if found := session.picture.pieces.get(handle(piece)):
        return found
    raise _no_such_piece()


def source_ids(session: Session, source: Source) -> tuple[int, int]:
    """A space's id and a piece's handle, one of them 0."""
    return (space_id(session, source), 0) if isinstance(source, Space | str) else (0, handle(source))


def space_id(session: Session, space: SpaceRef) -> int:
    found = _known_space(session, space)
    if found is None or session.picture.spaces[found].on:
        # Spaces may have come or gone, and in-process the first frame may still be unread.
        session.catch_up()
        found = _known_space(session, space)
    if found is None:
        raise Refused("not_allowed", f"You do not have exactly one space named {getattr(space, 'name', space)!r}.")
    return found


def _known_space(session: Session, space: SpaceRef) -> int | None:
    picture = session.picture
    name, seat, on = (space, None, None) if isinstance(space, str) else (space.name, space.seat, space.on)
    named = [each for each in picture.spaces.values() if each.name == name]
    found = only_space([(each.seat, each.on, each.per_seat) for each in named], picture.seat, seat, on)
    return None if found is None else named[found].id


def _no_such_piece() -> Refused:
    return Refused("unknown_piece", "That piece is no longer there.")

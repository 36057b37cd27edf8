"""Works out where pieces and spaces are drawn, and keeps pieces on the table."""

from collections.abc import Sequence
from itertools import repeat

from tuckbox.game.schema.set_parts import Form
from tuckbox.geometry.arrangement import SPREAD, slots
from tuckbox.geometry.footprints import rim_of
from tuckbox.geometry.outline import Outline, Shape
from tuckbox.geometry.pose import Point, Pose, Size, reach, turned
from tuckbox.geometry.units import tidy
from tuckbox.table.model.access import sees_face
from tuckbox.table.model.records import Piece, PieceOrigin, Space
from tuckbox.table.model.state import TableState

EXHAUSTED_TURN = 90

_SHAPES: dict[str, Shape] = {"disc": "ellipse", "pawn": "ellipse", "ring": "ellipse", "hexagon": "hexagon"}


def outline_of(state: TableState, piece: Piece, seat: int = 0) -> Outline:
    """A landscape card has its set's outline for whoever cannot see its face. A pile has its top card's.

    Positions are worked out from the outline that the public sees, or they would give a hidden card's shape away.
    """
    top = state.uppermost(piece) if piece.kind == "pile" else piece
    is_withheld = not seat and state.is_withheld and state.is_withheld(top.id)
    is_seen = sees_face(top, state.veil(top.place), seat) and not is_withheld
    key = (top.component, top.card if is_seen else "", top.state, is_seen)
    outline = state.outlines.get(key)
    if outline is None:
        piece_set = state.definition.sets[top.component]
        size = piece_set.size_of(*key[1:3])
        rim = rim_of(piece_set.footprint, size, not is_seen) if piece_set.footprint else ()
        outline = state.outlines[key] = Outline("polygon" if rim else shape_of(piece_set.form), size, rim)
    return outline


def shape_of(form: Form) -> Shape:
    return _SHAPES.get(form, "rectangle")


def own_angle(state: TableState, piece: Piece) -> float:
    """The angle that a piece would be drawn at on the open table. A pile's top card takes the pile's."""
    return state.outermost(piece).rotation + EXHAUSTED_TURN * piece.exhausted


def frame_of(state: TableState, space: Space) -> Pose:
    """A space's pose on the table."""
    bearer = space.bearer
    return pose_of(state, state.pieces[bearer]).to_table(space.pose) if bearer else space.pose


def centre_of(state: TableState, space: Space) -> Pose:
    """What its pieces are arranged about."""
    return frame_of(state, space).to_table(Pose(*space.heart))


def pose_of(state: TableState, piece: Piece) -> Pose:
    """As drawn. For a piece off the table, its seat's place or where it last lay."""
    piece = state.outermost(piece)
    space = state.spaces.get(piece.place)
    if space is None:
        return Pose(piece.x, piece.y, piece.rotation + EXHAUSTED_TURN * piece.exhausted)
    members = state.members(space.id) if space.on_table and space.arrangement in SPREAD else [piece]
    return poses_in(state, space, members, frame_of(state, space))[[each.id for each in members].index(piece.id)]


def origin_in(piece: Piece, frame: Pose) -> PieceOrigin:
    """`frame` is that of the space that it lies in."""
    x, y, _ = frame.to_local(Pose(piece.x, piece.y))
    return PieceOrigin(piece.place, piece.z, (tidy(x), tidy(y)), piece.spot, piece.face_up, piece.link)


def poses_in(state: TableState, space: Space, members: Sequence[Piece], frame: Pose) -> list[Pose]:
    """Where one piece's slot depends on the others, `members` must be all of them."""
    follows = space.on_table and space.rotate == "follow"
    angles = [(frame.rotation + p.turn if follows else p.rotation) + EXHAUSTED_TURN * p.exhausted for p in members]
    if space.keeps_positions:
        poses = [Pose(piece.x, piece.y, angle) for piece, angle in zip(members, angles, strict=True)]
        return _with_offsets(poses, members, frame) if space.landing else poses
    if not space.on_table:
        return [Pose(frame.x, frame.y, angle) for angle in angles]
    centre = frame.to_table(Pose(*space.heart))
    placed = slots(space.pattern, [outline_of(state, piece).size for piece in members])
    poses = [
        Pose(*centre.to_table(slot)[:2], angle + slot.rotation) for slot, angle in zip(placed, angles, strict=True)
    ]
    return _with_offsets(poses, members, frame)


def nudged(pose: Pose, offset: Point | None, frame: Pose) -> Pose:
    dx, dy = turned(*offset, frame.rotation) if offset else (0, 0)
    return Pose(pose.x + dx, pose.y + dy, pose.rotation)


def _with_offsets(poses: Sequence[Pose], members: Sequence[Piece], frame: Pose) -> list[Pose]:
    return [nudged(pose, piece.offset, frame) for pose, piece in zip(poses, members, strict=True)]


def is_on_the_table(table: Size, thing: Piece | Space | Pose) -> bool:
    return abs(thing.x) <= table[0] / 2 and abs(thing.y) <= table[1] / 2


def is_clear_of_the_edge(table: Size, centre: Point, size: Size) -> bool:
    """At any angle."""
    span = size[0] + size[1]
    return 2 * abs(centre[0]) + span <= table[0] and 2 * abs(centre[1]) + span <= table[1]


def onto_the_table(table: Size, poses: Sequence[Pose], sizes: Sequence[Size]) -> list[Point]:
    """A group comes back over the edge together, keeping its shape."""
    across, down = table[0] / 2, table[1] / 2
    centres = [pose[:2] for pose in poses]
    if all(map(is_clear_of_the_edge, repeat(table), centres, sizes)):
        return centres
    reaches = [reach(size, pose.rotation) for pose, size in zip(poses, sizes, strict=True)]
    xs = _within(across, [pose.x for pose in poses], [extent for extent, _ in reaches])
    ys = _within(down, [pose.y for pose in poses], [extent for _, extent in reaches])
    return list(zip(xs, ys, strict=True))


def _within(edge: float, centres: list[float], reaches: list[float]) -> list[float]:
    low = min(centre - extent for centre, extent in zip(centres, reaches, strict=True))
    high = max(centre + extent for centre, extent in zip(centres, reaches, strict=True))
    if high - low > 2 * edge:
        # Too wide to fit: centre it, and keep at least each piece's centre on the table.
        return [min(max(centre - (low + high) / 2, -edge), edge) for centre in centres]
    shift = max(0.0, -edge - low) - max(0.0, high - edge)
    return [centre + shift for centre in centres]

"""Updates the scene from the records, and finds the spaces at a point of it."""

from collections.abc import Callable

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.arrangement import SPREAD
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.poses import EXHAUSTED_TURN, outline_of, pose_of, poses_in
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space, is_piece
from tuckbox.table.model.scene import Part, Placed
from tuckbox.table.model.state import TableState

UNDER_ITS_HOST = 1e-9
"""Far less than two ranks ever differ by, so nothing is drawn between a host and its attachments."""

_READS_TO_LAY_OUT = 5

Moves = dict[int, Placed | None]
"""How each piece that has moved lay before. None is off the table, or covered."""


def survey(state: TableState) -> Moves:
    scene = state.scene
    moves: Moves = {}
    pieces, places = scene.stale_pieces, scene.stale_places
    if scene.all_stale:
        pieces |= {*state.pieces, *scene.placed}
        places |= {*state.table_spaces, *scene.tops}
    scene.stale_pieces, scene.stale_places, scene.all_stale = set(), set(), False
    spread = set()
    for place in places:
        if is_piece(place):
            pieces.add(place)
        elif (space := state.spaces.get(place)) and space.arrangement in SPREAD:
            spread.add(place)
        else:
            pieces.update(covered_or_uncovered(state, scene.tops, place))
    for piece_id in pieces:
        piece = state.pieces.get(piece_id)
        if piece and piece.place == OPEN_TABLE and piece.kind != "annotation":
            _note(state, moves, piece, Pose(piece.x, piece.y, piece.rotation + EXHAUSTED_TURN * piece.exhausted))
        elif piece is None or not _is_on_show(state, piece):
            _note_gone(state, moves, piece_id)
        elif state.spaces[piece.place].arrangement in SPREAD:
            spread.add(piece.place)
        else:
            _note(state, moves, piece, pose_of(state, piece))
    for place in spread:
        space = state.spaces[place]
        if space.on_table and state.in_play(space):
            bearer = state.pieces.get(space.bearer)
            _note_members(state, moves, space, pose_of(state, bearer).to_table(space.pose) if bearer else space.pose)
    return moves


def spaces_covering(state: TableState, x: float, y: float, counts: Callable[[Placed], bool]) -> list[Space]:
    """Innermost first: those on the faces of the pieces that count, from the highest down, then the table's own."""
    on_faces = []
    for bearer in state.scene.covering(x, y, "bearer") if state.face_spaces else ():
        if counts(bearer):
            local = bearer.pose.to_local(Pose(x, y))
            there = (space for space in state.spaces_on(bearer.id) if space.outline.covers(space.pose, *local[:2]))
            on_faces += sorted(filter(state.in_play, there), key=lambda space: _turn_on_a_face(space, local))
    return on_faces + state.table_spaces_covering(x, y)


def _turn_on_a_face(space: Space, point: Pose) -> tuple[int, float]:
    """The nearest first, but a track after the spaces that it goes round."""
    return round(space.outline.area) if space.is_a_track else 0, (space.x - point.x) ** 2 + (space.y - point.y) ** 2


def layer(state: TableState, piece: Piece) -> tuple[float, ...]:
    if piece.link and (host := state.pieces.get(piece.link.host)) and not host.link:
        *outer, own = layer(state, host)
        return (*outer, own - piece.link.slot * UNDER_ITS_HOST)
    space = state.spaces.get(piece.place)
    return (*layer(state, state.pieces[space.bearer]), piece.z) if space and space.bearer else (piece.z,)


def covered_or_uncovered(state: TableState, tops: dict[int, int], place: int) -> list[int]:
    """The pieces of a place that may have come into view or gone out of it. Brings `tops` up to date."""
    then = [tops.pop(place)] if place in tops else []
    now = [top.id] if state.shows_only_top(place) and (top := state.top(place)) else []
    if now:
        tops[place] = now[0]
    return then + now if len(then) == len(now) else then + [piece.id for piece in state.from_top(place)]


def _is_on_show(state: TableState, piece: Piece) -> bool:
    space = state.spaces.get(piece.place)
    if space is None or not space.on_table or space.arrangement == "bag" or not state.in_play(space):
        return False
    return not state.shows_only_top(space.id) or state.top(space.id) is piece


def _note(state: TableState, moves: Moves, piece: Piece, pose: Pose) -> None:
    bears = piece.id in state.face_spaces
    outline = outline_of(state, piece)
    part: Part = "bearer" if bears else "holder" if takes_pieces_in(state, piece) else "plain"
    new = Placed(piece.id, pose, outline, layer(state, piece), state.veil(piece.place), part)
    old = state.scene.placed.get(piece.id)
    if old != new:
        moves.setdefault(piece.id, old)
        state.scene.swap(old, new)
        if piece.id in state.attached and not piece.link:
            state.scene.moved_hosts.add(piece.id)
            for card in state.attached_to(piece.id):
                if card.id in state.scene.placed and (card.place == OPEN_TABLE or _is_on_show(state, card)):
                    _note(state, moves, card, pose_of(state, card))
    if bears:
        for space in filter(state.in_play, state.spaces_on(piece.id)):
            _note_members(state, moves, space, pose.to_table(space.pose))


def _note_members(state: TableState, moves: Moves, space: Space, frame: Pose) -> None:
    if state.shows_only_top(space.id):
        members = [top] if (top := state.top(space.id)) else []
    else:
        members = [] if space.arrangement == "bag" else state.members(space.id)
    state.count_reads(_READS_TO_LAY_OUT * len(members))
    for piece, pose in zip(members, poses_in(state, space, members, frame), strict=True):
        _note(state, moves, piece, pose)


def _note_gone(state: TableState, moves: Moves, piece: int) -> None:
    if old := state.scene.placed.get(piece):
        moves.setdefault(piece, old)
        state.scene.swap(old, None)
        if piece in state.attached:
            state.scene.moved_hosts.add(piece)


def takes_pieces_in(state: TableState, piece: Piece) -> bool:
    if piece.kind == "token":
        return state.definition.sets[piece.component].form == "pawn"
    return KINDS[piece.kind].dispenses or KINDS[piece.kind].has_layers

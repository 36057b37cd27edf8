"""Lays a table out from a saved configuration."""

from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.game.checks.configurations import writable
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.configuration import Configuration, SavedHome, SavedPiece, SavedSpace
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.game.schema.space_settings import MAX_SPACES_ON_A_FACE
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.square_seating import SeatPlace
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.actions.new_pieces import annotation_details
from tuckbox.table.actions.settle import settle
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of, is_on_the_table
from tuckbox.table.model.records import (
    BOX,
    OPEN_TABLE,
    TRASH,
    TURN,
    Details,
    Home,
    InkLine,
    Link,
    Piece,
    Space,
    Turn,
    face_space_id,
    is_piece,
)
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.spilling import lift_out
from tuckbox.table.placement.targets import keeps, land_at
from tuckbox.table.spaces.nesting import nest
from tuckbox.table.spaces.on_faces import require_clear_on_face
from tuckbox.table.spaces.rearrange import lies_properly
from tuckbox.table.spaces.seating import with_tabletop
from tuckbox.table.spaces.seats import SpaceIds, reseat


def restore(draft: Draft, saved: Configuration, known: SpaceIds) -> None:
    """On an empty table. More seats than were saved come as they would in play."""
    state, seats = draft.state, draft.state.settings.seats
    draft.unrestricted = draft.restoring = True
    table = with_tabletop(replace(state.settings, seats=saved.players), saved.table)
    places = tuple(SeatPlace(Pose(*each.frame), Pose(*each.edge)) for each in saved.seats)
    draft.put(replace(table, seating=table.seating and replace(table.seating, places=places)))
    draft.put(Turn(TURN, 0, saved.turn or 0))
    _Restorer(draft, known).lay_out(saved)
    settle(draft)
    draft.next_stage()
    draft.restoring = False
    if seats != saved.players:
        lost = [each for each in state.table_spaces.values() if each.per_seat and each.owner > seats]
        for space in (inner for each in lost for inner in state.with_inner(each)):
            _put_in_the_box(draft, space)
        settle(draft)
        reseat(draft, seats)
        settle(draft)
        draft.next_stage()


def _put_in_the_box(draft: Draft, space: Space) -> None:
    """No one is there to play with a missing seat's pieces. What lies on its mats goes with them."""
    state = draft.state
    for member in state.members(space.id):
        for inner in state.spaces_on(member.id):
            _put_in_the_box(draft, inner)
    for each in lift_out(draft, space, frame_of(state, space)):
        put_down(draft, [each.piece], BOX)


class _Restorer:
    def __init__(self, draft: Draft, known: SpaceIds) -> None:
        self._draft, self._state, self._known = draft, draft.state, known
        self._contents: list[tuple[int, Sequence[SavedPiece]]] = []
        self._made: list[tuple[int, SavedPiece]] = []

    def lay_out(self, saved: Configuration) -> None:
        draft, state = self._draft, self._state
        self._spaces(saved.spaces, 0)
        nest(draft, set(state.table_spaces), by_hand=False)
        for place, pieces in [*self._contents, (OPEN_TABLE, saved.pieces), (BOX, saved.box), (TRASH, saved.trash)]:
            self._pieces(pieces, place)
        ids = {entry.id: key for key, entry in self._made if entry.id}
        for key, entry in self._made:
            attached = entry.attached if entry.attached and entry.attached.to in ids else None
            link = attached and Link(ids[attached.to], attached.slot, attached.rule - 1)
            if on := tuple(sorted({ids[base] for base in entry.on if base in ids} - {key})):
                draft.update(state.pieces[key], on=on)
            if link and link.host != key:
                draft.update(state.pieces[key], link=link)
            if entry.home:
                draft.update(state.pieces[key], home=self._home(entry.home, ids.get(entry.home.piece or 0, 0)))
        for key, entry in self._made:
            if key in state.pieces:
                self._fix(state.pieces[key], entry)

    def _home(self, saved: SavedHome, piece: int) -> Home | None:
        state, place = self._state, BOX if saved.in_box else piece
        if saved.space:
            spaces = state.spaces_on(piece) if piece else state.table_spaces.values()
            named = [s.id for s in spaces if s.name == saved.space and (not s.per_seat or s.owner == saved.seat)]
            if not named:
                return None
            place = named[0]
        return Home(place, saved.at, saved.spot, saved.face_up, saved.rotation, saved.piled)

    def _spaces(self, spaces: Sequence[SavedSpace], parent: int) -> None:
        state = self._state
        for saved in spaces:
            seat, settings = saved.seat or 0, saved.settings
            pose = settings.pose if settings.at else state.settings.seat_edge(seat)
            key = self._known.get((saved.name, seat), state.last_space + 1)
            space = space_from(key, saved.name, settings, pose, seat, parent if settings.at else 0)
            self._draft.put(replace(space, player_area=saved.player_area))
            self._contents.append((key, saved.pieces))
            self._spaces(saved.spaces, key)

    def _pieces(self, pieces: Sequence[SavedPiece], place: int) -> None:
        z = 0
        for saved in pieces:
            for _ in range(saved.count):
                z = max(z + 1, saved.layer or 0)
                self._piece(saved, place, z)

    def _piece(self, saved: SavedPiece, place: int, z: int) -> None:
        draft, state = self._draft, self._state
        x, y = (0, 0) if is_piece(place) or saved.at is None else map(tidy, saved.at)
        model = Piece(
            0, 0, "pile", "", saved.card, place, z, x, y, tidy_angle(saved.rotation), tidy_angle(saved.turn),
            saved.face_up, saved.exhausted, saved.locked, saved.flip_new_top, spot=saved.spot,
            offset=saved.offset and (tidy(saved.offset[0]), tidy(saved.offset[1])),
            marks=tuple(sorted(saved.values.items())), keeper=saved.owner or 0, plain_back=saved.plain_back,
            whose=saved.whose or 0,
        )  # fmt: skip
        if not isinstance(state.records.get(place), Space):
            model = replace(model, spot="", offset=None)
        if saved.component:
            pieces = state.definition.sets[saved.component]
            names, wanted = [each.name for each in pieces.states], saved.state or 1
            model = replace(
                model, kind=pieces.kind, component=pieces.name, details=_details(saved, pieces),
                state=names.index(wanted) if isinstance(wanted, str) else wanted - 1,
                face_up=saved.face_up or not pieces.two_sided,
            )  # fmt: skip
        piece = draft.create(model)
        self._made.append((piece.id, saved))
        self._pieces(saved.holds, piece.id)
        for first, face in ((0, saved.front), (MAX_SPACES_ON_A_FACE, saved.back)):
            if len(state.spaces) + len(face) > MAX_PIECES:
                raise Refused("full", f"A table holds at most {MAX_PIECES:,} spaces, counting those on pieces.")
            for slot, each in enumerate(face, first):
                space = space_from(face_space_id(piece.id, slot), each.name, each.settings, each.settings.pose)
                draft.put(space)
                require_clear_on_face(draft, [space])
                self._pieces(each.pieces, space.id)

    def _fix(self, piece: Piece, saved: SavedPiece) -> None:
        """A piece that was written by hand, or whose game has changed, may not suit its place. It is put down again."""
        draft, state = self._draft, self._state
        space, plainly = state.spaces.get(piece.place), PlacementOptions(own_state=True, own_facing=True, depth=0)
        if piece.place == OPEN_TABLE and not is_on_the_table(state.settings.size, piece):
            land_at(draft, piece, (piece.x, piece.y), plainly)
        elif space and state.in_play(space):
            outside = space.keeps_positions and not keeps(draft, space, (piece.x, piece.y))
            if outside or not lies_properly(state, space, piece) or (space.board and not piece.offset):
                spots = {piece.id: saved.spot} if space.board and saved.spot else {}
                put_down(draft, [piece], space.id, replace(plainly, spots=spots))
        if space and space.limit is not None:
            draft.disturbed.add(space.id)


def _details(saved: SavedPiece, pieces: PieceSet) -> Details | None:
    writing = tuple(saved.writing.get(field, "") for field in writable(pieces)) if saved.writing else ()
    if KINDS[pieces.kind].counts:
        value = pieces.counting.start if saved.value is None else saved.value
        return Details(value=min(max(value, pieces.counting.least), pieces.counting.most))
    if KINDS[pieces.kind].keeps_time:
        seconds = pieces.seconds if saved.seconds is None else saved.seconds
        return Details(elapsed=round(saved.elapsed * 1000), seconds=seconds)
    if pieces.kind == "annotation":
        return annotation_details(saved.writing.get("text", ""), saved.points, saved.size, saved.color or "#ffffff")
    lines = saved.ink if KINDS[pieces.kind].is_printed else ()
    ink = tuple(InkLine(number, each.points, each.size, each.color) for number, each in enumerate(lines, 1))
    return Details(writing=writing, ink=ink) if writing or ink else None

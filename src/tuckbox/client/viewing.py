"""Builds a `View` from a client's picture of the table, and works out where each piece is drawn."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from tuckbox.client.describing import describe
from tuckbox.client.picture import TablePicture
from tuckbox.client.view import Look, Piece, Question, Space, View
from tuckbox.geometry.arrangement import Pattern, slots
from tuckbox.geometry.grids import Grid
from tuckbox.geometry.pose import Pose, Size
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.protocol.views import BoardView, PieceView, SpaceOutline
from tuckbox.table.model.poses import EXHAUSTED_TURN, nudged
from tuckbox.table.model.records import BOX, OPEN_TABLE, TRASH

SizeOf = Callable[[PieceView], Size]


def view_of(picture: TablePicture, size_of: SizeOf | None = None) -> View:
    """Given `size_of`, the picture has every piece, faces and all, and those inside others are listed too."""
    layout = _Layout(picture, size_of)
    on_table = [space for _, space in sorted(picture.spaces.items()) if not space.on]
    layered = [((False, piece.z, OPEN_TABLE), listed) for piece, listed in layout.lay_out(OPEN_TABLE)]
    for space in on_table:
        layered += [((not space.on_table, piece.z, space.id), listed) for piece, listed in layout.lay_out(space.id)]
    pieces = [piece for _, listed in sorted(layered, key=lambda entry: entry[0]) for piece in listed]
    pieces = _with_attachments_under_their_hosts(picture, pieces)
    layout.lay_out(TRASH)
    layout.lay_out(BOX)
    asked = [
        Question(id=key, text=each.text, options=list(each.options), anonymous=each.anonymous, waiting=each.waiting)
        for key, each in sorted(picture.questions.items())
    ]
    return View(
        pieces=[piece for piece in pieces if piece.kind != "annotation"],
        annotations=[piece for piece in pieces if piece.kind == "annotation"],
        spaces=[layout.spaces[space] for space in sorted(layout.spaces)],
        log=picture.log,
        chat=[(line.name, line.text) for line in picture.chat],
        trash=layout.members[TRASH],
        box=layout.members[BOX],
        turn=picture.turn or None,
        looks=[
            Look(
                kind=look.kind,
                by=by,
                cards=[(picture.components[index].name, key) for index, key in look.cards],
                holders=tuple(each or None for each in look.holders),
            )
            for (seat, by), look in sorted(picture.looks.items())
            if seat == picture.seat
        ],
        questions=[each for each in asked if not each.options or picture.seat in each.waiting],
        votes=[each for each in asked if each.options],
        _seat=picture.seat,
    )


def _with_attachments_under_their_hosts(picture: TablePicture, pieces: list[Piece]) -> list[Piece]:
    under: defaultdict[int, dict[int, Piece]] = defaultdict(dict)
    for piece in pieces:
        if link := picture.pieces[piece.id].link:
            under[link.host][link.slot] = piece
    hosts = (piece for piece in pieces if piece.attached_to is None)
    return [each for host in hosts for each in (*(card for _, card in sorted(under[host.id].items())[::-1]), host)]


def _grid_of(board: BoardView) -> Grid:
    nodes = tuple((name, x / 100, y / 100) for name, x, y in board.nodes)
    outlines = tuple(tuple(map(_in_millimetres, each)) for each in board.outlines)
    box, origin = _in_millimetres(board.box), _in_millimetres(board.origin)
    return Grid(board.type, box, origin, board.cells, nodes, board.links, outlines)


def _in_millimetres(pair: tuple[int, int]) -> Size:
    return pair[0] / 100, pair[1] / 100


class _Layout:
    def __init__(self, picture: TablePicture, size_of: SizeOf | None) -> None:
        self.members: dict[int, list[Piece]] = {}
        self.spaces: dict[int, Space] = {}
        self._picture = picture
        self._size_of = size_of or self._size_seen
        self._lists_all = size_of is not None
        self._in_place: defaultdict[int, list[PieceView]] = defaultdict(list)
        self._in_piece: defaultdict[int, list[PieceView]] = defaultdict(list)
        self._on_piece: defaultdict[int, list[SpaceOutline]] = defaultdict(list)
        for piece in sorted(picture.pieces.values(), key=lambda piece: piece.z):
            (self._in_piece[piece.pile] if piece.pile else self._in_place[piece.space]).append(piece)
        for _, space in sorted(picture.spaces.items()):
            self._on_piece[space.on].append(space)

    def lay_out(self, place: int, bearer: Pose | None = None) -> list[tuple[PieceView, list[Piece]]]:
        """Each piece of a place, with all that is listed by way of it, from the bottom up."""
        space, pieces = self._picture.spaces.get(place), self._in_place[place]
        frame = Pose(space.x / 100, space.y / 100, space.rotation / 100) if space else Pose(0, 0)
        frame = bearer.to_table(frame) if bearer else frame
        members = self.members[place] = []
        laid_out = []
        for piece, slot in zip(pieces, self._poses(space, frame, pieces), strict=True):
            pose = nudged(slot, piece.offset and _in_millimetres(piece.offset), frame)
            listed = self._with_those_inside(piece, space, pose)
            members.append(listed[-1])
            for on_it in self._on_piece[piece.id]:
                listed += [each for _, there in self.lay_out(on_it.id, pose) for each in there]
            laid_out.append((piece, listed))
        if space:
            self.spaces[place] = Space(
                name=space.name, seat=space.seat or None, on=space.on or None,
                x=tidy(frame.x), y=tidy(frame.y), rotation=tidy_angle(frame.rotation),
                count=self._picture.counts[place].count, pieces=members, _per_seat=space.per_seat,
                total=self._picture.counts[place].total,
                _grid=_grid_of(space.board) if space.board else None,
            )  # fmt: skip
        return laid_out

    def _with_those_inside(self, piece: PieceView, space: SpaceOutline | None, pose: Pose) -> list[Piece]:
        """What a bowl supplies is only a pattern, and no piece."""
        is_bowl = self._picture.components[piece.component].kind == "bowl"
        inner = () if is_bowl else self._in_piece[piece.id]
        inside = [each for one in inner for each in self._with_those_inside(one, space, pose)]
        whole = describe(self._picture, piece, space, pose, inside[-1] if piece.count else None)
        return [*inside, whole] if self._lists_all else [whole]

    def _poses(self, space: SpaceOutline | None, frame: Pose, pieces: Sequence[PieceView]) -> list[Pose]:
        follows = space is not None and space.on_table and space.rotate == "follow"
        angles = [
            (frame.rotation + piece.turn / 100 if follows else piece.rotation / 100) + EXHAUSTED_TURN * piece.exhausted
            for piece in pieces
        ]
        if space and not space.on_table:
            return [Pose(frame.x, frame.y, angle) for angle in angles]
        if space is None or space.arrangement in ("free", "scatter"):
            return [Pose(piece.x / 100, piece.y / 100, angle) for piece, angle in zip(pieces, angles, strict=True)]
        room = (space.width / 100, space.height / 100)
        pattern = Pattern(space.arrangement, room, space.gap / 100, space.align, space.columns)
        sizes = [self._size_of(self._in_piece[piece.id][-1] if piece.count else piece) for piece in pieces]
        centre = frame.to_table(Pose(space.heart[0] / 100, space.heart[1] / 100))
        return [
            centre.to_table(slot)._replace(rotation=angle + slot.rotation)
            for slot, angle in zip(slots(pattern, sizes), angles, strict=True)
        ]

    def _size_seen(self, piece: PieceView) -> Size:
        components, faces = self._picture.components, self._picture.faces
        seen = (
            components[piece.component] if piece.card is None else faces[piece.component, piece.card, piece.state].face
        )
        return seen.width / 100, seen.height / 100

"""A viewer's picture of a table as a PNG, drawn without a browser. It holds only what that viewer was sent."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tuckbox.client.picture import Picture
from tuckbox.client.stamps import ArtReader, Stamps, font_of
from tuckbox.client.view import Piece
from tuckbox.client.viewing import grid_of, view_of
from tuckbox.faces import display
from tuckbox.geometry.grids import cell_named
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point, Pose, reach
from tuckbox.protocol.views import BoardView, ComponentView, SpaceOutline

_FINER = 2
"""Pillow does not smooth the edges of shapes, so it is drawn larger and reduced."""
_MOST_PIECES = 3_000
_MOST_IN_A_HAND = 15
_LEAST_SHOWN = (360, 225)
_CHALK = (255, 255, 255)
_ROOM = "#171c1d"


class _Thing(NamedTuple):
    pose: Pose
    face: display.Face
    component: ComponentView
    piece: Piece | None = None
    """None for a back that stands for a card in someone else's hand."""
    readings: tuple[str, ...] = ()
    depth: int = 1


def schematic(
    picture: Picture,
    art: ArtReader = lambda token: None,
    size: tuple[int, int] = (1200, 800),
    *,
    labels: bool = False,
    close_up: bool = False,
) -> bytes:
    """With `labels`, spaces have their names and pieces their ids. A close-up leaves out the empty felt."""
    return _Drawing(picture, art, size, labels, close_up).png()


class _Drawing:
    def __init__(self, picture: Picture, art: ArtReader, size: tuple[int, int], labels: bool, close_up: bool) -> None:
        self._picture, self._size, self._labels, self._close_up = picture, size, labels, close_up
        self._view = view_of(picture)
        self._tops = {piece.pile: piece for piece in picture.pieces.values() if piece.pile}
        self._on_table = sorted((s for s in picture.spaces.values() if s.on_table and not s.on), key=lambda s: s.depth)
        self._things = [*self._lying()][-_MOST_PIECES:] + [*self._in_hands()]
        left, top, right, bottom = self._bounds()
        self._centre = (left + right) / 2, (top + bottom) / 2
        self._scale = _FINER * min(size[0] / (right - left), size[1] / (bottom - top))
        self._image = Image.new("RGB", (size[0] * _FINER, size[1] * _FINER), picture.tabletop.felt if close_up else _ROOM)
        self._pen = ImageDraw.Draw(self._image, "RGBA")
        self._stamps = Stamps(art, self._scale)
        self._captions: list[tuple[Point, str]] = []

    def png(self) -> bytes:
        picture, table = self._picture, self._picture.tabletop
        self._stamps.fetch(self._art_wanted())
        self._pen.polygon(self._points(Pose(0, 0), Outline("rectangle", (table.width / 100, table.height / 100))), table.felt)
        for space in self._on_table:
            self._space(space, Pose(0, 0))
        for annotation in self._view.annotations:
            self._annotation(annotation)
        bearers = {space.on for space in picture.spaces.values()}
        for thing in self._things:
            self._thing(thing)
            if thing.piece and thing.piece.id in bearers:
                for space in (each for each in picture.spaces.values() if each.on == thing.piece.id):
                    self._space(space, thing.pose)
        for point, text in self._captions:
            self._pen.text(point, text, _CHALK, font_of(11 * _FINER), "mm", stroke_width=2 * _FINER, stroke_fill=_ROOM)
        output = io.BytesIO()
        self._image.reduce(_FINER).save(output, "PNG")
        return output.getvalue()

    def _lying(self) -> Iterator[_Thing]:
        for piece in self._view.pieces:
            space = self._picture.spaces.get(self._picture.pieces[piece.id].space)
            if space is None or space.on_table:
                yield self._as_seen(piece, Pose(piece.x, piece.y, piece.rotation))

    def _as_seen(self, piece: Piece, pose: Pose) -> _Thing:
        picture, whole = self._picture, self._picture.pieces[piece.id]
        shown, space = self._tops.get(piece.id, whole), picture.spaces.get(whole.space)
        component, details = picture.components[shown.component], shown.details
        face = component.back if shown.card is None else picture.faces[shown.component, shown.card, shown.state].face
        numbers = details and {"counter": details.number, "bag": details.inside, "timer": details.seconds}
        readings = (str(numbers[component.kind]),) if numbers and component.kind in numbers else ()
        in_a_stack = space and space.arrangement == "stack" and not whole.offset and picture.counts[space.id].count
        return _Thing(pose, face, component, piece, readings or (details.writing if details else ()), whole.count or in_a_stack or 1)

    def _in_hands(self) -> Iterator[_Thing]:
        """Fanned out at the table's edge: the viewer's own as they are, and the others' as backs."""
        picture = self._picture
        for space in (each for each in picture.spaces.values() if not each.on_table):
            seat = _pose_of(space)
            held = [self._as_seen(p, seat) for p in self._view.pieces if picture.pieces[p.id].space == space.id]
            for index, count in picture.counts[space.id].backs:
                component = picture.components[index]
                held += [_Thing(seat, component.back, component)] * min(count, _MOST_IN_A_HAND)
            held = held[-_MOST_IN_A_HAND:] if not self._labels else held[-100:]
            for number, thing in enumerate(held):
                along = (number - (len(held) - 1) / 2) * min(1, _MOST_IN_A_HAND / len(held))
                yield thing._replace(pose=seat.to_table(Pose(along * 24, along**2 * 0.5 - 30, along * 2.4)), depth=1)

    def _bounds(self) -> tuple[float, float, float, float]:
        across, down = self._picture.tabletop.width / 200, self._picture.tabletop.height / 200
        if not self._close_up:
            return -across - 45, -down - 45, across + 45, down + 45
        lying = [(t.pose, (t.face.width / 100, t.face.height / 100)) for t in self._things]
        lying += [(_pose_of(space), _outline_of(space).extent) for space in self._on_table if space.visible]
        boxes = [(pose, reach(size, pose.rotation)) for pose, size in lying] or [(Pose(0, 0), (0.0, 0.0))]
        bounds = []
        for axis, edge in enumerate((across + 40, down + 40)):
            low = max(-edge, min(pose[axis] - half[axis] for pose, half in boxes))
            high = min(edge, max(pose[axis] + half[axis] for pose, half in boxes))
            half = max((high - low) * 0.55, _LEAST_SHOWN[axis] / 2)
            bounds.append(((low + high) / 2 - half, (low + high) / 2 + half))
        return bounds[0][0], bounds[1][0], bounds[0][1], bounds[1][1]

    def _art_wanted(self) -> Iterator[tuple[str, float]]:
        for board in (space.board for space in self._picture.spaces.values() if space.board):
            yield from ((cell.art, max(board.box)) for cell in board.named if cell.art)
        for thing in reversed(self._things):
            yield from ((i.art, max(i.width, i.height)) for i in thing.face.items if isinstance(i, display.Picture))

    def _at(self, point: Sequence[float]) -> Point:
        x, y = ((point[axis] - self._centre[axis]) * self._scale + self._image.size[axis] / 2 for axis in (0, 1))
        return x, y

    def _points(self, pose: Pose, outline: Outline) -> list[Point]:
        return [self._at(pose.to_table(Pose(x, y))) for x, y in corners(outline, 48)]

    def _outline(self, points: list[Point], color: Sequence[int], fill: float, line: float) -> None:
        self._pen.polygon(points, (*color[:3], round(255 * fill)))
        self._pen.line([*points, points[0]], (*color[:3], round(255 * line)), _FINER)

    def _space(self, space: SpaceOutline, bearer: Pose) -> None:
        pose, outline = bearer.to_table(_pose_of(space)), _outline_of(space)
        if space.visible or self._labels:
            color = ImageColor.getrgb(space.color) if space.color else _CHALK
            self._outline(self._points(pose, outline), color, space.fill_opacity * (1 if space.color else 0.4), 0.35)
        if space.board and space.visible:
            self._board(space.board, pose, outline)
        if self._labels:
            count = self._picture.counts[space.id].count
            name = f"{space.name} of seat {space.seat}" if space.per_seat else space.name
            x, y = self._at(pose)
            top = y - reach(outline.extent, pose.rotation)[1] * self._scale - 7 * _FINER
            self._captions.append(((x, max(top, 7 * _FINER)), f"{name} ({count})" if count else name))

    def _board(self, board: BoardView, pose: Pose, outline: Outline) -> None:
        grid, named = grid_of(board), {cell.name: cell for cell in board.named}
        for one, other in grid.links:
            ends = [self._at(pose.to_table(Pose(*grid.nodes[end][1:]))) for end in (one, other)]
            self._pen.line(ends, (*_CHALK, 110), 2 * _FINER)
        shape = Outline({"square": "rectangle", "hex": "hexagon"}.get(grid.type, "ellipse"), grid.box)  # type: ignore[arg-type]
        for spot in grid.spots(("cells",), outline.contains, 900):
            (across, down), cell = cell_named(spot.name) or (0, 0), named.get(spot.name)
            turn = across - down if grid.type == "hex" else across + down
            color = (cell and cell.color) or (board.colors and board.colors[turn % len(board.colors)])
            centre = pose.to_table(Pose(spot.x, spot.y))
            points = self._points(centre, shape)
            self._outline(points, ImageColor.getrgb(color) if color else _CHALK, 1 if color else 0.05, 0.25)
            side = max(1, round(min(grid.box) * self._scale * 0.7))
            if cell and cell.art and side < max(self._image.size) and (art := self._stamps.art(cell.art, (side, side))):
                self._paste(art.rotate(-centre.rotation, expand=True), self._at(centre))

    def _annotation(self, annotation: Piece) -> None:
        details = self._picture.pieces[annotation.id].details
        pose = Pose(annotation.x, annotation.y, annotation.rotation)
        if details and details.stroke:
            points = [self._at(pose.to_table(Pose(x / 100, y / 100))) for x, y in details.stroke]
            self._pen.line(points, details.color, max(1, round(details.size / 100 * self._scale)), "curve")
        elif details and details.writing:
            font = font_of(details.size / 100 * self._scale)
            self._pen.text(self._at(pose), details.writing[0][:300], details.color, font, "mm", align="center")

    def _thing(self, thing: _Thing) -> None:
        x, y = self._at(thing.pose)
        if max(thing.face.width, thing.face.height) / 100 * self._scale > 3 * max(self._image.size):
            return
        stamp = self._stamps.of(thing.face, thing.component, thing.readings)
        if thing.pose.rotation % 360:
            stamp = stamp.rotate(-thing.pose.rotation, Image.Resampling.BICUBIC, expand=True)
        shape, margin = stamp.getchannel("A"), 4 * _FINER
        shadow = Image.new("L", (stamp.width + 2 * margin, stamp.height + 2 * margin))
        shadow.paste(shape.point(lambda alpha: alpha * 0.5), (margin, margin))
        layers = min(thing.depth - 1, 3)
        self._paste("black", (x, y + _FINER * (1 + layers)), shadow.filter(ImageFilter.GaussianBlur(1.2 * _FINER)))
        for layer in range(layers, 0, -1):
            self._paste("#ebe6d9" if layer % 2 else "#a9a599", (x, y + layer * _FINER), shape)
        self._paste(stamp, (x, y))
        if self._labels and thing.piece:
            self._captions.append(((x, y - stamp.height / 2 + 8 * _FINER), f"#{thing.piece.id}"))

    def _paste(self, paint: Image.Image | str, centre: Point, mask: Image.Image | None = None) -> None:
        mask = mask or (paint if isinstance(paint, Image.Image) else None)
        assert mask
        left, top = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
        self._image.paste(paint, (left, top, left + mask.width, top + mask.height), mask)


def _pose_of(space: SpaceOutline) -> Pose:
    return Pose(space.x / 100, space.y / 100, space.rotation / 100)


def _outline_of(space: SpaceOutline) -> Outline:
    points = tuple((x / 100, y / 100) for x, y in space.points)
    return Outline(space.shape, (space.width / 100, space.height / 100), points)

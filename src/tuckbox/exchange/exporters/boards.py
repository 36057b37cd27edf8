"""Draws a board's cells and a mat's spaces for print. At the table, the browser draws these itself."""

from collections.abc import Mapping

from msgspec.structs import replace

from tuckbox.faces.model.colors import PAPER, ink_on
from tuckbox.faces.model.display import Box, Face, Halo, Oval, Picture, Polygon, Text
from tuckbox.faces.text.fitting import Style, one_line
from tuckbox.faces.text.fonts import BOLD, Fonts
from tuckbox.game.schema.space_layouts import label_from
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.units import hundredths, point_in_hundredths
from tuckbox.table.model.records import NamedCell, Space

Item = Box | Text | Halo | Picture | Oval | Polygon

_INK = "#3c3c3c"
_LINE = 35
_ROUND = 48
_UNNAMED = NamedCell("", None, None, None)


def board_face(space: Space, fonts: Fonts) -> Face:
    assert space.board
    board, grid, (width, height) = space.board, space.board.grid, space.outline.extent
    middle, items = Pose(width / 2, height / 2), list[Item]()
    cell = Outline("hexagon" if grid.type == "hex" else "ellipse" if grid.nodes else "rectangle", grid.box)
    for ends in grid.links:
        items.append(Polygon(tuple(_at(middle, grid.nodes[end][1:]) for end in ends), _INK, 2 * _LINE))
    cells = [(f"{x},{y}", grid.centre((x, y)), x - y if grid.type == "hex" else x + y) for x, y in grid.cells]
    for name, centre, turn in (*cells, *((name, (x, y), 0) for name, x, y in grid.nodes)):
        own, pose = board.named.get(name, _UNNAMED), middle.to_table(Pose(*centre))
        color = own.color or (board.colors[turn % len(board.colors)] if board.colors else PAPER)
        rim = tuple(_at(pose, corner) for corner in corners(cell, _ROUND))
        items.append(Polygon(rim, color))
        if own.art:
            # The largest box that a hexagon or a disc holds.
            across, down = (side * (1 if cell.shape == "rectangle" else 0.68) for side in grid.box)
            items.append(Picture(*_at(pose, (-across / 2, -down / 2)), hundredths(across), hundredths(down), own.art))
        items.append(Polygon(rim, _INK, _LINE))
        items += _label(own.label, pose, grid.box[0], min(grid.box) / 6, ink_on(color), fonts)
    return Face(hundredths(width), hundredths(height), "#ffffff", tuple(items))


def with_spaces(face: Face, spaces: Mapping[str, SpaceSettings], fonts: Fonts) -> Face:
    items, middle = list[Item](), Pose(face.width / 200, face.height / 200)
    for name, space in spaces.items():
        if space.visible:
            pose, outline = middle.to_table(space.pose), space.outline
            color = space.color or ink_on(face.paper or PAPER)
            items.append(Polygon(tuple(_at(pose, corner) for corner in corners(outline, _ROUND)), color, _LINE))
            items += _label(space.label or label_from(name), pose, outline.size[0], 4, color, fonts)
    return replace(face, items=(*face.items, *items)) if items else face


def _at(pose: Pose, point: Point) -> tuple[int, int]:
    return point_in_hundredths(pose.to_table(Pose(*point))[:2])


def _label(text: str, pose: Pose, room: float, size: float, color: str, fonts: Fonts) -> list[Text | Halo]:
    style = Style(100 * size, 0, color, BOLD, "center")
    return one_line(text, 100 * (pose.x - 0.425 * room), 85 * room, lambda _: 100 * pose.y, style, fonts)

"""Draws a board's cells and a mat's spaces for print. At the table, the browser draws these itself."""

from collections.abc import Mapping

from msgspec.structs import replace

from tuckbox.faces.model.colors import PAPER, ink_on
from tuckbox.faces.model.display import AnyItem, Face, GroupEnd, GroupStart, Halo, Picture, Polygon, Text
from tuckbox.faces.text.fitting import Style, one_line
from tuckbox.faces.text.fonts import BOLD, Fonts
from tuckbox.game.schema.space_layouts import label_from
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.outline import corners
from tuckbox.geometry.pose import Point, Pose, Size
from tuckbox.geometry.units import hundredths, point_in_hundredths
from tuckbox.table.model.records import NamedCell, Space
from tuckbox.table.model.space_from_settings import space_from

_INK = "#3c3c3c"
_LINE = 35
_ROUND = 48
_OVER_A_PICTURE = 0.4
_UNNAMED = NamedCell("", None, None, None)


def board_face(space: Space, fonts: Fonts) -> Face:
    width, height = space.outline.extent
    items = _board(space, Pose(width / 2, height / 2), fonts, on_a_face=False)
    return Face(hundredths(width), hundredths(height), "#ffffff", tuple(items))


def with_spaces(face: Face, spaces: Mapping[str, SpaceSettings], fonts: Fonts) -> Face:
    items, middle = list[AnyItem](), Pose(face.width / 200, face.height / 200)
    for name, space in spaces.items():
        pose, outline = middle.to_table(space.pose), space.outline
        if space.visible and space.grid and not space.grid.open:
            items += _board(space_from(0, name, space, space.pose), pose, fonts, on_a_face=True)
        elif space.visible:
            color = space.color or ink_on(face.paper or PAPER)
            items.append(Polygon(tuple(_at(pose, corner) for corner in corners(outline, _ROUND)), color, _LINE))
            items += _label(space.label or label_from(name), pose, outline.size[0], 4, color, fonts)
    return replace(face, items=(*face.items, *items)) if items else face


def _board(space: Space, middle: Pose, fonts: Fonts, on_a_face: bool) -> list[AnyItem]:
    assert space.board
    board, grid, items = space.board, space.board.grid, list[AnyItem]()
    if board.art:
        items += _picture(board.art, middle, space.outline.extent)
    for ends in grid.links:
        items.append(Polygon(tuple(_at(middle, grid.nodes[end][1:]) for end in ends), _INK, 2 * _LINE))
    for name, centre, cell, turn in grid.shapes(grid.is_round):
        own, pose = board.named.get(name, _UNNAMED), middle.to_table(Pose(*centre))
        color = own.color or (board.colors[turn % len(board.colors)] if board.colors else None)
        rim = tuple(_at(pose, corner) for corner in corners(cell, _ROUND))
        if color and board.art:
            items += (GroupStart(0, 0, opacity=_OVER_A_PICTURE), Polygon(rim, color), GroupEnd())
        elif color or grid.is_round or not (board.art or on_a_face):
            items.append(Polygon(rim, color or PAPER))
        if own.art:
            # The largest box that a hexagon or a disc holds.
            part = 1 if cell.shape == "rectangle" else 0.68
            items += _picture(own.art, pose, (grid.box[0] * part, grid.box[1] * part))
        items.append(Polygon(rim, _INK, _LINE))
        ink, span = ink_on(color or PAPER), min(grid.box)
        if grid.nodes:
            text = own.label or (name if board.shows_names else "")
            items += _label(
                text, pose, cell.size[0], span / (3 if len(text) <= 3 and not grid.outlines else 6), ink, fonts
            )
        else:
            items += _label(own.label, pose, grid.box[0], span / 6, ink, fonts)
            if board.shows_names:
                items += _label(name, pose.to_table(Pose(0, -0.34 * span)), grid.box[0], span / 7, ink, fonts)
    return items


def _picture(art: str, pose: Pose, size: Size) -> list[AnyItem]:
    corner = point_in_hundredths((pose.x - size[0] / 2, pose.y - size[1] / 2))
    picture = Picture(*corner, *point_in_hundredths(size), art)
    return [GroupStart(*_at(pose, (0, 0)), pose.rotation), picture, GroupEnd()] if pose.rotation else [picture]


def _at(pose: Pose, point: Point) -> tuple[int, int]:
    return point_in_hundredths(pose.to_table(Pose(*point))[:2])


def _label(text: str, pose: Pose, room: float, size: float, color: str, fonts: Fonts) -> list[Text | Halo]:
    style = Style(100 * size, 0, color, BOLD, "center")
    return one_line(text, 100 * (pose.x - 0.425 * room), 85 * room, lambda _: 100 * pose.y, style, fonts)

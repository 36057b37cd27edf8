"""Draws a simple image of what one viewer sees, without a browser, for the lobby and for an AI assistant."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from tuckbox.client.picture import TablePicture
from tuckbox.client.view import Piece, Space, View
from tuckbox.client.viewing import view_of
from tuckbox.faces.model.display import Face
from tuckbox.faces.model.tinting import tinted_face
from tuckbox.faces.pictures.art import UnreadableArt, for_print
from tuckbox.faces.pictures.svg import as_png
from tuckbox.faces.text.fonts import BOLD
from tuckbox.faces.vector import centred_words, drawn, element, figure, listed_points
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.seat_colors import SEAT_COLORS
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Pose
from tuckbox.protocol.views import SpaceOutline
from tuckbox.table.model.poses import shape_of

ArtReader = Callable[[str], bytes | None]
"""A picture's file, by its token."""

_MOST_PIECES = 1_500
_MOST_PICTURES = 40
_ART_PIXELS = 320
_FAN_RADIUS, _FAN_STEP = 2.8, 9
"""In lengths of a card, and in degrees."""
_LINE: dict[str, Any] = {"stroke": "#ffffff70", "stroke_width": 80}


def schematic(picture: TablePicture, width: int = 640, *, art: ArtReader | None = None, labels: bool = False) -> bytes:
    """A PNG of the whole table, this many pixels across. With `labels`, spaces are named and pieces show their ids.

    A seat's own picture has its hand in it, which suits a game whose table starts bare.
    """
    top = picture.tabletop
    height = min(max(round(width * top.height / top.width), 1), 2 * width)
    drawing = _Drawing(picture, view_of(picture), art, max(top.width / width, top.height / height))
    parts = [*drawing.table(), *(drawing.labels() if labels else ())]
    return _on_felt(top.felt, parts, (top.width, top.height), (width, height))


def fan_of_faces(picture: TablePicture, shown: Sequence[tuple[int, Face]], width: int, art: ArtReader) -> bytes:
    """A PNG of these faces, each with the index of its component, held as a hand."""
    drawing, side = _Drawing(picture, view_of(picture), art, 0), max(max(face.width, face.height) for _, face in shown)
    parts = []
    for at, (index, face) in enumerate(shown):
        place = f"translate(0 {_FAN_RADIUS * side - side / 12}) rotate({_FAN_STEP * (at - (len(shown) - 1) / 2)})"
        card = drawing.side(index, face, f"fanned{at}")
        parts.append(element("g", card, transform=f"{place} translate(0 {-_FAN_RADIUS * side})"))
    return _on_felt(picture.tabletop.felt, parts, (3 * side, 1.8 * side), (width, round(width * 0.6)))


def _on_felt(felt: str, parts: list[str], size: tuple[float, float], pixels: tuple[int, int]) -> bytes:
    inside = "".join([element("rect", x="-500%", y="-500%", width="1000%", height="1000%", fill=felt), *parts])
    box, (width, height) = f"{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}", pixels
    return as_png(element("svg", inside, xmlns="http://www.w3.org/2000/svg", width=width, height=height, viewBox=box))


def _at(pose: Pose | Piece | Space, inside: str) -> str:
    return element("g", inside, transform=f"translate({pose.x * 100} {pose.y * 100}) rotate({pose.rotation})")


def _outline_of(space: SpaceOutline) -> Outline:
    return Outline(space.shape, (space.width, space.height), space.points)


class _Drawing:
    def __init__(self, picture: TablePicture, view: View, art: ArtReader | None, pixel: float) -> None:
        self._picture, self._view, self._pixel = picture, view, pixel
        self._spaces = list(zip(view.spaces, (each for _, each in sorted(picture.spaces.items())), strict=True))
        hands = [space for space, outline in self._spaces if not outline.on_table]
        fanned = {piece.id: piece for hand in hands for piece in self._fanned(hand)}
        self._pieces = [fanned.get(piece.id, piece) for piece in view.pieces][-_MOST_PIECES:]
        self._art, self._link = art, cache(self._read_link)

    def table(self) -> list[str]:
        top = self._picture.tabletop
        parts = self._filling(self._picture.art, top.width, top.height)
        parts += (self._space(space, outline) for space, outline in self._spaces if outline.on_table and not space.on)
        parts += map(self._annotation, self._view.annotations)
        for piece in self._pieces:
            parts.append(self._piece(piece))
            parts += (self._space(space, outline) for space, outline in self._spaces if space.on == piece.id)
        return parts

    def labels(self) -> list[str]:
        parts = []
        for space, outline in self._spaces:
            text = f"{space.name}{f' (seat {space.seat})' if outline.per_seat else ''}"
            text += f": {space.count}" if space.count else ""
            below = max(outline.height, outline.width * (space.rotation % 180 == 90)) / 2 + 9 * self._pixel
            x, y = space.x * 100, space.y * 100 + (below if outline.on_table else 0)
            parts.append(self._tag(text, x, y, "#000000a0"))
        for piece in self._pieces:
            _, face = self._face(piece)
            name = f" {piece.card[:14]}" if piece.card else ""
            parts.append(
                self._tag(f"#{piece.id}{name}", piece.x * 100, piece.y * 100 - face.height * 0.38, "#14407ad0")
            )
        return parts

    def _fanned(self, hand: Space) -> list[Piece]:
        """A hand has no place on the table, so it is spread out at its seat's edge."""
        seat, pieces = Pose(hand.x, hand.y, hand.rotation), []
        for index, piece in enumerate(hand.pieces):
            face = self._face(piece)[1]
            step = min(face.width * 0.7, self._picture.tabletop.width * 0.7 / len(hand.pieces)) / 100
            x, y, rotation = seat.to_table(Pose((index - (len(hand.pieces) - 1) / 2) * step, -face.height / 140))
            pieces.append(replace(piece, x=x, y=y, rotation=rotation))
        return pieces

    def _tag(self, text: str, x: float, y: float, color: str) -> str:
        size, top = 10 * self._pixel, self._picture.tabletop
        room = size * (0.6 * len(text) + 0.5)
        x = min(max(x, (room - top.width) / 2), (top.width - room) / 2)
        y = min(max(y, size - top.height / 2), top.height / 2 - size)
        plate = element("rect", x=x - room / 2, y=y - size * 0.65, width=room, height=size * 1.3, fill=color)
        return plate + centred_words(text, x, y, size, room, "#ffffff")

    def _space(self, space: Space, outline: SpaceOutline) -> str:
        grid, board = space._grid, outline.board
        if not (grid and board):
            shown = figure(_outline_of(outline), 300, fill=f"{outline.color or '#000000'}22", **_LINE)
            return _at(space, shown) if outline.visible else ""
        own = {each.name: each.color for each in board.named}
        ends = ((grid.nodes[one][1:], grid.nodes[other][1:]) for one, other in grid.links)
        parts = self._filling(board.art, outline.width, outline.height)
        parts += (element("polyline", points=listed_points((x * 100, y * 100) for x, y in it), **_LINE) for it in ends)
        for name, centre, cell, turn in grid.shapes(board.is_round):
            color = own.get(name) or (board.colors and board.colors[turn % len(board.colors)])
            fill = color or ("none" if board.art else "#00000022")
            rim = listed_points((x * 100, y * 100) for x, y in corners(cell))
            parts.append(_at(Pose(*centre), element("polygon", points=rim, fill=fill, **_LINE)))
        return _at(space, "".join(parts))

    def _filling(self, token: str | None, width: int, height: int) -> list[str]:
        if not (link := token and self._link(token, "")):
            return []
        box = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
        return [element("image", "", href=link, preserveAspectRatio="xMidYMid slice", **box)]

    def _annotation(self, piece: Piece) -> str:
        details = self._picture.pieces[piece.id].details
        if details is None:
            return ""
        if details.stroke:
            paint = {"fill": "none", "stroke": details.color, "stroke_width": details.size}
            return _at(piece, element("polyline", "", points=listed_points(details.stroke), **paint))
        room = self._picture.tabletop.width
        return _at(piece, centred_words(" ".join(details.writing), 0, 0, details.size, room, details.color, BOLD))

    def _face(self, piece: Piece) -> tuple[int, Face]:
        shown = self._picture.pieces[(piece.top or piece).id]
        if shown.card is None and shown.back:
            return shown.component, self._picture.faces[shown.component, "", -shown.back].face
        if shown.card is None:
            return shown.component, self._picture.components[shown.component].back
        return shown.component, self._picture.faces[shown.component, shown.card, shown.state].face

    def _piece(self, piece: Piece) -> str:
        index, face = self._face(piece)
        component, details = self._picture.components[index], self._picture.pieces[piece.id].details
        if component.seat_colored and piece.whose:
            chosen = self._picture.tabletop.colors
            first = chosen[piece.whose - 1] if chosen else piece.whose
            face = tinted_face(face, list(SEAT_COLORS.values())[first - 1])
        numbers = ""
        for slot in face.slots if details and (KINDS[component.kind].counts or component.kind == "bag") else ():
            number = str(details.inside or details.value) if details else ""
            x, y = slot.x + slot.width / 2, slot.y + slot.height / 2
            numbers += centred_words(number, x, y, slot.size, slot.width, slot.color, BOLD)
        return _at(piece, self.side(index, face, f"piece{piece.id}", numbers))

    def side(self, index: int, face: Face, name: str, over: str = "") -> str:
        """Cut to its shape, and centred. `name` is its own in the whole drawing."""
        component = self._picture.components[index]
        outline = Outline("polygon" if face.cut else shape_of(component.form), (face.width, face.height), face.rim)
        radius = min(outline.size) * component.corner_rounding / 100
        corner = f"translate({-face.width / 2} {-face.height / 2})"
        inside = element("g", drawn(face, self._link) + over, transform=corner)
        clip = element("clipPath", figure(outline, radius), id=name)
        edge = figure(outline, radius, fill="none", stroke="#00000060", stroke_width=60) if face.paper else ""
        return clip + element("g", inside, clip_path=f"url(#{name})") + edge

    def _read_link(self, token: str, tint: str) -> str | None:
        original = self._art(token) if self._art and self._link.cache_info().currsize < _MOST_PICTURES else None
        try:
            small = for_print(original, _ART_PIXELS, tint=tint) if original else None
        except UnreadableArt:
            return None
        if small is None:
            return None
        kind = "png" if small.startswith(b"\x89PNG") else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(small).decode()}"

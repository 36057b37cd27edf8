"""Carries a face on past its cut edge, where its regions run there."""

from collections.abc import Iterator, Mapping
from itertools import product

from msgspec.structs import replace

from tuckbox.faces.model.display import AnyItem, Box, Face, GroupEnd, GroupStart, Oval, Picture, Polygon, Shading
from tuckbox.faces.model.rect import Rect, whole_of
from tuckbox.game.schema.set_parts import Art

_NEAR = 10
"""In hundredths of a millimetre. Anything this near to an edge is meant to reach it."""
_CLEAR = 50
_OVERLAP = 4


def runs_past_the_edge(face: Face) -> bool:
    """Apart from art that fills it. A turned region is taken to."""

    def does(item: AnyItem) -> bool:
        if isinstance(item, Polygon):
            return any(min(x, y, face.width - x, face.height - y) < -_NEAR for x, y in item.points)
        if isinstance(item, Box | Oval | Shading) or (isinstance(item, Picture) and not face.is_filled_by(item)):
            return min(item.x, item.y, face.width - item.x - item.width, face.height - item.y - item.height) < -_NEAR
        return isinstance(item, GroupStart) and bool(item.rotation)

    return any(map(does, face.items))


def along_the_edge(face: Face) -> Face:
    """Without what stays clear of the edge, whose mirror image would show in the bleed as a sliver."""

    def stays_clear(item: AnyItem) -> bool:
        if not isinstance(item, Box | Oval | Picture | Shading):
            return False
        room = min(item.x, item.y, face.width - item.x - item.width, face.height - item.y - item.height)
        return room > _CLEAR + (item.stroke if isinstance(item, Box | Oval) else 0)

    kept = (item for item, is_turned in _with_turns(face) if is_turned or not stays_clear(item))
    return replace(face, items=tuple(kept))


def carried_on(face: Face, past: int, art: Mapping[str, Art]) -> Face:
    """Each upright box or picture that reaches an edge goes on to `past` it: a box stretched, a picture mirrored."""
    items: list[AnyItem] = []
    for item, is_turned in _with_turns(face):
        is_plain = (isinstance(item, Box) and not (item.radius or item.stroke)) or (
            isinstance(item, Shading) and item.end
        )
        if isinstance(item, Picture) and not is_turned:
            items += _mirror_images(face, item, whole_of(item, art[item.art]))
        elif isinstance(item, Box | Shading) and is_plain and not is_turned:
            item = _stretched(face, item, past)
        items.append(item)
    return replace(face, items=tuple(items))


def _with_turns(face: Face) -> Iterator[tuple[AnyItem, bool]]:
    """Each item, and whether a group turns it."""
    groups: list[GroupStart] = []
    for item in face.items:
        if isinstance(item, GroupStart):
            groups.append(item)
        elif isinstance(item, GroupEnd):
            groups.pop()
        yield item, any(group.rotation for group in groups)


def _edges_reached(start: int, length: int, of_the_face: int) -> tuple[bool, bool]:
    return start <= _NEAR, start + length >= of_the_face - _NEAR


def _stretched(face: Face, item: Box | Shading, past: int) -> Box | Shading:
    def span(start: int, length: int, of_the_face: int) -> tuple[int, int]:
        before, after = _edges_reached(start, length, of_the_face)
        end = max(start + length, of_the_face + past) if after else start + length
        start = min(start, -past) if before else start
        return start, end - start

    (x, width), (y, height) = span(item.x, item.width, face.width), span(item.y, item.height, face.height)
    return replace(item, x=x, y=y, width=width, height=height)


def _mirror_images(face: Face, picture: Picture, whole: Rect) -> Iterator[Picture]:
    """Each reaches a little under the picture itself, so that no hairline shows between them."""

    def images(start: int, length: int, of_the_face: int, at: float, span: float) -> list[tuple[int, int, int, int]]:
        before, after = _edges_reached(start, length, of_the_face)
        mirrors = [(start + _OVERLAP, start + _OVERLAP - length)] * before
        mirrors += [(start + length - _OVERLAP, start + length - _OVERLAP)] * after
        own = start, length, round(at), round(span)
        return [own, *((box, length, round(2 * line - at), -round(span)) for line, box in mirrors)]

    across = images(picture.x, picture.width, face.width, whole.x, whole.width)
    down = images(picture.y, picture.height, face.height, whole.y, whole.height)
    for (x, width, left, wide), (y, height, top, high) in list(product(across, down))[1:]:
        yield replace(picture, x=x, y=y, width=width, height=height, whole=(left, top, wide, high))

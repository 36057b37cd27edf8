"""Checks that declared spaces have valid outlines, and fit beside each other and on what they lie on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.game.text.document import Document, Place
from tuckbox.game.text.findings import MAX_REPORTED
from tuckbox.geometry import regions
from tuckbox.geometry.outline import Outline, Shape, corners
from tuckbox.geometry.pose import Point, Pose, Size
from tuckbox.geometry.regions import GAP, Area

# Positions are typed to a hundredth of a millimetre at best, and touching the edge is allowed.
_SLACK = 0.01
_MEASURED_BY = {"point": "reach", "polygon": "points"}
_FACE_SHAPES: dict[str, Shape] = {"disc": "ellipse", "hexagon": "hexagon"}
_CENTRE = Pose(0, 0)


class Declared(NamedTuple):
    """One entry of the file, with the region of each space that it stands for. It has none if it has no sound one."""

    name: str
    place: Place
    regions: dict[str, Area]
    is_a_track: bool = False


def has_sound_outline(name: str, space: SpaceSettings, place: Place, document: Document) -> bool:
    measure = _MEASURED_BY.get(space.shape, "size")
    misfits = [key for key in ("size", "points", "reach") if key != measure and key in space.model_fields_set]
    for key in misfits:
        document.error((*place, key), f"The shape of `{name}` is {space.shape}, which takes `{measure}`, not `{key}`.")
    if misfits or space.shape != "polygon":
        return not misfits
    if len(set(space.points)) < 3:
        document.error((*place, "points"), f"`{name}` is a polygon, so it needs at least 3 different `points`.")
    elif regions.crosses_itself(space.points):
        message = f"The outline of `{name}` crosses itself, or encloses nothing. List its `points` in order around it."
        document.error((*place, "points"), message)
    else:
        return True
    return False


def check_on_table(space: Declared, table: Size, document: Document) -> None:
    for name, region in space.regions.items():
        if not _in_rectangle(region, table):
            document.warn((*space.place, "at"), f"`{name}` reaches past the edge of the table.")
            return


def check_inside(space: Declared, outer_name: str, outer: Outline, document: Document) -> None:
    if name := _first_outside(space.regions, outer):
        message = f"`{name}` must be fully inside `{outer_name}`. Its `at` counts from the centre of `{outer_name}`."
        document.error((*space.place, "at"), message)


def check_on_face(space: Declared, bearer: PieceSet, side: str, document: Document) -> None:
    fronts = {row.size for row in bearer.cards.values()} if side == "front" else set()
    for size in sorted(fronts) or [bearer.size]:
        face = Outline(_FACE_SHAPES.get(bearer.form, "rectangle"), size)
        name = _first_outside(space.regions, face)
        if name is None:
            continue
        where = f"the {side} of `{bearer.name}`, which is {size[0]:g} by {size[1]:g}"
        if _first_outside(_centred(space.regions), face):
            key = "layout" if len(space.regions) > 1 else "size"
            document.error((*space.place, key), f"`{space.name}` is too big for {where}.")
        else:
            message = f"`{name}` must be fully on {where}. Its `at` counts from the centre of the piece."
            document.error((*space.place, "at"), message)
        return


def check_siblings(spaces: Sequence[Declared], document: Document, *, on_a_face: bool) -> set[str]:
    """Gives the names of the entries that will sit in a sibling."""
    made = [(space, name, region) for space in spaces for name, region in space.regions.items()]
    faulted: set[str] = set()
    sitting: set[str] = set()
    for first, second in regions.neighbours([region for _, _, region in made]):
        (earlier, other_name, other), (later, name, region) = made[first], made[second]
        if earlier is later or later.name in faulted:
            continue
        relation = regions.relation(region, other)
        neighbour = f"`{other_name}` (line {document.line(earlier.place)})"
        if relation == "overlaps":
            message = f"`{name}` overlaps {neighbour}. Put one fully inside the other, or keep them {GAP} mm apart."
        elif relation == "near":
            message = f"`{name}` is too close to {neighbour}. Spaces keep a gap of {GAP} mm."
        elif relation != "apart" and on_a_face and not (earlier if relation == "inside" else later).is_a_track:
            message = f"`{name}` lies {relation} {neighbour}. On a face, only a track can go round other spaces."
        else:
            if relation != "apart":
                sitting.add(later.name if relation == "inside" else earlier.name)
            continue
        document.error((*later.place, "at"), message)
        faulted.add(later.name)
        if len(faulted) > MAX_REPORTED:
            break
    return sitting


def _first_outside(spaces: dict[str, Area], outer: Outline) -> str | None:
    for name, region in spaces.items():
        is_plainly_inside = outer.shape == "rectangle" and _in_rectangle(region, outer.size)
        if not is_plainly_inside and not regions.lies_within(region, Area(_CENTRE, outer)):
            return name
    return None


def _in_rectangle(region: Area, size: Size) -> bool:
    return all(abs(x) <= size[0] / 2 + _SLACK and abs(y) <= size[1] / 2 + _SLACK for x, y in _edge_points([region]))


def _centred(spaces: dict[str, Area]) -> dict[str, Area]:
    xs, ys = zip(*_edge_points(spaces.values()), strict=True)
    shift = Pose(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)
    return {name: Area(shift.to_table(pose), outline) for name, (pose, outline) in spaces.items()}


def _edge_points(spaces: Iterable[Area]) -> list[Point]:
    return [
        pose.to_table(Pose(x, y))[:2]
        for pose, outline in spaces
        for x, y in ([(0, 0)] if outline.shape == "point" else corners(outline, 256))
    ]

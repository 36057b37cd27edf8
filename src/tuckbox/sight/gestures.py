"""Projects another person's pointer and drag, as one audience may see them."""

from collections.abc import Mapping

from tuckbox.geometry.units import hundredths
from tuckbox.protocol.requests import Grip
from tuckbox.protocol.views import NO_COMPONENT, Ghost
from tuckbox.sight.audience import sees_into
from tuckbox.sight.pictures import Pictures
from tuckbox.table.model.scene_updates import spaces_covering
from tuckbox.table.model.state import TableState


def point_seen(state: TableState, point: tuple[float, float] | None, audience: int) -> tuple[int, int] | None:
    if point is None:
        return None
    spaces = spaces_covering(state, *point, lambda bearer: sees_into(bearer.veil, audience))
    if not all(sees_into(state.veil(space.id), audience) for space in spaces):
        return None
    return hundredths(point[0]), hundredths(point[1])


def point_seen_by_all(state: TableState, point: tuple[float, float] | None) -> tuple[int, int] | None:
    """None if anyone may be shown it otherwise."""
    if point is None or any(state.veil(space.id) for space in spaces_covering(state, *point, lambda bearer: True)):
        return None
    return hundredths(point[0]), hundredths(point[1])


def ghosts_seen(
    state: TableState, pictures: Pictures, grips: Mapping[int, Grip], pointer_seen: bool, audience: int
) -> tuple[Ghost, ...]:
    """A piece from behind a veil is a bare back at the pointer, and only once the pointer is out in the open."""
    ghosts = []
    for piece_id, grip in grips.items():
        if view := pictures.view_of(piece_id, audience):
            offset = map(hundredths, (grip.dx, grip.dy, grip.rotation))
            ghosts.append(Ghost(view.id, view.component, *offset))
        elif pointer_seen:
            sets, name = state.definition.sets, state.uppermost(state.pieces[piece_id]).component
            component = list(sets).index(state.lookalikes.first(name)) if sets[name].two_sided else NO_COMPONENT
            ghosts.append(Ghost(0, component, rotation=hundredths(grip.rotation)))
    return tuple(ghosts)

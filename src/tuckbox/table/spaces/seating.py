"""Works out where the seats of a table are, from its settings and from what lies on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from tuckbox.game.schema.game_file import TableSettings
from tuckbox.game.schema.space_settings import SpaceSettings
from tuckbox.geometry.pose import Pose, Size, covers
from tuckbox.geometry.seating import player_area, square_player_area
from tuckbox.geometry.square_seating import Box, box_round, seat_squarely
from tuckbox.geometry.units import tidy
from tuckbox.table.model.records import Settings, Space, SquareSeating
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.model.state import TableState


def with_tabletop(settings: Settings, table: TableSettings) -> Settings:
    """Its seats have yet to be given their places."""
    size, moved = (tidy(table.size[0]), tidy(table.size[1])), tuple((s.seat, s.players or 0, s.at) for s in table.seats)
    seating = None if table.seating == "round" else SquareSeating(table.seating == "upright", size, moved)
    return replace(settings, size=size, grid=tidy(table.grid or 0), felt=table.felt, seating=seating)


def first_player_area(settings: Settings) -> tuple[Pose, Size]:
    if settings.seating:
        return square_player_area(settings.seats, settings.seating.least_size)
    return player_area(settings.seats, settings.size)


def seated_as_declared(state: TableState, declared: Mapping[str, SpaceSettings], areas: bool) -> Settings:
    """The table's settings, with places for its seats among spaces that are not laid out yet."""
    if not state.settings.seating:
        return state.settings
    spaces = [
        space_from(0, name, each, each.pose, int(each.scope == "perSeat")) for name, each in declared.items() if each.at
    ]
    own = [box_round(each.pose, each.outline.extent) for each in spaces if each.per_seat]
    return seated(state, state.settings, spaces, [*own, *([box_round(*first_player_area(state.settings))] * areas)])


def seated(state: TableState, settings: Settings, spaces: Iterable[Space], own: Sequence[Box]) -> Settings:
    """`own` is what the first seat has, as it is laid out."""
    if not (seating := settings.seating):
        return settings
    shared = [
        box_round(each.pose, each.outline.extent)
        for each in spaces
        if each.on_table and not each.per_seat and not (each.board and each.board.grid.is_open)
    ]
    moved = {
        seat: at
        for seat, players, at in sorted(seating.moved, key=lambda each: each[1])
        if players in (0, settings.seats) and seat <= settings.seats
    }
    shared += _loose_pieces(state, settings, own)
    places, size = seat_squarely(settings.seats, seating.least_size, shared, own, seating.upright, moved)
    return replace(settings, size=size, seating=replace(seating, places=tuple(places)))


def _loose_pieces(state: TableState, settings: Settings, own: Sequence[Box]) -> Iterator[Box]:
    """The boards and such that setup puts at a point, but for those that it puts in the first seat's spaces."""
    for step in (entry.place for entry in state.definition.file.setup if entry.place):
        runs = step.variant in (None, settings.variant) and settings.seats in (step.players or [settings.seats])
        if step.at and runs and (pieces := state.definition.sets.get(step.component)):
            larger = (box for box in own if max(box.size) >= max(pieces.size))
            if not any(covers(Pose(*box.centre), box.size, *step.at) for box in larger):
                yield box_round(Pose(*step.at, step.rotation or 0), pieces.size)

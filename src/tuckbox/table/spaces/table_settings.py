"""Lets the host change the table itself: its size, felt, grid and player areas."""

from msgspec.structs import replace

from tuckbox.game.checks.seats import SEATS_NEED_SQUARE_SEATING
from tuckbox.game.schema.game_file import PLAYER_AREA, MovedSeat, TableSettings
from tuckbox.geometry.pose import Pose
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.poses import is_on_the_table, own_angle
from tuckbox.table.model.records import NOWHERE, OPEN_TABLE, Settings, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.spilling import Spilled, lift_out, set_down
from tuckbox.table.spaces.edit_guards import editing, gather, require_room
from tuckbox.table.spaces.move import let_go_of_strays
from tuckbox.table.spaces.nesting import keeping_secrets, nest
from tuckbox.table.spaces.seating import with_tabletop
from tuckbox.table.spaces.seats import add_player_areas, move_seats
from tuckbox.table.spaces.validation import read_settings


def tabletop_of(state: TableState) -> TableSettings:
    settings, seating = state.settings, state.settings.seating
    moved = (
        MovedSeat.model_construct(seat=s, players=n or None, at=at) for s, n, at in (seating.moved if seating else ())
    )
    return TableSettings.model_construct(
        size=seating.least_size if seating else settings.size,
        seating="round" if not seating else "upright" if seating.upright else "sides",
        seats=tuple(moved),
        art=state.definition.file.table.art,
        grid=settings.grid or None,
        felt=settings.felt or state.definition.file.table.felt,
        player_areas=bool(_player_areas(state)),
    )


@rule
def set_table(draft: Draft, command: commands.SetTable) -> None:
    with editing(draft):
        state, old, new = draft.state, tabletop_of(draft.state), read_settings(TableSettings, command.settings)
        before, after = state.settings, with_tabletop(state.settings, new)
        if new.seats and not after.seating:
            raise Refused("not_allowed", SEATS_NEED_SQUARE_SEATING, ("seating",))
        resized = (after.size, new.seating, new.seats) != (old.size, old.seating, old.seats)
        resized |= bool(after.seating) and old.player_areas != new.player_areas
        draft.put(after if resized else replace(after, size=before.size, seating=before.seating))
        spilled, moved = list[Spilled](), list[Space]()
        try:
            with keeping_secrets(draft):
                if old.player_areas and not new.player_areas:
                    spilled = _remove_player_areas(draft)
                if resized:
                    moved = move_seats(draft, before, new.player_areas and not old.player_areas)
                if new.player_areas and not old.player_areas:
                    moved += _new_player_areas(draft)
                nest(draft, {space.id for space in moved}, by_hand=False)
            if resized:
                spilled += _left_over_the_edge(draft, before)
        except Refused as refusal:
            raise Refused(
                refusal.code, str(refusal), refusal.place or ("size" if resized else "playerAreas",)
            ) from None
        set_down(draft, spilled)
        gather(draft, [state.spaces[space.id] for space in moved])
        draft.announce(Event("resized" if resized or old.player_areas != new.player_areas else "styledTable"))


def _player_areas(state: TableState) -> list[Space]:
    return sorted((space for space in state.table_spaces.values() if space.player_area), key=lambda space: space.id)


def _new_player_areas(draft: Draft) -> list[Space]:
    if any(space.name == PLAYER_AREA for space in draft.state.table_spaces.values()):
        reason = f"Player areas are spaces named `{PLAYER_AREA}`, and another has that name. Rename it first."
        raise Refused("not_allowed", reason, ("playerAreas",))
    require_room(draft, draft.state.settings.seats)
    return add_player_areas(draft)


def _remove_player_areas(draft: Draft) -> list[Spilled]:
    """The spaces inside them stay, and so does their owner."""
    state, spilled = draft.state, []
    for area in _player_areas(state):
        spilled += lift_out(draft, area, area.pose)
        for inner in [space for space in state.table_spaces.values() if space.parent == area.id]:
            draft.put(replace(inner, parent=area.parent, owner=state.owner(inner)))
        draft.write(area.id, None)
    return spilled


def _left_over_the_edge(draft: Draft, old: Settings) -> list[Spilled]:
    state = draft.state
    spaces = sorted((space for space in state.table_spaces.values() if space.on_table), key=lambda space: space.id)
    for space in spaces:
        if is_on_the_table(old.size, space) and not is_on_the_table(state.settings.size, space):
            raise Refused("not_allowed", f"{space.label} would be past the edge of the table. Move it in first.")
    on_faces = [space for space in state.spaces.values() if space.bearer and state.pieces[space.bearer].place > 0]
    spilled = let_go_of_strays(draft, [*spaces, *filter(state.in_play, on_faces)])
    for piece in state.members(OPEN_TABLE):
        if not is_on_the_table(state.settings.size, piece):
            pose = Pose(piece.x, piece.y, own_angle(state, piece))
            spilled.append(Spilled((piece.z,), draft.update(piece, place=NOWHERE), pose, False))
    return spilled

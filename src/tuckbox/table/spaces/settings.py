"""Lets the host change the settings of a space that is in use."""

from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.game.schema.space_settings import SpaceSettings, needs_an_owner
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.regions import lies_within
from tuckbox.geometry.units import tidy_angle
from tuckbox.table.automation.needed_spaces import NeededSpaces
from tuckbox.table.model import commands
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.space_from_settings import space_from
from tuckbox.table.model.space_to_settings import declared_in, first_copies, origin_of, settings_of
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.selection import named_space
from tuckbox.table.placement.spilling import set_down
from tuckbox.table.spaces.edit_guards import (
    editing,
    gather,
    require_clear,
    require_in_sight,
    require_on_the_table,
    require_owners,
)
from tuckbox.table.spaces.move import let_go_of_strays, posed, reshaped, shift
from tuckbox.table.spaces.nesting import keeping_secrets, region_of
from tuckbox.table.spaces.on_faces import onto_face
from tuckbox.table.spaces.rearrange import refit
from tuckbox.table.spaces.seats import copy_for_seats, take_away
from tuckbox.table.spaces.validation import read_settings, require_a_refill, require_sound, wrong

_LOOKS = ("name", "label", "visible", "color", "draw_over", "fill_opacity")
_GUARDS = ("access", "peek", "search")


@rule
def set_space(draft: Draft, command: commands.SetSpace) -> None:
    with editing(draft):
        state, chosen = draft.state, named_space(draft, command.space)
        require_in_sight(draft, chosen)
        model = first_copies(state)[chosen.name] if chosen.per_seat else chosen
        settings = _judged(state, model, read_settings(SpaceSettings, command.settings))
        _require_name(state, model, command.name)
        if settings.refill_from != model.refill_from:
            require_a_refill(state, model.name, settings.refill_from)
        per_seat = settings.scope == "perSeat"
        copies = [s for s in state.table_spaces.values() if s.per_seat and s.name == model.name and model.per_seat]
        olds = sorted(copies, key=lambda space: space.id) if copies and per_seat else [model]
        news = [_altered(draft, old, model, command.name, settings) for old in olds]
        if news == olds and per_seat == model.per_seat:
            return
        lays = [_how_they_lie(state, old, new) for old, new in zip(olds, news, strict=True)]
        reviewed = (old for old, new in zip(olds, news, strict=True) if old.view != new.view)
        with keeping_secrets(draft, opened={inner.id for old in reviewed for inner in state.with_inner(old)}):
            spilled = [] if per_seat else take_away(draft, [each for each in copies if each.id != model.id])
            moved = _swap(draft, olds, news)
        for old, lay in zip(olds, lays, strict=True):
            spilled += refit(draft, old, lay)
        changed = [state.spaces[key] for key in dict.fromkeys(space.id for space in (*news, *moved))]
        require_owners(draft, changed[: len(news)])
        set_down(draft, spilled + let_go_of_strays(draft, changed))
        gather(draft, [state.spaces[space.id] for space in moved])
        for deck in [each for each in state.spaces.values() if each.refill_from == model.name != command.name]:
            draft.put(replace(deck, refill_from=command.name))
        _announce(draft, olds, news)


def _judged(state: TableState, model: Space, settings: SpaceSettings) -> SpaceSettings:
    """With the scope that it takes from the space around it."""
    settings = settings.model_copy(update={"spaces": {}})
    require_sound(state.definition, settings)
    if settings.layout:
        raise wrong(("layout",), "A layout turns one space into several. At a table, add it as a new space.")
    outer = declared_in(state, model)
    if outer or model.bearer or model.player_area:
        scope = "perSeat" if model.per_seat else "shared"
        if "scope" in settings.model_fields_set and settings.scope != scope:
            why = f"lies inside {outer.label}" if outer else "is on a piece" if model.bearer else "is a player area"
            raise wrong(("scope",), f"{model.label} {why}, so it stays {'per seat' if model.per_seat else 'shared'}.")
        settings = settings.model_copy(update={"scope": scope})
    if settings.scope == "perSeat" and settings.owner:
        raise wrong(("owner",), f"Each seat owns its copy of {model.label}, so it takes no owner.")
    if (settings.owner or 0) > (most := state.definition.file.players.max):
        raise wrong(("owner",), f"There is no seat {settings.owner}: the game has at most {most}.")
    holds_spaces = not model.bearer and len(state.with_inner(model)) > 1
    if settings.at is None and (settings.scope == "shared" or outer or holds_spaces or model.player_area):
        raise wrong(("at",), "Only a per-seat space that neither holds nor lies in another can be off the table.")
    return settings


def _require_name(state: TableState, space: Space, name: str) -> None:
    if name == space.name:
        return
    on_its_face = (each for each in state.spaces_on(space.bearer) if each.on_front == space.on_front)
    if not name.strip():
        raise Refused("not_allowed", "A space needs a name.")
    if any(rival.name == name for rival in (on_its_face if space.bearer else state.table_spaces.values())):
        raise Refused("not_allowed", f"There is a space named {name!r} already.")
    for sequence in NeededSpaces(state.definition.file).naming(space):
        raise Refused(
            "not_allowed",
            f"The sequence `{sequence}` names this space, and cannot change at a table. Change the label instead.",
        )


def _altered(draft: Draft, old: Space, model: Space, name: str, settings: SpaceSettings) -> Space:
    """A seat's copy that was moved or resized by itself stays so, unless it is those settings that change."""
    state = draft.state
    seat = 0 if settings.scope == "shared" else old.owner if old.per_seat else 1
    was = settings_of(model, origin_of(state, model))
    stays = (was.get("at"), was.get("rotation", 0)) == (settings.at, tidy_angle(settings.rotation))
    if stays and (old.on_table or not settings.at):
        pose = old.pose
    elif settings.at is None:
        pose = state.settings.seat_edge(seat)
    else:
        pose = origin_of(state, old).to_table(settings.pose)
    new = space_from(old.id, name, settings, pose, seat, old.parent if settings.at else 0)
    new = replace(new, stamp=old.stamp, player_area=old.player_area)
    if new.outline == model.outline:
        new = reshaped(new, old.outline)
    if len(state.with_inner(old)) > 1 and not new.on_table:
        raise wrong(("at",), f"A copy of {old.label} holds other spaces, so it cannot leave the table.")
    try:
        if old.bearer:
            bearer = state.scene.placed[old.bearer]
            return posed(onto_face(draft, new, bearer, bearer.pose.to_table(pose)), pose)
        if new.on_table and new.pose != old.pose:
            require_on_the_table(draft, pose)
    except Refused as refusal:
        raise Refused(refusal.code, str(refusal), _geometry_at_fault(old, new)) from None
    return new


def _how_they_lie(state: TableState, old: Space, new: Space) -> dict[int, Pose]:
    """Where the space's pieces are drawn, once they have gone along with it."""
    start, end = frame_of(state, old), frame_of(state, new)
    shown = (placed for piece in state.members(old.id) if (placed := state.scene.placed.get(piece.id)))
    return {placed.id: end.to_table(start.to_local(placed.pose)) for placed in shown}


def _swap(draft: Draft, olds: Sequence[Space], news: Sequence[Space]) -> list[Space]:
    """Returns the spaces that have moved or changed shape, or are new."""
    state, moved = draft.state, list[Space]()
    family = _declared_within(state, olds[0])
    try:
        for old, new in zip(olds, news, strict=True):
            if (old.pose, old.outline, old.on_table) == (new.pose, new.outline, new.on_table):
                draft.put(new)
                continue
            moved += (spaces := shift(draft, state.spaces[old.id], new))
            for inner in spaces[1:]:
                if not lies_within(region_of(inner), region_of(new)):
                    raise Refused("overlap", f"{old.label} would be too small for {inner.label}, which is inside it.")
        if olds[0].per_seat != news[0].per_seat:
            moved += _change_scope(draft, state.spaces[news[0].id], family)
        require_clear(draft, moved, by_hand=not news[0].player_area)
    except Refused as refusal:
        place = ("scope",) if olds[0].per_seat != news[0].per_seat else _geometry_at_fault(olds[0], news[0])
        raise Refused(refusal.code, str(refusal), place) from None
    return moved


def _declared_within(state: TableState, space: Space) -> list[int]:
    within = [space.id]
    for inner in [] if space.bearer else state.with_inner(space)[1:]:
        if (outer := declared_in(state, inner)) and outer.id in within:
            within.append(inner.id)
    return within[1:]


def _change_scope(draft: Draft, space: Space, inner: Sequence[int]) -> list[Space]:
    """The spaces inside it follow. Returns the copies that are made."""
    state = draft.state
    for each in [state.spaces[key] for key in inner]:
        owner = 1 if space.per_seat else each.owner if needs_an_owner(each.view) else 0
        rivals = [s for s in state.table_spaces.values() if s.name == each.name and s.id != each.id]
        if rivals:
            raise Refused("not_allowed", f"Another seat's {each.label} lies elsewhere. Trash that first.")
        draft.put(replace(each, per_seat=space.per_seat, owner=owner))
    if not space.per_seat:
        return []
    return copy_for_seats(draft, [space, *(state.spaces[key] for key in inner)], range(2, state.settings.seats + 1))


def _geometry_at_fault(old: Space, new: Space) -> tuple[str]:
    if old.outline.shape != new.outline.shape:
        return ("shape",)
    if old.outline != new.outline:
        measure = {"point": "reach", "polygon": "points"}.get(new.outline.shape, "size")
        return ("grid" if new.board and new.board != old.board else measure,)
    return ("at" if old.pose[:2] != new.pose[:2] else "rotation",)


def _announce(draft: Draft, olds: Sequence[Space], news: Sequence[Space]) -> None:
    pairs = list(zip(olds, news, strict=True))
    only_looks = all(replace(old, **{key: getattr(new, key) for key in _LOOKS}) == new for old, new in pairs)
    draft.announce(Event("styledSpace" if only_looks else "movedSpace", name=olds[0].label))
    for old, new in pairs:
        opened = old.arrangement in ("bag", "stack") and new.arrangement not in (old.arrangement, "bag")
        if opened or any(getattr(old, key) != getattr(new, key) for key in _GUARDS):
            draft.announce(Event("exposed", name=new.label))
            # A look into it was opened under the old rules.
            draft.disturbed.update((new.id, *(piece.id for piece in draft.state.members(new.id))))

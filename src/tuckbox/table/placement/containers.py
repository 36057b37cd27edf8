"""Handles the pieces that hold others: a bag, a bowl, a sleeve, and a pawn that wears rings."""

from collections.abc import Sequence

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.pose import Point
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.backs import could_be
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import OPEN_TABLE, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.selection import grasp_uppermost, out_of_reach
from tuckbox.table.placement.targets import SQUARELY, beside, land_at

MAX_LAYERS = 12
_MOST_OVER_A_BAG = 1.5
"""How much longer than a bag a piece can be, and go in. A board dragged across one must not vanish."""


def holder_at(draft: Draft, point: Point, group: Sequence[Piece]) -> Piece | None:
    """The highest at a point that takes them all. A sleeve has to be hit squarely, like a card."""
    state = draft.state
    for placed in state.scene.covering(*point, "holder"):
        holder, space = state.pieces[placed.id], state.spaces.get(state.pieces[placed.id].place)
        if holder.id in draft.unsettled.in_motion or holder.id in draft.actor.held:
            continue
        if space and (out_of_reach(draft, space) or not sees_into(placed.veil, draft.actor.seat)):
            continue
        squarely = (placed.pose.x - point[0]) ** 2 + (placed.pose.y - point[1]) ** 2 <= SQUARELY**2
        if holder.kind == "sleeve" and not (
            squarely and holder.face_up and not (space and space.arrangement == "stack")
        ):
            continue
        # Where pieces face outwards, their holder must not learn what one holds by trying it.
        if not (placed.veil and placed.veil.blind) and takes_in(draft, holder, group):
            return holder
    return None


def takes_in(draft: Draft, holder: Piece, group: Sequence[Piece]) -> bool:
    state, sets = draft.state, draft.state.definition.sets
    if holder.kind == "bag":
        longest = _MOST_OVER_A_BAG * max(sets[holder.component].size)
        tops = (sets[state.uppermost(piece).component] for piece in group)
        return all(KINDS[top.kind].fits_in_bag and max(top.size) <= longest for top in tops)
    if holder.kind == "bowl":
        supply = state.top(holder.id)
        if supply is None:
            return len(group) == 1 and KINDS[group[0].kind].is_supply
        # Only what is all alike can go back, as nothing is lost with it.
        alike = not KINDS[supply.kind].is_panel and not sets[supply.component].cards
        uppermost = [state.uppermost(piece) for piece in group]
        # A bowl must not tell a player which set a face-down token is of.
        known = draft.unrestricted or all(len(could_be(state, each, draft.actor.seat)) == 1 for each in uppermost)
        return alike and known and all(_is_like(each, supply) for each in uppermost)
    if state.count(holder.id) + len(group) > MAX_LAYERS or not KINDS[holder.kind].has_layers:
        return False
    if holder.kind == "sleeve":
        return all(piece.kind == "card" for piece in group)
    forms = {sets[piece.component].form if piece.kind == "token" else None for piece in group}
    return sets[holder.component].form == "pawn" and forms == {"ring"}


def _is_like(piece: Piece, other: Piece) -> bool:
    return (piece.component, piece.whose) == (other.component, other.whose)


def put_inside(draft: Draft, holder: Piece, group: Sequence[Piece]) -> None:
    state = draft.state
    cards, sources = state.cards_in(group), {piece.place for piece in group}
    goes_back = holder.kind == "bowl" and state.count(holder.id) > 0
    if goes_back and any(not _is_like(card, cards[-1]) or state.count(card.id) for card in cards):
        raise Refused("not_accepted", "Not all of that belongs in this bowl.")
    put_down(draft, group, holder.id, PlacementOptions(played=True))
    draft.tell("moved", cards, source=sources.pop() if len(sources) == 1 else OPEN_TABLE, target=holder.id)
    for card in cards if goes_back else ():
        draft.destroy(card)


@rule
def release(draft: Draft, command: commands.Release) -> None:
    """A card comes out facing as its sleeve does."""
    state = draft.state
    for holder in grasp_uppermost(draft, command.pieces):
        layer = state.top(holder.id) if KINDS[holder.kind].has_layers else None
        if layer is None:
            raise Refused("not_enough", "There is nothing to take out of that, or off it.")
        if holder.kind == "sleeve":
            # First, or where it lands would give a landscape card's shape away.
            layer = draft.update(layer, face_up=holder.face_up)
        space = state.space_at_place(holder.place)
        if space and not space.on_table:
            put_down(draft, [layer], space.id, PlacementOptions(face_up=holder.face_up))
        else:
            land_at(draft, layer, beside(draft, holder, layer), PlacementOptions(face_up=holder.face_up))
        draft.tell("released", [layer], source=holder.id)

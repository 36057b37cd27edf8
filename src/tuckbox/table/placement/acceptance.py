"""Decides whether a space accepts pieces. A piece is judged by its component alone, so no answer reveals a face.

One that the player does not see is taken if any set that looks like it would be.
"""

from collections.abc import Sequence

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import ComponentKind
from tuckbox.table.model.backs import could_be
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.records import Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState


def accepts(space: Space, piece_set: PieceSet, piled: bool = False) -> bool:
    """A sleeve also passes for a card, and what is in a pile for a pile."""
    rule = space.accepts
    kinds = {piece_set.kind, KINDS[piece_set.kind].piles_with, "pile" if piled and space.holds_piles else None}
    tags = {tag.strip().casefold() for tag in piece_set.tags}
    return (
        piece_set.kind != "annotation"
        and not (space.arrangement == "bag" and not KINDS[piece_set.kind].fits_in_bag)
        and (not rule.kinds or not kinds.isdisjoint(rule.kinds))
        and tags.issuperset(rule.required_tags)
        and tags.isdisjoint(rule.blocked_tags)
        and (not rule.colors or (piece_set.color or "").casefold() in rule.colors)
    )


def is_among(piece_set: PieceSet, kinds: Sequence[str], tags: Sequence[str]) -> bool:
    """Of one of these kinds, if any are given, and with all of these tags."""
    own = {tag.strip().casefold() for tag in piece_set.tags}
    is_of_kind = not kinds or piece_set.kind in kinds or KINDS[piece_set.kind].piles_with in kinds
    return piece_set.kind != "annotation" and is_of_kind and all(tag.strip().casefold() in own for tag in tags)


def family(state: TableState, piece: Piece) -> ComponentKind | None:
    """What it can share a pile with: `card`, `tile`, `token`, or nothing."""
    return KINDS[state.uppermost(piece).kind].piles_with


def objection(draft: Draft, space: Space, pieces: Sequence[Piece], into_pile: bool = False) -> Refused | None:
    """Why the space would not take all of these, if it would not. Joining a pile there needs no room."""
    state = draft.state
    for piece in pieces:
        for sets in _judged_as(draft, piece):
            if not any(accepts(space, each, into_pile or piece.kind == "pile") for each in sets):
                return Refused("not_accepted", f"That does not go in {space_name(space, draft.actor.seat)}.")
    if space.bearer:
        bearers = {each.bearer for each in (space, *state.around(space))}
        if any(card.id in bearers for card in state.cards_in(pieces)):
            return Refused("not_allowed", "A piece cannot go into a space that it carries.")
    if space.limit is None or into_pile:
        return None
    staying = state.count(space.id) - sum(piece.place == space.id for piece in pieces)
    arriving = len(pieces) if space.holds_piles else len(state.cards_in(pieces))
    return no_room(draft, space) if staying + arriving > space.limit else None


def _judged_as(draft: Draft, piece: Piece) -> list[Sequence[PieceSet]]:
    """A space must take one set of each. The table itself knows what it handles."""
    state = draft.state
    components = state.tally(piece.id) if piece.kind == "pile" else (piece.component,)
    if draft.unrestricted or not state.lookalikes.groups:
        return [(state.definition.sets[name],) for name in components]
    # One that was turned up on its way here is known by now.
    top = state.uppermost(state.pieces.get(piece.id, piece))
    return [*map(state.lookalikes.of, components), *([could_be(state, top, draft.actor.seat)] if components else [])]


def no_room(draft: Draft, space: Space) -> Refused:
    return Refused("full", f"There is no room in {space_name(space, draft.actor.seat)}: it holds {space.capacity}.")

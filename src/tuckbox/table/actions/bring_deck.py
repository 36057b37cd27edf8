"""Brings a deck that a player has built to their seat, face down and shuffled, so that no one else sees a card."""

from itertools import product
from math import dist

from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.geometry.pose import Point, Pose, Size, covers
from tuckbox.table.actions.new_pieces import new_pieces
from tuckbox.table.model.commands import BringDeck, DeckPart
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import Piece
from tuckbox.table.model.refusal import Refused, table_is_full
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import as_one, put_down
from tuckbox.table.placement.selection import named_space, require_reach, require_seat
from tuckbox.table.placement.targets import GAP, NEAREST_FIRST, land_at, spaces_at

_ROWS_TRIED = 3


def offered(state: TableState, host: bool) -> dict[str, PieceSet]:
    """The sets that someone may look through."""
    sets = state.definition.own_sets.items()
    return {name: cards for name, cards in sets if cards.kind == "card" and (host or cards.browsable)}


@rule
def bring_deck(draft: Draft, command: BringDeck) -> None:
    require_seat(draft)
    state, seat, brought = draft.state, draft.actor.seat, list[Piece]()
    count = sum(copies for part in command.parts for _, _, copies in part.cards)
    draft.require_may_add(count)
    if count > MAX_PIECES:
        raise table_is_full()
    edge, taken = state.settings.seat_edge(seat), list[Point]()
    for part in command.parts:
        cards = _made(draft, part)
        if part.space:
            space = named_space(draft, part.space)
            require_reach(draft, space)
            put_down(
                draft,
                cards,
                space.id,
                PlacementOptions(face_up=space.view not in ("public", "othersOnly") and space.role == "hand"),
            )
        else:
            taken.append(_bare_felt(draft, edge, state.definition.sets[cards[-1].component].size, taken))
            land_at(draft, as_one(draft, cards), taken[-1], PlacementOptions(face_up=False, turn=edge.rotation))
        brought += cards
    draft.tell("brought", brought)


def _bare_felt(draft: Draft, edge: Pose, size: Size, taken: list[Point]) -> Point:
    """The nearest to a seat that has no space or piece on it. On a table with none, just in front of the seat."""
    state, (width, height) = draft.state, size

    def is_bare(x: float, y: float) -> bool:
        in_sight = (placed for placed in state.scene.covering(x, y) if placed.veil is None)
        return covers(Pose(0, 0), state.settings.size, x, y) and not (spaces_at(draft, (x, y)) or any(in_sight))

    spots = [
        edge.to_table(Pose(across * (width + 2 * GAP), -height - row * (height + 2 * GAP)))
        for row, across in product(range(_ROWS_TRIED), NEAREST_FIRST)
    ]
    spots = [spot for spot in spots if all(dist(spot[:2], other) > width for other in taken)] or spots
    probes = [Pose(x * width, y * height) for x, y in product((0, -0.5, 0.5), repeat=2)]
    bare = (spot for spot in spots if all(is_bare(*spot.to_table(probe)[:2]) for probe in probes))
    return next(bare, spots[0])[:2]


def _made(draft: Draft, part: DeckPart) -> list[Piece]:
    sets, wanted = offered(draft.state, draft.actor.has_every_card), list[tuple[PieceSet, str]]()
    for component, key, copies in part.cards:
        # One answer for both, or it would tell what a catalogue holds that is not offered.
        if component not in sets or key not in sets[component].cards:
            raise Refused("not_allowed", "That deck has a card that this table does not offer.")
        wanted += [(sets[component], key)] * copies
    return [new_pieces(draft, cards, [key])[0] for cards, key in draft.random.sample(wanted, len(wanted))]

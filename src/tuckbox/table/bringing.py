"""A deck that a player has built arrives at their seat, face down and shuffled, so that no one else sees a card."""

from tuckbox.game.definition import PieceSet
from tuckbox.game.model import MAX_PIECES
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.seating import seat_edge
from tuckbox.table.commands import BringDeck, DeckPart
from tuckbox.table.draft import Draft
from tuckbox.table.grasp import named_space, require_reach, require_seat
from tuckbox.table.landing import GAP, land_at
from tuckbox.table.making import new_pieces
from tuckbox.table.manner import Manner
from tuckbox.table.placement import as_one, put_down
from tuckbox.table.records import Piece
from tuckbox.table.refusal import Refused, table_is_full
from tuckbox.table.state import TableState


def offered(state: TableState, host: bool) -> dict[str, PieceSet]:
    """The sets that someone may look through."""
    sets = state.definition.own_sets.items()
    return {name: cards for name, cards in sets if cards.kind == "card" and (host or cards.browsable)}


def bring_deck(draft: Draft, command: BringDeck) -> None:
    require_seat(draft)
    state, seat, brought = draft.state, draft.actor.seat, list[Piece]()
    if sum(copies for part in command.parts for _, _, copies in part.cards) > MAX_PIECES:
        raise table_is_full()
    edge, along = seat_edge(seat, state.settings.seats, state.settings.size), 0.0
    for part in command.parts:
        cards = _made(draft, part)
        if part.space:
            space = named_space(draft, part.space)
            require_reach(draft, space)
            put_down(draft, cards, space.id, Manner(face_up=space.view == "owner" and space.role == "hand"))
        else:
            width, height = state.definition.sets[cards[-1].component].size
            point = edge.to_table(Pose(along, -height))[:2]
            land_at(draft, as_one(draft, cards), point, Manner(face_up=False, turn=edge.rotation))
            along += width + 2 * GAP
        brought += cards
    draft.tell("brought", brought)


def _made(draft: Draft, part: DeckPart) -> list[Piece]:
    sets, wanted = offered(draft.state, draft.actor.host), list[tuple[PieceSet, str]]()
    for component, key, copies in part.cards:
        # One answer for both, or it would tell what a catalogue holds that is not offered.
        if component not in sets or key not in sets[component].cards:
            raise Refused("not_allowed", "That deck has a card that this table does not offer.")
        wanted += [(sets[component], key)] * copies
    return [new_pieces(draft, cards, [key])[0] for cards, key in draft.random.sample(wanted, len(wanted))]

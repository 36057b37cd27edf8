"""Does the table's own work at the end of every action, and checks that the outcome is within the limits."""

from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.table.actions.peek_and_search import end_stale_looks
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import Piece
from tuckbox.table.model.refusal import table_is_full
from tuckbox.table.model.scene_updates import survey
from tuckbox.table.placement.acceptance import no_room
from tuckbox.table.placement.attachments import keep_in_their_slots
from tuckbox.table.placement.card_values import follow_cards
from tuckbox.table.placement.put_down import top_card
from tuckbox.table.placement.riders import bring_riders, note_what_is_beneath
from tuckbox.table.placement.spilling import spill_spaces_out_of_play


def settle(draft: Draft) -> None:
    state, unsettled = draft.state, draft.unsettled
    if unsettled.uncovered:
        for place in sorted(unsettled.uncovered):
            _turn_up_new_top(draft, place)
    _dissolve_short_piles(draft)
    if state.face_spaces:
        _spill(draft)
    _bring_riders_and_spill(draft)
    if (state.attached or state.scene.moved_hosts) and keep_in_their_slots(draft):
        _bring_riders_and_spill(draft)
    note_what_is_beneath(draft)
    if state.values and not draft.restoring:
        follow_cards(draft)
    if state.scene.stale_pieces:
        survey(state)
    overfull = []
    for place in draft.disturbed:
        if (space := state.spaces.get(place)) and space.limit is not None and state.count(place) > space.limit:
            overfull.append(place)
    if overfull:
        raise no_room(draft, state.spaces[min(overfull)])
    if state.piece_count > MAX_PIECES:
        raise table_is_full()
    if state.looks:
        end_stale_looks(draft)


def _bring_riders_and_spill(draft: Draft) -> None:
    bring_riders(draft)
    # A rider may have been carried to where its own spaces are out of play.
    while draft.state.face_spaces and _spill(draft):
        bring_riders(draft)


def _spill(draft: Draft) -> bool:
    spilled = spill_spaces_out_of_play(draft)
    if spilled:
        _dissolve_short_piles(draft)
    return spilled


def _turn_up_new_top(draft: Draft, place: int) -> None:
    state = draft.state
    source = state.spaces.get(place) or state.pieces.get(place)
    if source is None or not source.flip_new_top or state.is_bag(place):
        return
    in_a_pile = isinstance(source, Piece)
    top = state.top(place) if in_a_pile else top_card(state, place)
    if top is None or top.face_up or top.kind == "pile" or top.locked or top.id in draft.actor.held:
        return
    # A card that this action put there is an arrival, not one that was uncovered.
    arrived = top.id in draft.unsettled.put_down and top.id not in draft.mixed
    if not arrived and (in_a_pile or top.id not in state.face_spaces):
        draft.tell("flipped", [draft.update(top, face_up=True)])


def _dissolve_short_piles(draft: Draft) -> None:
    """A pile left with one card is that card."""
    state, piles = draft.state, []
    for record in draft.unsettled.written:
        if state.is_pile(record):
            piles.append(record)
    piles.sort()
    for pile in piles:
        if state.count(pile) < 2:
            _dissolve(draft, state.pieces[pile])


def _dissolve(draft: Draft, pile: Piece) -> None:
    for card in draft.state.members(pile.id):
        draft.update(
            card, place=pile.place, z=pile.z, x=pile.x, y=pile.y, rotation=pile.rotation, turn=pile.turn,
            exhausted=pile.exhausted, locked=pile.locked, on=pile.on, spot=pile.spot, offset=pile.offset,
            origin=pile.origin,
        )  # fmt: skip
        draft.unsettled.heirs[pile.id] = card.id
    draft.write(pile.id, None)
    draft.disturbed.add(pile.id)

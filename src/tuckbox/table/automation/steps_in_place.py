"""Carries out the steps that change pieces in place: shuffle, sort, flip, roll and adjust."""

from itertools import groupby

from tuckbox.game.schema import steps
from tuckbox.table.actions.dealer import sort_cards
from tuckbox.table.actions.decks import shuffle_cards
from tuckbox.table.actions.dice_and_counters import count_on, throw
from tuckbox.table.automation.amounts import at_most, number
from tuckbox.table.automation.picks import Cue, may_read, picked, picked_in, picked_that, places_meant
from tuckbox.table.model.access import is_shown
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import step_handler
from tuckbox.table.model.records import Piece
from tuckbox.table.placement.card_values import adjust_cards
from tuckbox.table.placement.ordering import require_spaces_empty


@step_handler
def shuffle(draft: Draft, cue: Cue, step: steps.ShuffleStep) -> None:
    """Each space by itself. On the open table, each pile by itself, and the loose pieces among their places."""
    for place in places_meant(draft.state, cue, step):
        pieces = list(picked_in(draft, cue, step, place))[::-1]
        heaps = {place: pieces}
        if not step.space:
            heaps = {}
            for piece in pieces:
                heaps.setdefault(piece.place, []).append(piece)
        for source, cards in heaps.items():
            if len(cards) > 1:
                shuffle_cards(draft, cards)
                draft.tell("shuffled", cards, source=source)


@step_handler
def sort(draft: Draft, cue: Cue, step: steps.SortStep) -> None:
    """A hidden space is sorted as its holder would, by the faces that they see."""
    state = draft.state
    for place in places_meant(state, cue, step):
        veil = state.veil(place)
        reader = cue.seat
        if veil and veil.hidden:
            reader = veil.holder or min(veil.seers, default=0)
        members = [each for each in picked_in(draft, cue, step, place) if each.place == place][::-1]
        known = [piece for piece in members if may_read(draft, step, piece, reader)]
        if len(known) < 2 or state.is_bag(place):
            continue
        # Whoever could follow the backs would learn their order.
        if not all(is_shown(state, piece, reader) for piece in known) or (veil and veil.blind):
            draft.mix(members)
        sort_cards(draft, members, known, step.by, step.descending)
        draft.tell("sorted", members, source=place)


@step_handler
def flip(draft: Draft, cue: Cue, step: steps.FlipStep) -> None:
    """Each where it lies."""
    state = draft.state

    def can_turn(piece: Piece) -> bool:
        is_free = not piece.locked or state.veil(piece.place)
        return bool(is_free) and state.definition.sets[piece.component].two_sided

    pieces = filter(can_turn, picked(draft, cue, step, at_most(draft, cue, step.count)))
    for place, there in groupby((each for each in pieces if each.face_up != step.face_up), lambda each: each.place):
        turning = list(there)
        require_spaces_empty(draft, turning)
        draft.tell("flipped", [draft.update(each, face_up=not each.face_up) for each in turning], source=place)


@step_handler
def roll(draft: Draft, cue: Cue, step: steps.RollStep) -> None:
    throw(draft, picked_that(draft, cue, step, lambda kind: kind.rolls))


@step_handler
def adjust(draft: Draft, cue: Cue, step: steps.AdjustStep) -> None:
    by, to = number(draft, cue, step.by), None if step.to is None else number(draft, cue, step.to)
    if step.name is None:
        count_on(draft, picked_that(draft, cue, step, lambda kind: kind.counts), by, to)
    else:
        adjust_cards(draft, picked_that(draft, cue, step, lambda kind: kind.has_values), step.name, by, to)

"""Carries out the steps that concern seats and move nothing: passTurn, show and vote."""

from tuckbox.game.schema import steps
from tuckbox.game.schema.picks import Owner, PieceChoice
from tuckbox.table.actions.dealer import give_turn
from tuckbox.table.actions.votes import open_vote
from tuckbox.table.automation.amounts import at_most, with_numbers
from tuckbox.table.automation.picks import Cue, picked, seats_meant
from tuckbox.table.model.access import is_blind_to, seat_along
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import step_handler
from tuckbox.table.model.records import LookRecord, Piece, look_id
from tuckbox.table.model.state import TableState


@step_handler
def pass_turn(draft: Draft, cue: Cue, step: steps.PassTurnStep) -> None:
    state = draft.state
    current = state.turn or cue.seat
    match step.to:
        case "next" | "previous":
            seats = [seat_along(state, current, 1 if step.to == "next" else -1) if current else 1]
        case "random":
            seats = [draft.random.randrange(state.settings.seats) + 1]
        case named:
            seats = seats_meant(state, cue, named)
    for seat in seats:
        give_turn(draft, seat)


@step_handler
def show(draft: Draft, cue: Cue, step: steps.ShowStep) -> None:
    """It reads every face. So nothing that the others can notice may depend on what it finds, not even a refusal."""
    state = draft.state
    cards = picked(draft, cue, step.model_copy(update={"read_hidden": True}), at_most(draft, cue, step.count))
    if step.to == "holders":
        seats = _holders(state, cards)
    else:
        to = step.to.model_copy(update={"read_hidden": True}) if isinstance(step.to, PieceChoice) else step.to
        seats = _seats(draft, cue, to)
    for seat in seats:
        _let_see(draft, seat, [card for card in cards if not is_blind_to(state.veil(card.place), seat)])
    draft.announce(Event("showedInSecret"))


@step_handler
def vote(draft: Draft, cue: Cue, step: steps.VoteStep) -> None:
    options = () if step.options == "players" else step.options
    open_vote(draft, step.ask, options, step.anonymous, _seats(draft, cue, step.who))


def _seats(draft: Draft, cue: Cue, choice: Owner | PieceChoice) -> list[int]:
    if isinstance(choice, PieceChoice):
        return _holders(draft.state, picked(draft, cue, with_numbers(draft, cue, choice)))
    return seats_meant(draft.state, cue, choice)


def _holders(state: TableState, pieces: list[Piece]) -> list[int]:
    return sorted({_holder(state, piece) for piece in pieces}.intersection(range(1, state.settings.seats + 1)))


def _holder(state: TableState, piece: Piece) -> int:
    space = state.space_at_place(piece.place)
    return state.owner(space) if space else 0


def _let_see(draft: Draft, seat: int, cards: list[Piece]) -> None:
    """They join any that the seat has yet to put away. Their order says nothing of how they lie."""
    state, key = draft.state, look_id(seat, 0)
    earlier = zip(look.holders, look.cards, strict=True) if (look := state.looks.get(key)) else ()
    shown = {*earlier, *((_holder(state, card), card.id) for card in cards)}
    if cards:
        in_order = sorted(shown, key=lambda it: (it[0], state.pieces[it[1]].component, state.pieces[it[1]].card, it[1]))
        holders, ids = zip(*in_order, strict=True)
        draft.put(LookRecord(key, 0, seat, 0, "show", ids, (), holders=holders))

"""Changes pieces in place: states, dice, counters, timers, buttons, and what is written on a piece.

A lock keeps a piece in its place, and stops none of this.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_SEATS
from tuckbox.game.schema.sheet_fields import TICK, WRITTEN_NUMBER, numbered, unnumbered
from tuckbox.game.schema.traits import Traits
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_face
from tuckbox.table.model.backs import could_be
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Verb
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import NO_DETAILS, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.card_values import adjust_cards, write_on_card
from tuckbox.table.placement.selection import grasp_uppermost

_TIMER_VERBS: dict[str, Verb] = {"start": "started", "pause": "paused", "reset": "reset"}


@rule
def set_state(draft: Draft, command: commands.SetState) -> None:
    """A face-down piece that lacks the state seems to take it, if a set that looks like its own has it."""
    state, changed = draft.state, []
    for piece in grasp_uppermost(draft, command.pieces):
        if any(command.state < len(each.states) for each in could_be(state, piece, draft.actor.seat)):
            has_it = command.state < len(state.definition.sets[piece.component].states)
            changed.append(draft.update(piece, state=command.state if has_it else piece.state))
    if not changed:
        raise Refused("not_allowed", "That has no such state.")
    draft.tell("changed", changed)


@rule
def roll(draft: Draft, command: commands.Roll) -> None:
    throw(draft, _able(draft, command, lambda it: it.rolls, "Only a die can be rolled."))


def throw(draft: Draft, dice: Sequence[Piece]) -> None:
    for die in dice:
        face = draft.random.randrange(len(draft.state.definition.sets[die.component].states))
        set_details(draft, draft.update(die, state=face), uses=(die.details or NO_DETAILS).uses + 1)
    draft.tell("rolled", dice)


@rule
def adjust(draft: Draft, command: commands.Adjust) -> None:
    if command.name is None:
        counters = _able(draft, command, lambda it: it.counts, "Only a counter has a number to change.")
        count_on(draft, counters, command.by, command.to)
    else:
        cards = _able(draft, command, lambda it: it.has_values, "Only a card has counters and live values of its own.")
        adjust_cards(draft, cards, command.name, command.by, command.to)


def count_on(draft: Draft, counters: Sequence[Piece], by: int, to: int | None) -> None:
    """Each stops at its least and its most."""
    for counter in counters:
        counting = draft.state.definition.sets[counter.component].counting
        start = (counter.details or NO_DETAILS).value if to is None else to
        number = min(max(start + by, counting.least), counting.most)
        if number != (counter.details or NO_DETAILS).value:
            set_details(draft, counter, value=number)
            draft.tell(
                "counted", [counter], name="" if number == start + by else "most" if number < start + by else "least"
            )


@rule
def run_timer(draft: Draft, command: commands.RunTimer) -> None:
    """A running timer is only its start: nothing is written or sent while it runs."""
    timers, now = _able(draft, command, lambda it: it.keeps_time, "That is not a timer."), draft.actor.now
    for timer in timers:
        details = timer.details or NO_DETAILS
        elapsed = details.elapsed_at(now)
        if command.to == "reset":
            seconds = details.seconds if command.seconds is None else command.seconds
            set_details(draft, timer, elapsed=0, since=0, seconds=seconds)
        elif command.to == "pause":
            set_details(draft, timer, elapsed=min(elapsed, details.seconds * 1000 or elapsed), since=0)
        else:
            has_run_out = 0 < details.seconds * 1000 <= elapsed
            set_details(draft, timer, elapsed=0 if has_run_out else elapsed, since=now)
    draft.tell(_TIMER_VERBS[command.to], timers)


@rule
def press(draft: Draft, command: commands.Press) -> None:
    buttons = _able(draft, command, lambda it: it.is_pressed, "Only a button can be pressed.")
    for button in buttons:
        set_details(draft, button, uses=(button.details or NO_DETAILS).uses + 1)
        draft.note("buttonPressed", [button])
    draft.tell("pressed", buttons)


@rule
def write(draft: Draft, command: commands.Write) -> None:
    state = draft.state
    [piece] = grasp_uppermost(draft, [command.piece])
    if KINDS[piece.kind].has_values and command.field in state.values:
        write_on_card(draft, piece, command.field, command.text)
        return
    # This comes first, or the next refusal would tell a blank card from a printed one by its back.
    if not sees_face(piece, state.veil(piece.place), draft.actor.seat):
        raise Refused("not_allowed", "You can write only on a face that you can see.")
    piece_set, writing = state.definition.sets[piece.component], (piece.details or NO_DETAILS).writing
    has_text = piece_set.is_blank(piece.card) or (piece.kind == "annotation" and bool(writing))
    fields = ("text",) if has_text else piece_set.fields
    if command.field not in fields:
        named = dict.fromkeys(
            each if unnumbered(each) == each else numbered(unnumbered(each), 1) + "…" for each in fields
        )
        choice = f"Its fields are: {', '.join(named)}." if fields else "Write on a sheet or a blank card."
        raise Refused("not_allowed", f"That has no such place to write. {choice}")
    if piece.kind == "annotation" and not command.text.strip():
        raise Refused("not_allowed", "An annotation needs some words. To remove it, trash it.")
    texts, index = dict(zip(fields, writing, strict=False)), fields.index(command.field)
    if piece_set.rows and index % MAX_SEATS >= state.settings.seats:
        raise Refused("not_allowed", f"This table has no seat {index % MAX_SEATS + 1}.")
    holds = "text" if has_text else piece_set.box(index).type
    if command.text and holds == "number" and not WRITTEN_NUMBER.fullmatch(command.text):
        raise Refused("not_allowed", f"“{unnumbered(command.field)}” takes a number, such as 12 or -2.5.")
    if command.text not in ("", TICK) and holds == "tick":
        raise Refused("not_allowed", f"“{unnumbered(command.field)}” is a tick, so it takes {TICK} or nothing.")
    if command.was is not None and texts.get(command.field, "") not in (command.was, command.text):
        raise Refused("conflict", "Someone else wrote there while you were typing.")
    texts[command.field] = command.text
    set_details(draft, piece, writing=tuple(texts.get(field, "") for field in fields))
    verb: Verb = (
        "scored" if piece_set.rows else "wrote" if holds != "tick" else "ticked" if command.text else "unticked"
    )
    draft.tell(verb, [piece])


def _able(draft: Draft, command: commands.OnPieces, can: Callable[[Traits], bool], otherwise: str) -> list[Piece]:
    """The rest of a selection is left alone."""
    pieces = [piece for piece in grasp_uppermost(draft, command.pieces) if can(KINDS[piece.kind])]
    if not pieces:
        raise Refused("not_allowed", otherwise)
    return pieces


def set_details(draft: Draft, piece: Piece, **details: Any) -> None:
    draft.update(piece, details=replace(piece.details or NO_DETAILS, **details))

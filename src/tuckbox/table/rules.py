"""A command goes in; one whole change comes out, or a refusal and no change at all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from random import Random
from typing import Any

from tuckbox.table import (
    altering,
    bringing,
    chores,
    commands,
    decks,
    dropping,
    editing,
    gadgets,
    handling,
    holders,
    layout,
    looks,
    making,
    setup,
    tabletop,
    timers,
    together,
    triggers,
)
from tuckbox.table.change import Change
from tuckbox.table.draft import Actor, Draft
from tuckbox.table.glimpses import shapes_withheld
from tuckbox.table.grasp import grasp_unlocked
from tuckbox.table.records import Piece
from tuckbox.table.settling import settle
from tuckbox.table.sightings import note_sightings
from tuckbox.table.state import TableState
from tuckbox.table.undo import Blame, reverse

_RULES: dict[type[commands.Command], Callable[[Draft, Any], None]] = {
    commands.Move: dropping.move,
    commands.Flick: dropping.flick,
    commands.Send: dropping.send,
    commands.Group: dropping.group,
    commands.Flip: handling.flip,
    commands.Rotate: handling.rotate,
    commands.Exhaust: handling.exhaust,
    commands.Lock: handling.lock,
    commands.FlipNewTop: handling.flip_new_top,
    commands.Layer: handling.layer,
    commands.Copy: making.copy,
    commands.Paste: making.paste,
    commands.Add: making.add,
    commands.BringDeck: bringing.bring_deck,
    commands.Annotate: making.annotate,
    commands.Trash: handling.trash,
    commands.PutInBox: handling.put_in_box,
    commands.Restore: handling.restore,
    commands.EmptyTrash: handling.empty_trash,
    commands.Draw: decks.draw,
    commands.Deal: decks.deal,
    commands.TakeOut: decks.take_out,
    commands.Shuffle: decks.shuffle,
    commands.Cut: decks.cut,
    commands.Split: decks.split,
    commands.TurnOver: decks.turn_source_over,
    commands.Release: holders.release,
    commands.MakeBowl: making.make_bowl,
    commands.SetState: gadgets.set_state,
    commands.Roll: gadgets.roll,
    commands.Adjust: gadgets.adjust,
    commands.RunTimer: gadgets.run_timer,
    commands.Press: gadgets.press,
    commands.Write: gadgets.write,
    commands.Peek: looks.peek,
    commands.Show: looks.show,
    commands.Search: looks.search,
    commands.LookAtTop: looks.look_at_top,
    commands.Pick: looks.pick,
    commands.Reorder: looks.reorder,
    commands.EndLook: looks.end_look,
    commands.PutBack: chores.put_back,
    commands.Recall: chores.recall,
    commands.Sort: chores.sort,
    commands.TakeBlind: chores.take_blind,
    commands.PassTurn: chores.pass_turn,
    commands.Answer: triggers.answer,
    commands.PlayAgain: setup.play_again,
    commands.SetSeats: layout.set_seats,
    commands.AddSpace: editing.add_space,
    commands.MoveSpace: editing.move_space,
    commands.CopySpace: editing.copy_space,
    commands.TrashSpace: editing.trash_space,
    commands.RestoreSpace: editing.restore_space,
    commands.SetSpace: altering.set_space,
    commands.SetTable: tabletop.set_table,
    commands.Together: lambda draft, command: together.together(draft, command, _apply),
}


def _apply(draft: Draft, command: commands.Command) -> None:
    _RULES[type(command)](draft, command)


def perform(
    state: TableState, actor: Actor, command: commands.Command, random: Random, editing: bool = False
) -> Change:
    """Leaves the state with the change applied. An edit of the game itself reaches and sees into every space."""
    draft = Draft(state, actor, random)
    draft.unrestricted = editing
    with _guarding(draft):
        _apply(draft, command)
        by_hand = set(draft.before)
        settle(draft)
        # What the table does by itself, in setup or when the host edits a space, fires nothing.
        if state.definition.file.sequences and not draft.unrestricted:
            triggers.run_triggers(draft, actor.seat)
        if not editing:
            note_sightings(draft, by_hand)
    return draft.finish()


def _guarding(draft: Draft) -> AbstractContextManager[None]:
    return _also_withholding_shapes(draft) if draft.state.can_glimpse_shapes else draft


@contextmanager
def _also_withholding_shapes(draft: Draft) -> Iterator[None]:
    with draft, shapes_withheld(draft):
        yield


def end_timer(state: TableState, timer: int, random: Random, with_triggers: bool) -> Change:
    draft = Draft(state, Actor(), random)
    with _guarding(draft):
        timers.ring(draft, state.pieces[timer])
        settle(draft)
        if with_triggers:
            triggers.run_triggers(draft, timers.acting_seat(state, state.pieces[timer]))
        note_sightings(draft, ())
    return draft.finish()


def take_back(state: TableState, actor: Actor, change: Change, blame: Blame, random: Random) -> Change:
    draft = Draft(state, actor, random)
    with draft:
        reverse(draft, change, blame)
        settle(draft)
    return draft.finish()


def pick_up(state: TableState, actor: Actor, handles: Iterable[int], random: Random) -> list[Piece]:
    """The pieces that a drag would move, if it may start. Nothing changes."""
    pieces = grasp_unlocked(Draft(state, actor, random), handles)
    for piece in pieces:
        for part in (piece, state.outermost(piece), state.uppermost(piece)):
            actor.require_not_held(part.id)
    return pieces

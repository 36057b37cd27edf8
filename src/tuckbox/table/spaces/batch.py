"""Combines several of the host's edits into one action."""

from collections import Counter

from msgspec.structs import replace

from tuckbox.table.actions.settle import settle
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import Piece, is_piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.selection import require_host
from tuckbox.table.spaces.edit_guards import editing, gather, require_clear
from tuckbox.table.spaces.nesting import keeping_secrets

# Whether these are refused never depends on a face, or on what a space holds.
_BLIND = (
    commands.Flip | commands.Lock | commands.Layer | commands.Trash | commands.PutInBox
    | commands.SetSpace | commands.TrashSpace
)  # fmt: skip
_TOLD_ONCE = ("addedSpace", "movedSpace", "styledSpace", "trashedSpace", "restoredSpace")


@rule
def together(draft: Draft, command: commands.Together) -> None:
    """A refusal takes it all back unseen. So what uncovers a secret may not be followed by what could probe it."""
    require_host(draft)
    state, uncovered = draft.state, False
    draft.actor, draft.unplaced = _following(draft), (unplaced := set[int]())
    for each in command.commands:
        if uncovered and not isinstance(each, _BLIND):
            raise Refused("not_allowed", "Part of that could show something hidden. Do that part by itself.")
        uncovered |= _could_empty_a_hidden_space(draft, each)
        # For pieces, the host has no more reach here than at any other time.
        draft.unrestricted = False
        rule.run(draft, each)
        settle(draft)
        uncovered |= _turned_a_piece(draft)
        draft.next_stage()
    draft.unplaced = None
    with editing(draft):
        placed = sorted(unplaced & state.spaces.keys())
        with keeping_secrets(draft):
            require_clear(draft, [state.spaces[key] for key in placed])
        gather(draft, [state.spaces[key] for key in placed if state.in_play(state.spaces[key])])
    _shorten(draft)


def _following(draft: Draft) -> Actor:
    """The actor's handles are from before the action. One ends when its piece goes where it cannot be followed."""
    state, actor = draft.state, draft.actor

    def find(handle: int) -> int | None:
        piece = state.pieces.get(actor.find(handle) or 0)
        if piece is None or piece.id in draft.mixed:
            return None
        covered = state.shows_only_top(piece.place) and state.top(piece.place) is not piece
        inside = state.is_bag(piece.place) or (is_piece(piece.place) and not state.is_pile(piece.place))
        return None if covered or inside or not sees_into(state.veil(piece.place), actor.seat) else piece.id

    def find_space(handle: int) -> int | None:
        space = state.spaces.get(actor.find_space(handle) or 0)
        return space.id if space and state.in_play(space) and space.bearer not in draft.mixed else None

    return replace(actor, find=find, find_space=find_space)


def _could_empty_a_hidden_space(draft: Draft, command: commands.Command) -> bool:
    """It goes by the settings alone, and not by what is inside."""
    state = draft.state
    resizes = isinstance(command, commands.MoveSpace) and (command.size or command.points)
    if not (resizes or isinstance(command, commands.SetSpace | commands.TrashSpace)):
        return isinstance(command, commands.SetTable)
    space = state.spaces.get(draft.actor.find_space(getattr(command, "space", 0)) or 0)
    closed = ("bag", "stack") if isinstance(command, commands.SetSpace) else ("bag",)
    return any(state.veil(s.id) or s.arrangement in closed for s in (state.with_inner(space) if space else ()))


def _turned_a_piece(draft: Draft) -> bool:
    """Either way up, as the spaces on a back are as secret as a front."""
    state = draft.state
    written = ((was, state.pieces.get(key)) for key, was in draft.unsettled.written.items())
    turned = (now for was, now in written if now and isinstance(was, Piece) and was.face_up != now.face_up)
    return any(now.id in state.scene.placed and sees_into(state.veil(now.place), draft.actor.seat) for now in turned)


def _shorten(draft: Draft) -> None:
    """Twenty spaces that move as one are one line of the log."""
    counts = Counter(event.verb for event in draft.events if event.verb in _TOLD_ONCE)
    shortened = (Event(e.verb, count=counts[e.verb]) if counts[e.verb] > 1 else e for e in draft.events)
    draft.events = list(dict.fromkeys(shortened))

"""Running the steps of a sequence or of setup. The table settles after each, as it does after a player's action."""

from collections.abc import Callable, Sequence
from itertools import groupby

from tuckbox.game import steps
from tuckbox.game.kinds import KINDS
from tuckbox.game.labels import readable
from tuckbox.table import transfers
from tuckbox.table.access import is_shown
from tuckbox.table.chores import sort_cards
from tuckbox.table.decks import shuffle_cards
from tuckbox.table.draft import Draft
from tuckbox.table.gadgets import count_on, throw
from tuckbox.table.marks import adjust_cards
from tuckbox.table.ordering import require_spaces_empty
from tuckbox.table.picking import Cue, is_met, may_read, picked, picked_in, places_meant
from tuckbox.table.records import Piece
from tuckbox.table.refusal import Refused
from tuckbox.table.settling import settle

DEEPEST_RUN = 100
"""Of sequences that run one another."""
MOST_WORK = 300_000
"""In one action. Each piece that is changed counts 1, and each step `_STEP`."""
_STEP = 30


class Endless(Refused):
    def __init__(self, names: Sequence[str]) -> None:
        """`names` are the sequences that led here. Only their last round is told."""
        earlier = [index for index, name in enumerate(names[:-1]) if name == names[-1]]
        way = " → ".join(map(title_of, names[earlier[-1] :] if earlier else names[-3:]))
        super().__init__("loop", f"That sets off a loop that does not end ({way}), so none of it was done.")


class Runner:
    """The sequences of one action. `settled` is called after each step, before the draft forgets what it did."""

    def __init__(self, draft: Draft, settled: Callable[[], None] = lambda: None) -> None:
        self._draft = draft
        self._settled = settled
        self._work = 0

    def run(self, name: str, cue: Cue, way: Sequence[str] = (), depth: int = 1) -> None:
        way = [*way, name]
        self._work += _STEP
        if depth > DEEPEST_RUN:
            raise Endless(way)
        for entry in self._draft.state.definition.file.sequences[name]:
            if self._work > MOST_WORK:
                raise Endless(way)
            if not self.take(entry.step, cue, way, depth):
                return

    def take(self, step: steps.AnyStep, cue: Cue, way: Sequence[str] = (), depth: int = 0) -> bool:
        """Returns whether to go on to the next step."""
        draft = self._draft
        self._work += _STEP
        if not applies(draft, cue, step):
            return True
        if isinstance(step, steps.StopStep):
            return not is_met(draft, cue, step)
        if isinstance(step, steps.RunStep):
            self.run(step.sequence, cue, way, depth + 1)
            return True
        _perform(draft, cue, step)
        settle(draft)
        self._work += len(draft.unsettled.written)
        self._settled()
        draft.next_stage()
        return True


def applies(draft: Draft, cue: Cue, step: steps.Conditional) -> bool:
    settings = draft.state.settings
    if (step.players and settings.seats not in step.players) or step.variant not in (None, settings.variant):
        return False
    return step.condition is None or is_met(draft, cue, step.condition)


def title_of(sequence: str) -> str:
    return readable(sequence) or sequence


def _perform(draft: Draft, cue: Cue, step: steps.AnyStep) -> None:
    match step:
        case steps.MoveStep():
            transfers.move(draft, cue, step)
        case steps.CollectStep():
            transfers.collect(draft, cue, step)
        case steps.DrawStep():
            transfers.deal(draft, cue, step)
        case steps.ShuffleStep():
            _shuffle(draft, cue, step)
        case steps.SortStep():
            _sort(draft, cue, step)
        case steps.FlipStep():
            _flip(draft, cue, step)
        case steps.RollStep():
            throw(draft, [piece for piece in picked(draft, cue, step) if KINDS[piece.kind].rolls])
        case steps.AdjustStep(name=str(name)):
            cards = [piece for piece in picked(draft, cue, step) if KINDS[piece.kind].has_values]
            adjust_cards(draft, cards, name, step.by, step.to)
        case steps.AdjustStep():
            count_on(draft, [piece for piece in picked(draft, cue, step) if KINDS[piece.kind].counts], step.by, step.to)


def _shuffle(draft: Draft, cue: Cue, step: steps.ShuffleStep) -> None:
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


def _sort(draft: Draft, cue: Cue, step: steps.SortStep) -> None:
    """A hidden space is sorted as its holder would, by the faces that they see."""
    state = draft.state
    for place in places_meant(state, cue, step):
        veil = state.veil(place)
        reader = veil.holder if veil and veil.holder else cue.seat
        members = [each for each in picked_in(draft, cue, step, place) if each.place == place][::-1]
        known = [piece for piece in members if may_read(draft, step, piece, reader)]
        if len(known) < 2 or state.is_bag(place):
            continue
        # Whoever could follow the backs would learn their order.
        if not all(is_shown(state, piece, reader) for piece in known) or (veil and veil.blind):
            draft.mix(members)
        sort_cards(draft, members, known, step.by, step.descending)
        draft.tell("sorted", members, source=place)


def _flip(draft: Draft, cue: Cue, step: steps.FlipStep) -> None:
    """Each where it lies."""
    state = draft.state

    def can_turn(piece: Piece) -> bool:
        is_free = not piece.locked or state.veil(piece.place)
        return bool(is_free) and state.definition.sets[piece.component].two_sided

    pieces = filter(can_turn, picked(draft, cue, step, step.count))
    for place, there in groupby((each for each in pieces if each.face_up != step.face_up), lambda each: each.place):
        turning = list(there)
        require_spaces_empty(draft, turning)
        draft.tell("flipped", [draft.update(each, face_up=not each.face_up) for each in turning], source=place)

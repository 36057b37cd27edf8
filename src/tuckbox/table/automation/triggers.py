"""Runs the triggers that an action fires, as part of that action. It asks first where the game says to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from tuckbox.table.actions.settle import settle
from tuckbox.table.automation.picks import Cue
from tuckbox.table.automation.sequences import Endless, Runner, title_of
from tuckbox.table.automation.trigger_events import Firing, firings
from tuckbox.table.model.commands import Answer
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import MOST_QUESTIONS, QuestionRecord, TriggerRecord, question_id
from tuckbox.table.model.refusal import Refused

DEEPEST_TRIGGER = 16


def end_stage(draft: Draft, fired: list[Firing]) -> None:
    """In the middle of a player's own command. What it has fired so far is kept for `run_triggers`."""
    settle(draft)
    fired += firings(draft, draft.actor.seat)
    draft.next_stage()


def run_triggers(draft: Draft, seat: int, earlier: Sequence[Firing] = ()) -> None:
    """Call this once the action itself has settled. `seat` is the acting player."""
    if fired := [*earlier, *firings(draft, seat)]:
        with _by_itself(draft):
            _Chain(draft).run(fired)


@rule
def answer(draft: Draft, command: Answer) -> None:
    state = draft.state
    question = state.questions.get(-command.question)
    if question is None or question.seat not in (0, draft.actor.seat):
        raise Refused("conflict", "That question is no longer open.")
    draft.write(question.id, None)
    if not command.yes:
        return

    def if_untouched(key: int) -> int:
        """Otherwise the sequence could point the piece out, wherever it has been shuffled or hidden since."""
        piece = state.pieces.get(key)
        return key if piece and piece.stamp == question.stamp and not state.veil(piece.place) else 0

    trigger = replace(question.trigger, ask=None)
    fired = [
        Firing(trigger, question.space, if_untouched(piece), draft.stage, draft.actor.seat) for piece in question.pieces
    ]
    with _by_itself(draft):
        _Chain(draft).run(fired)


@contextmanager
def _by_itself(draft: Draft) -> Iterator[None]:
    draft.next_stage()
    draft.unrestricted = draft.automatic = True
    # A grip behind a veil is private, so it cannot be what stops a sequence.
    with draft.despite_holds():
        yield


class _Chain:
    """A sequence runs to its end before anything that it sets off, and that runs before the next in line."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._set_off: list[Firing] = []
        self._runner = Runner(draft, lambda cue: self._set_off.extend(firings(draft, cue.seat)))
        self._to_ask: list[Firing] = []

    def run(self, fired: Sequence[Firing]) -> None:
        """Questions come last, when it is known which of their pieces have been shuffled away."""
        self._fire(fired, ())
        about: dict[tuple[TriggerRecord, int, int], list[int]] = {}
        for trigger, space, piece, stage, seat in self._to_ask:
            about.setdefault((trigger, space, seat), []).append(0 if self._draft.mixed_since(piece, stage) else piece)
        for (trigger, space, seat), pieces in about.items():
            self._ask(trigger, space, seat, pieces)

    def _fire(self, fired: Sequence[Firing], way: Sequence[str]) -> None:
        for firing in fired:
            trigger, space, piece, stage, seat = firing
            if trigger.ask is not None:
                self._to_ask.append(firing)
                continue
            if len(way) >= DEEPEST_TRIGGER:
                raise Endless([*way, trigger.run])
            try:
                self._runner.run(trigger.run, Cue(seat, space, piece, trigger.event == "buttonPressed", stage), way)
            except Endless:
                raise
            except Refused as refusal:
                raise Refused(refusal.code, f"“{title_of(trigger.run)}” could not finish. {refusal}") from None
            set_off, self._set_off = self._set_off, []
            self._fire(set_off, [*way, trigger.run])

    def _ask(self, trigger: TriggerRecord, space: int, seat: int, pieces: Sequence[int]) -> None:
        """Once for all the pieces of an action. With too many open, the oldest question is dropped."""
        draft, open_now = self._draft, self._draft.state.questions
        ids = [question_id(seat, slot) for slot in range(MOST_QUESTIONS)]
        free = min(ids, key=lambda key: open_now[key].stamp if key in open_now else -1)
        draft.put(QuestionRecord(free, 0, seat, trigger, space, tuple(pieces)))

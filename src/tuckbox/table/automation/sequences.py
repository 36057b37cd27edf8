"""Runs the steps of a sequence or of setup. The table settles after each, as it does after a player's action."""

from collections.abc import Callable, Sequence
from functools import partial

from tuckbox.game.schema import steps
from tuckbox.game.schema.picks import PieceChoice
from tuckbox.game.text.labels import readable
from tuckbox.table.actions.settle import settle
from tuckbox.table.automation import steps_for_seats, steps_in_place, steps_on_tracks, steps_that_move  # noqa: F401 (they register handlers)
from tuckbox.table.automation.amounts import how_many, is_met, with_numbers
from tuckbox.table.automation.picks import Cue
from tuckbox.table.model.access import seat_along
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import step_handler
from tuckbox.table.model.refusal import Refused

DEEPEST_RUN = 100
"""Of sequences that run one another."""
MOST_WORK = 300_000
"""In one action. Each piece that is changed counts 1, and each step `_STEP`."""
_STEP = 30
MOST_READS = 5_000_000
"""By the sequences of one action: see `TableState.reads`."""


class Endless(Refused):
    def __init__(self, names: Sequence[str]) -> None:
        """`names` are the sequences that led here. Only their last round is told."""
        earlier = [index for index, name in enumerate(names[:-1]) if name == names[-1]]
        way = " → ".join(map(title_of, names[earlier[-1] :] if earlier else names[-3:]))
        super().__init__("loop", f"That starts a loop that does not end ({way}), so none of it was done.")


class Runner:
    """The sequences of one action. `settled` is called after each step, before the draft forgets what it did."""

    def __init__(self, draft: Draft, settled: Callable[[Cue], None] = lambda cue: None) -> None:
        self._draft = draft
        self._settled = settled
        self._work = 0
        self._most_reads = draft.state.reads + MOST_READS

    def run(self, name: str, cue: Cue, way: Sequence[str] = (), depth: int = 1) -> None:
        way = [*way, name]
        self._work += _STEP
        if depth > DEEPEST_RUN or self._work > MOST_WORK:
            raise Endless(way)
        for entry in self._draft.state.definition.file.sequences[name]:
            if self._work > MOST_WORK:
                raise Endless(way)
            if self._draft.state.reads > self._most_reads:
                raise Refused("loop", f"Its steps look through over {MOST_READS:,} pieces, so none of it was done.")
            if not self.take(entry.step, cue, way, depth):
                return

    def take(self, step: steps.AnyStep, cue: Cue, way: Sequence[str] = (), depth: int = 0) -> bool:
        """Returns whether to go on to the next step."""
        draft = self._draft
        self._work += _STEP
        draft.state.count_reads(_STEP)
        if not applies(draft, cue, step):
            return True
        if isinstance(step, steps.StopStep):
            return not is_met(draft, cue, step)
        if isinstance(step, steps.RunStep):
            for each in _cues(draft, cue, step):
                for _ in range(how_many(draft, each, step.times)):
                    self.run(step.sequence, each, way, depth + 1)
            return True
        draft.end_stage = partial(self._end_stage, cue)
        step_handler.run(draft, cue, with_numbers(draft, cue, step) if isinstance(step, PieceChoice) else step)
        self._end_stage(cue)
        return True

    def _end_stage(self, cue: Cue) -> None:
        settle(self._draft)
        self._work += len(self._draft.unsettled.written)
        self._settled(cue)
        self._draft.next_stage()


def _cues(draft: Draft, cue: Cue, step: steps.RunStep) -> list[Cue]:
    if step.for_each is None:
        return [cue]
    seats = range(draft.state.settings.seats)
    return [cue._replace(seat=seat_along(draft.state, cue.seat or 1, places)) for places in seats]


def applies(draft: Draft, cue: Cue, step: steps.AnyStep) -> bool:
    settings = draft.state.settings
    if (step.players and settings.seats not in step.players) or step.variant not in (None, settings.variant):
        return False
    return step.condition is None or is_met(draft, cue, step.condition)


def title_of(sequence: str) -> str:
    return readable(sequence) or sequence

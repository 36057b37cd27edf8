"""Chooses the pieces that a `place` step makes, and which of its spaces gets which."""

from collections.abc import Iterator, Sequence

from tuckbox.game.content.matching import passes
from tuckbox.game.content.placed_rows import listed_keys, lots, too_few_to_pick
from tuckbox.game.schema.steps import PlaceStep
from tuckbox.table.automation.amounts import at_most, measured_clauses
from tuckbox.table.automation.picks import Cue
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import counted
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused


class PlacedPieces:
    def __init__(self, draft: Draft, step: PlaceStep) -> None:
        self.count = at_most(draft, Cue(), step.count)
        self._draft, self._step = draft, step
        self._pick = at_most(draft, Cue(), step.pick)
        self._where = measured_clauses(draft, Cue(), step.where)

    def keys(self) -> list[str]:
        """Of the rows, one for each piece, from the bottom up. Each call picks afresh."""
        if not self._draft.state.definition.sets[self._step.component].cards:
            return [""] * (1 if self.count is None else self.count)
        return [key for lot in self._lots() for key in lot][: self.count]

    def shared_among(self, spaces: Sequence[Space]) -> Iterator[tuple[Space, list[str]]]:
        """Each gets them all, or one pile. Where each seat has several of the spaces, each seat gets every pile."""
        if self._step.piles_by is None:
            yield from ((space, self.keys()) for space in spaces)
            return
        by_seat: dict[int, list[Space]] = {}
        for space in spaces:
            by_seat.setdefault(space.owner if space.per_seat else 0, []).append(space)
        for group in by_seat.values() if len(by_seat) < len(spaces) else [spaces]:
            piles = self._lots(for_rivals=len({space.owner for space in group}) > 1)
            if len(piles) > len(group):
                made = f"`{self._step.piles_by}` makes {counted(len(piles), 'pile')} for {counted(len(group), 'space')}"
                raise Refused("full", f"{made}. Give it more spaces, or fewer piles with `where` or `pick`.")
            yield from ((space, pile[: self.count]) for space, pile in zip(group, piles, strict=False))

    def _lots(self, for_rivals: bool = False) -> list[list[str]]:
        state, step = self._draft.state, self._step
        pieces = state.definition.sets[step.component]
        keys = listed_keys(step, pieces) if step.card is None or self.count is None else [step.card] * self.count
        wanted = {key for key in set(keys) if passes(self._where, pieces.cards[key], state.settings.seats)}
        found = lots(step, pieces, [key for key in keys if key in wanted])
        if self._pick is None:
            return found
        if fault := too_few_to_pick(step, self._pick, found):
            raise Refused("not_enough", fault)
        picked = self._draft.random.sample(range(len(found)), self._pick)
        # Piles keep the sheet's order, which is often by cost. That of single cards would tell what they are, and
        # that of piles for different seats would give the first seat the same one game after game.
        return [found[index] for index in (sorted(picked) if step.piles_by and not for_rivals else picked)]

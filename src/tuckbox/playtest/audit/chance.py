"""Gives a table seeded randomness, which can change a shuffle without moving any card that a viewer will see."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar, cast

from tuckbox.table.model.records import Piece

T = TypeVar("T")


class Chance(Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.shuffled: set[int] = set()
        """Every piece that was shuffled since this was last cleared."""
        self.moved = 0
        """How many times a piece has come out elsewhere for being unknown."""
        self.is_unknown: Callable[[int], bool] = lambda piece: False
        """With one seed, two of these differ only in which of such pieces a shuffle puts where."""
        self.likeness: Callable[[Piece], Hashable] = lambda piece: piece.component
        """Only pieces that agree in this trade places."""

    def sample(self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None) -> list[T]:
        if not all(isinstance(each, Piece) for each in population):
            return super().sample(population, k, counts=counts)
        # Twins have different pieces in the same spots, so it is the spots that are drawn.
        drawn = super().sample(sorted(cast(Sequence[Piece], population), key=spot_of), k, counts=counts)
        self.shuffled.update(piece.id for piece in drawn)
        alike: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index, piece in enumerate(drawn):
            # Counters go through a shuffle with their card, and whoever comes to own it is told them.
            if self.is_unknown(piece.id) and not piece.marks:
                alike[self.likeness(piece), piece.face_up, piece.locked, piece.state, piece.details].append(index)
        outcome = list(drawn)
        for indexes in alike.values():
            for index, other in zip(indexes, indexes[1:] + indexes[:1], strict=True):
                outcome[index] = drawn[other]
                self.moved += index != other
        return cast(list[T], outcome)


def spot_of(piece: Piece) -> tuple[int, float]:
    return piece.place, piece.z

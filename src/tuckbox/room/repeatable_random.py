"""Gives an action that starts again the luck that it had the first time.

Whether an action proves heavy can depend on what it rolled or drew. A fresh roll would make those outcomes rarer.
"""

from collections import deque
from random import Random


class RepeatableRandom(Random):
    def __init__(self, source: Random) -> None:
        super().__init__(0)
        self._source = source
        self._drawn: list[tuple[int, int]] = []
        self._to_repeat: deque[tuple[int, int]] = deque()

    def repeat(self) -> None:
        """All that was drawn since `forget` comes again."""
        self._to_repeat, self._drawn = deque(self._drawn), []

    def forget(self) -> None:
        self._to_repeat.clear()
        self._drawn.clear()

    def getrandbits(self, bits: int, /) -> int:
        if self._to_repeat and self._to_repeat[0][0] == bits:
            return self._to_repeat.popleft()[1]
        self._to_repeat.clear()
        value = self._source.getrandbits(bits)
        self._drawn.append((bits, value))
        return value

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)

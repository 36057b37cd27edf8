"""Decides which lines of the log or the chat are kept. The browser does the same, in `protocol/scrollback.ts`."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter
from typing import Generic, TypeVar

from tuckbox.protocol.views import LINES_SPARED, LOG_LENGTH, Line

T = TypeVar("T")


class Scrollback(Generic[T]):
    """It keeps the latest lines, but spares the last few of each voice, so that no one can flush out the rest."""

    def __init__(self, voice: Callable[[T], Hashable], lines: Iterable[T] = ()) -> None:
        self.lines: list[T] = []
        self._voice = voice
        self._voices: list[Hashable] = []
        self._counts = Counter[Hashable]()
        self.extend(lines)

    def __iter__(self) -> Iterator[T]:
        return iter(self.lines)

    def __len__(self) -> int:
        return len(self.lines)

    def extend(self, lines: Iterable[T]) -> None:
        voices, counts = self._voices, self._counts
        for line in lines:
            self.lines.append(line)
            voices.append(voice := self._voice(line))
            counts[voice] += 1
            if len(voices) > LOG_LENGTH:
                self._drop(min([voices.index(each) for each in counts if counts[each] > LINES_SPARED], default=0))

    def _drop(self, index: int) -> None:
        del self.lines[index]
        voice = self._voices.pop(index)
        self._counts[voice] -= 1
        if not self._counts[voice]:
            del self._counts[voice]


def log_of(lines: Iterable[Line] = ()) -> Scrollback[Line]:
    """A seat's notable lines are a voice of their own, so that its moves cannot bury them."""
    return Scrollback(attrgetter("seat", "notable"), lines)

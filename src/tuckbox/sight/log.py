"""Keeps the table's log, which is worded separately for each seat."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from tuckbox.protocol.scrollback import log_of
from tuckbox.protocol.views import Line
from tuckbox.sight.audience import PUBLIC, seat_of

SavedLine = tuple[str, int, bool]


class LogEntry(Struct, array_like=True, frozen=True):
    """One happening: in the public's words, if they hear of it, and in those of the seats who know more."""

    public: str | None
    own: dict[int, str] = {}
    seat: int = 0
    notable: bool = False
    is_result: bool = False

    def line(self, audience: int) -> Line | None:
        text = self.own.get(seat_of(audience), self.public)
        return None if text is None else Line(text, self.seat, self.notable, self.is_result)


def lines_for(told: Iterable[LogEntry], audience: int) -> tuple[Line, ...]:
    return tuple([line for each in told if (line := each.line(audience))])


class Log:
    def __init__(self, saved: Mapping[int, Iterable[SavedLine]]) -> None:
        self._lines = {seat: log_of(Line(*line) for line in lines) for seat, lines in saved.items()}
        self._lines.setdefault(PUBLIC, log_of())

    def add(self, told: LogEntry) -> None:
        # A seat's log is the public's, until the first time that it hears something different.
        for seat in told.own:
            if seat not in self._lines:
                self._lines[seat] = log_of(self._lines[PUBLIC])
        public = told.line(PUBLIC)
        for seat, log in self._lines.items():
            if line := told.line(seat) if seat in told.own else public:
                log.extend((line,))

    def strike(self, texts: Collection[str]) -> None:
        """These lines leave each seat's log, unless the public's has them too."""
        if private := set(texts).difference(line.text for line in self._lines[PUBLIC]):
            for seat, lines in self._lines.items():
                self._lines[seat] = log_of(line for line in lines if line.text not in private)

    def lines(self, audience: int) -> tuple[Line, ...]:
        return tuple(self._lines.get(seat_of(audience), self._lines[PUBLIC]))

    def last_public(self) -> str | None:
        lines = self._lines[PUBLIC].lines
        return lines[-1].text if lines else None

    def saved(self) -> dict[int, list[SavedLine]]:
        return {seat: [(each.text, each.seat, each.notable) for each in log] for seat, log in self._lines.items()}

"""A `Problem` says what is wrong with a game's files, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from tuckbox.game.text.characters import storable


@dataclass(frozen=True)
class Problem:
    """One error or warning. `file` is relative to the game's folder; `line` is a row in a workbook."""

    file: str
    line: int | None
    message: str
    unknown_field: str = ""
    """The key of a field that the card schema names and no card has, if that is the problem."""

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return storable(f"{place}: {self.message}")

    def as_json(self) -> dict[str, object]:
        return {"file": self.file, "line": self.line, "message": self.message}


class GameError(Exception):
    """A game cannot be loaded or set up. The text gives the file, place and cause of each problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._problems = tuple(problems)
        super().__init__(self._problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self._problems))


def problems_of(error: GameError) -> tuple[Problem, ...]:
    return error._problems

"""Collects a game's errors and warnings, so that one run reports them all."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.card_sheet import shortened

MAX_REPORTED = 50


@dataclass
class Findings:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)

    def failure(self) -> GameError:
        """The errors so far, by file and line."""
        files = list(dict.fromkeys(error.file for error in self.errors))
        errors = sorted(dict.fromkeys(self.errors), key=lambda error: (files.index(error.file), error.line or 0))
        if len(errors) > MAX_REPORTED + 1:
            rest = errors[MAX_REPORTED:]
            errors = [*errors[:MAX_REPORTED], Problem(rest[0].file, None, f"There are {len(rest):,} more errors.")]
        return GameError(errors)

    def stop_at_errors(self) -> None:
        if self.errors:
            raise self.failure()


def suggestion(word: str, known: Iterable[str], *, otherwise: str = "") -> str:
    """A sentence, led by a space, that offers the nearest known word, or lists them after `otherwise`."""
    by_folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word.casefold()[:100], by_folded, n=1)
    if nearest:
        return f" Did you mean `{by_folded[nearest[0]]}`?"
    if otherwise and 0 < len(by_folded) <= 24:
        return f" {otherwise} {', '.join(by_folded.values())}."
    return ""


def no_such(what: str, name: str, known: Iterable[str], of: str = "") -> str:
    hint = suggestion(name, known, otherwise="Choose from" if " " in what else f"The {what}s are")
    return f"There is no {what} called `{shortened(name)}`{of}.{hint}"

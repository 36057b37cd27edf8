"""An import's report lists what was read, guessed and skipped."""

from dataclasses import dataclass, field

from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.options import ReadOptions

_MOST_NAMED = 8
_LONGEST_LIST = 160


@dataclass(frozen=True)
class Guess:
    sentence: str
    option: str = ""
    """The import option or reading option that settles it, if there is one."""
    value: str = ""
    """As that option would say what was guessed."""
    choices: tuple[str, ...] = ()


@dataclass
class ImportReport:
    format: str = ""
    """As in "a Tabletop Simulator save"."""
    read: list[str] = field(default_factory=list)
    guessed: list[Guess] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)
    """The things that were left out, by the reason."""
    counts: dict[str, int] = field(default_factory=dict)
    """Of what the source holds, in its own terms."""
    options: tuple[str, ...] = ()
    """The options that affect how this kind of source is read."""

    def skip(self, what: str, why: str) -> None:
        self.skipped.setdefault(why, []).append(what)

    def guesses_in_words(self, reading: ReadOptions) -> list[str]:
        """Each guess, with the option that corrects it, unless its text names that already."""
        return [
            f"{guess.sentence} ({reading.spell(guess.option, guess.value)})"
            if guess.option and guess.value
            else guess.sentence
            for guess in self.guessed
        ]

    def skips_in_words(self) -> list[str]:
        return [f"{_named(things)}: {why}" for why, things in self.skipped.items()]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _named(things: list[str]) -> str:
    distinct = list(dict.fromkeys(things))
    names = [shortened(each) for each in distinct[:_MOST_NAMED]]
    # The reason comes after them, and must not be lost behind a screenful of links.
    while len(named := ", ".join(names)) > _LONGEST_LIST and len(names) > 1:
        names.pop()
    if len(distinct) > len(names):
        return f"{named} and others ({len(things):,} in all)"
    return named if len(distinct) == len(things) else f"{named} ({len(things):,} in all)"

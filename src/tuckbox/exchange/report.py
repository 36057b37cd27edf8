"""What an import read, guessed and skipped."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Guess:
    sentence: str
    option: str = ""
    """The import option or reading option that settles it, if there is one."""
    value: str = ""
    """As that option would say what was guessed."""
    choices: tuple[str, ...] = ()


@dataclass
class Report:
    format: str = ""
    """As in "a Tabletop Simulator save"."""
    read: list[str] = field(default_factory=list)
    guessed: list[Guess] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)
    """The things that were left out, by the reason."""
    counts: dict[str, int] = field(default_factory=dict)
    """Of what the source holds, in its own terms."""

    def skip(self, what: str, why: str) -> None:
        self.skipped.setdefault(why, []).append(what)

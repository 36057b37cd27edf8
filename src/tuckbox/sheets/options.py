"""Declares the options with which a user says how to read a spreadsheet, when guessing is not enough."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left as None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    """From 1. A sheet with no header takes 0."""
    name_column: str | None = None
    """A header's text, or a column letter."""
    count_column: str | None = None
    """A header's text, a column letter, or `none` for one copy of each row."""
    worksheet: str | None = None
    hidden_rows: str | None = None
    """`keep` or `skip`. Without it they are kept, with a warning."""
    style: Literal["flag", "keyword", "key"] = "flag"
    """How messages write an option: for the command line, for Python, or for `game.yaml`."""

    def spell(self, option: str, value: str | int) -> str:
        """An option and its value, as this user would type them."""
        if self.style == "keyword":
            return f"`{option}={value!r}`"
        plain = isinstance(value, int) or value.replace("-", "").replace("_", "").isalnum()
        typed = value if plain else f'"{value}"'
        if self.style == "flag":
            return f"`--{option.replace('_', '-')} {typed}`"
        first, *others = option.split("_")
        return f"`{first}{''.join(word.title() for word in others)}: {typed}`"

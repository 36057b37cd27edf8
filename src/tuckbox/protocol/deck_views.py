"""Defines what the deck builder is sent, apart from the cards."""

from tuckbox.protocol.views import Wire


class FilterView(Wire):
    field: int
    label: str
    is_number: bool


class SectionView(Wire):
    name: str
    least: int
    most: int | None
    types: tuple[str, ...]
    space: str | None


class FormatView(Wire):
    name: str
    most_copies: int | None
    sections: tuple[SectionView, ...]


class MissView(Wire):
    """A line of a deck list that names no card."""

    line: int
    text: str
    copies: int
    section: str
    nearest: tuple[tuple[str, str, str], ...]
    """Each as its component, key and name."""

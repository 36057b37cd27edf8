"""Checks that a space's `showTotal` has something to add up."""

from collections.abc import Mapping

from tuckbox.game.checks.cells import not_a_number
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.content.fields import number_in
from tuckbox.game.schema.space_settings import TOTAL_WORDS
from tuckbox.game.text.findings import no_such
from tuckbox.game.text.problems import Problem


def total_fault(summed: bool | str, sets: Mapping[str, PieceSet]) -> str | None:
    if isinstance(summed, bool) or summed in TOTAL_WORDS:
        return None
    rows = [row for each in sets.values() for row in each.cards.values()]
    fields = {key: None for row in rows for key in row.fields}
    if summed not in fields:
        return no_such("card field", summed, [*fields, *TOTAL_WORDS])
    if all(number_in(row, summed) is None for row in rows):
        return f"No card has a number for `{summed}`, so there is nothing to add up."
    return None


def cells_left_out(summed: bool | str, sets: Mapping[str, PieceSet], space: str) -> list[Problem]:
    """The first, if there is one."""
    if isinstance(summed, bool) or summed in TOTAL_WORDS:
        return []
    faults = ((row, not_a_number(row, (), space, summed)) for each in sets.values() for row in each.cards.values())
    return [Problem(row.file, row.line, fault) for row, fault in faults if fault][:1]

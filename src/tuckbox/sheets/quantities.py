"""Reads how many copies a row asks for."""

import re
import unicodedata

from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.grid import CellGrid

_QUANTITY = re.compile(r"[x×]? ?([-+]?[0-9]{1,15}(?:[.,][0-9]{1,20})?(?:e[-+]?[0-9]{1,2})?) ?[x×]?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[0-9]{1,3}[.,][0-9]{3}")
_SEPARATE_WARNINGS = 10


def written_quantity(cell: str) -> float | None:
    """The number in `3`, `3.0`, `x3` or `3×`. None for anything else."""
    match = _QUANTITY.fullmatch(unicodedata.normalize("NFKC", cell).lower().replace("−", "-"))
    return float(match[1].replace(",", ".")) if match else None


def read_quantities(cells: dict[int, str], grid: CellGrid) -> list[int]:
    """The copies asked for by each cell of the quantity column. `cells` is keyed by line."""
    counts, wordy = [], []
    for line, cell in cells.items():
        number = written_quantity(cell)
        if number is None:
            wordy += [line] if cell else []
        elif _THOUSANDS_OR_DECIMALS.fullmatch(cell):
            raise grid.error(f"The quantity `{cell}` can be read in two ways. Write it with digits only.", line)
        elif number < 0 or not number.is_integer():
            raise grid.error(f"A quantity must be a whole number, 0 or more, not `{cell}`.", line)
        counts.append(1 if number is None else int(number))
    for line in wordy[:_SEPARATE_WARNINGS]:
        grid.warn(f"The quantity `{shortened(cells[line])}` is not a number, so the row counts as 1.", line)
    if rest := wordy[_SEPARATE_WARNINGS:]:
        grid.warn(f"From here on, {len(rest):,} more quantities are not numbers. Each counts as 1.", rest[0])
    if not any(counts):
        grid.warn("Every quantity is 0, so there are no cards to play with.", next(iter(cells), None))
    return counts

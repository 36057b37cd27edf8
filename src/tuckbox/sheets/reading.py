"""Reads a spreadsheet file into sheets of cards. Other packages start here."""

from collections.abc import Sequence
from pathlib import Path

from tuckbox.sheets.card_sheet import CardSheet, Columns, Look, Remark, Row, SheetError, Spreadsheet, shortened
from tuckbox.sheets.columns import NO_COLUMN, find_columns, named_column
from tuckbox.sheets.delimited import read_delimited
from tuckbox.sheets.dialects import spell_out_dialects
from tuckbox.sheets.grid import MAX_FILE_BYTES, Budget, CellGrid, GridRow, column_letter
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.non_card_rows import drop_furniture
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.quantities import read_quantities
from tuckbox.sheets.row_art import place_pictures
from tuckbox.sheets.side_tables import drop_side_tables
from tuckbox.sheets.vocabulary import is_number
from tuckbox.sheets.workbooks.opening import is_workbook, read_workbook
from tuckbox.sheets.worksheets import card_tables

_NO_OPTIONS = ReadOptions()
_NO_COLUMNS = Columns()
_OTHER_SUFFIXES = (".json", ".html", ".htm", ".xml", ".pdf", ".md", ".rtf", ".svg", ".png", ".jpg", ".jpeg", ".py")
_OTHER_STARTS = (b"%pdf", b"<!doctype", b"<html", b"<?xml", b"{\\rtf", b"\x89png", b"\xff\xd8\xff")


def read_spreadsheet(
    path: Path, options: ReadOptions = _NO_OPTIONS, declared: Columns = _NO_COLUMNS, expected: Sequence[str] = ()
) -> Spreadsheet:
    """Reads every sheet of cards in a file; there is at least one, or `SheetError` says why not.

    `declared` and `expected` are a game's own names for columns. A sheet need not have them.
    """
    if options.hidden_rows not in (None, "keep", "skip"):
        choices = " or ".join(options.spell("hidden_rows", choice) for choice in ("keep", "skip"))
        raise SheetError(f"Hidden rows are either kept or skipped. Use {choices}.")
    grids, hidden = _read_grids(path, options)
    grids = [grid for grid in grids if grid.records or grid.warnings]
    named = (*vars(declared).values(), options.name_column, options.count_column)
    known = [*expected, *(name for name in named if name and len(name) > 1 and name != NO_COLUMN)]
    tables = card_tables([grid for grid in grids if grid.records], options, known)
    for table in tables:
        drop_side_tables(table, [*expected, *filter(None, named)])
        place_pictures(table, path.name, declared.art)
        drop_furniture(table, options)
    if not any(table.body for table in tables):
        skips = [guess for table in tables for guess in table.grid.guesses if "so it was skipped" in guess.message]
        if skips:
            last = skips[-1]
            raise SheetError(f"There are no cards. {last.message}", last.line, last.worksheet)
        raise SheetError(
            "There are no cards: nothing is below the header." if grids else "There are no cards: the file is empty."
        )
    tables = [table for table in tables if table.body]
    _check_named_columns(tables, options)
    budget = Budget()
    sheets = tuple(_card_sheet(table, options, declared, budget) for table in tables)

    guesses = [guess for table in tables for guess in table.grid.guesses]
    taken = {sheet.worksheet for sheet in sheets}
    skipped = {
        str(grid.worksheet): "does not look like a list of cards" for grid in grids if grid.worksheet not in taken
    }
    for name, reason in (skipped | dict.fromkeys(hidden, "is hidden")).items():
        hint = options.spell("worksheet", name)
        guesses.append(
            Remark(f"This worksheet {reason}, so it was skipped. To read it, use {hint}.", None, name, skipped=True)
        )
    return Spreadsheet(sheets, tuple(warning for table in tables for warning in table.grid.warnings), tuple(guesses))


def _read_grids(path: Path, options: ReadOptions) -> tuple[list[CellGrid], list[str]]:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SheetError(f"The file cannot be opened: {error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise SheetError(f"The file is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
    # The content decides, since exports are often misnamed.
    if is_workbook(content):
        return read_workbook(content, options)
    if path.suffix.lower() in _OTHER_SUFFIXES or content[:200].lstrip().lower().startswith(_OTHER_STARTS):
        raise SheetError("This is not a spreadsheet. Save the cards as CSV, TSV, XLSX or ODS.")
    if options.worksheet is not None:
        raise SheetError(f"A text file has no worksheets. Leave out {options.spell('worksheet', options.worksheet)}.")
    return [read_delimited(content, options)], []


def _check_named_columns(tables: list[HeadedGrid], options: ReadOptions) -> None:
    """One sheet of a workbook having the column is enough."""
    count_column = None if (options.count_column or "").lower() == NO_COLUMN else options.count_column
    for option, name in (("name_column", options.name_column), ("count_column", count_column)):
        if name is not None and all(named_column(table, name, by_letter=True) is None for table in tables):
            labels = ", ".join(map(shortened, list(tables[0].labels.values())[:30]))
            raise tables[0].grid.error(f"{options.spell(option, name)} names no column. The columns are {labels}.")


def _card_sheet(table: HeadedGrid, options: ReadOptions, declared: Columns, budget: Budget) -> CardSheet:
    # Short rows are filled out, which can make far more cells than the file held.
    budget.spend(len(table.body) * len(table.labels), 0, None, table.grid.worksheet)
    spell_out_dialects(table)
    _warn_of_overflow(table)
    columns = find_columns(table, options, declared)
    grid, position = table.grid, {label: column for column, label in table.labels.items()}
    quantities = {record.line: _quantity(grid, record, position.get(columns.count or "")) for record in table.body}
    counts = read_quantities(quantities, grid)
    rows = tuple(_row(table, record, count, columns) for record, count in zip(table.body, counts, strict=True))
    hidden = tuple(label for column, label in table.labels.items() if column in grid.hidden_columns)
    if hidden:
        listed = ", ".join(f"`{shortened(label)}`" for label in hidden[:10]) + ", …" * (len(hidden) > 10)
        grid.guess(f"Hidden columns are fields that the plain layout does not print: {listed}.")
    in_the_file = tuple(table.labels), table.header.line if table.header else None, grid.separator
    return CardSheet(grid.worksheet, tuple(position), columns, rows, *in_the_file, hidden, table.has_side_table)


def _quantity(grid: CellGrid, record: GridRow, column: int | None) -> str:
    """A whole number counts whatever its format. Any other counts as it is rounded in its cell."""
    if column is None:
        return ""
    look = grid.looks.get((record.line, column))
    if look and look.number is not None and look.number.is_integer() and is_number(record.cell(column)):
        return str(int(look.number))
    return grid.shown(record, column)


def _row(table: HeadedGrid, record: GridRow, count: int, columns: Columns) -> Row:
    cells = {label: record.cell(column) for column, label in table.labels.items()}
    looks: dict[str, Look] = {}
    unformatted = {}
    for column, label in table.labels.items() if table.grid.looks else ():
        if look := table.grid.looks.get((record.line, column)):
            if label in (columns.name, columns.key) and look.text not in ("", cells[label]):
                unformatted[label] = cells[label]
            cells[label] = look.text
            # A name, a type or a path is looked up as well as printed, so it stays plain.
            look = look._replace(styled="") if label in vars(columns).values() else look
            if look.styled or look.number is not None:
                looks[label] = look
    return Row(record.line, cells, count, looks, unformatted)


def _warn_of_overflow(table: HeadedGrid) -> None:
    if table.header is None or table.grid.worksheet is not None:
        return
    longer = [record for record in table.body if len(record.cells) > len(table.header.cells)]
    if longer:
        others = f", as do {len(longer) - 1:,} more" if len(longer) > 1 else ""
        column = column_letter(len(longer[0].cells) - 1)
        message = f"This row runs past the header to column {column}{others}."
        table.grid.warn(f"{message} If a cell's text has the separator in it, put the cell in quotes.", longer[0].line)

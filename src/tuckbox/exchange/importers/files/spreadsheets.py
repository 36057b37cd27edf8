"""Imports a spreadsheet as one plain CSV file for each sheet of cards, with the art that it names."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic.alias_generators import to_camel

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.common.sheet_links import is_one_tab_as_text
from tuckbox.exchange.importers.files.art import ArtFinder
from tuckbox.exchange.importers.files.bleed import given_bleed
from tuckbox.exchange.importers.files.decks import check_total, given_back, given_size, lay_out, set_name
from tuckbox.exchange.importers.files.fields import UNPRINTED, Row
from tuckbox.exchange.importers.files.illustrated import with_text_in_view
from tuckbox.exchange.importers.files.source_files import files_in, name_of, refusal
from tuckbox.game.content.art_files import ArtFiles
from tuckbox.game.content.card_sets import Size, card_size, most_common
from tuckbox.game.content.definition import BACK_FIELD, field_text
from tuckbox.game.content.fields import as_number
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import GameFolder, slug
from tuckbox.sheets.card_sheet import CardSheet, Look, Remark, SheetError, Spreadsheet, shortened
from tuckbox.sheets.card_sheet import Row as SheetRow
from tuckbox.sheets.columns import NO_COLUMN
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.reading import read_spreadsheet
from tuckbox.sheets.vocabulary import part_of
from tuckbox.sheets.workbooks.pictures import workbook_of

_ONE_TAB = (
    "The link names one tab, which comes as plain text. For every tab, with merged cells, bold words and pictures, "
    "use the link without its gid."
)


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    size = given_size(source, options)
    spreadsheet = _spreadsheet(source, options.reading)
    sheets, report = spreadsheet.sheets, builder.report
    copies = sum(row.count for sheet in sheets for row in sheet.rows)
    check_total(source, copies)
    finder, back = ArtFinder(source.parent, options.art, builder), given_back(source, options, builder)
    sets, art = {}, next((sheet.columns.art for sheet in sheets if sheet.columns.art), "")
    if art and not options.link:
        # Declared, so that no other column of links is taken for it when the game loads.
        builder.card_schema["roles"] = {"art": art}
    for sheet in sheets:
        name = set_name(sheet.worksheet or Path(name_of(source)).stem)
        if options.link:
            outline, settings = card_size(size, None), _linked(source, sheet, options, builder)
        else:
            outline, settings = _write(sheet, name, art, size, finder, builder)
        sets[name] = outline, {"size": size, "bleed": given_bleed(source, options) or None, **settings, "back": back}
        cards = counted(sum(row.count for row in sheet.rows), "card")
        report.read.append(
            f"{f'{sheet.worksheet}: ' * bool(sheet.worksheet)}{counted(len(sheet.rows), 'row')}, {cards}."
        )
    if options.link:
        _bring_art(sheets, options.art, builder)
    if builder.pictures:
        report.read.append(f"{counted(len(builder.pictures), 'picture')}.")
    report.counts = {"rows": sum(len(sheet.rows) for sheet in sheets), "cards": copies}
    for remark in (*spreadsheet.guesses, *spreadsheet.warnings):
        _report(remark, sheets, builder)
    if options.link and is_one_tab_as_text(options.link):
        report.guessed.append(Guess(_ONE_TAB))
    lay_out(source, builder, with_text_in_view(builder, sets) if builder.pictures and not options.link else sets)


def cards_in(source: Path, reading: ReadOptions) -> dict[str, list[Row]]:
    """As a catalogue's, with each column that plays a part named for it."""
    sets = {}
    for sheet in _spreadsheet(source, reading).sheets:
        parts = {header: part for part, header in vars(sheet.columns).items() if header}
        own = {each: parts.get(each, each) for each in sheet.headers if each in parts or part_of(each) != "count"}
        sets[str(sheet.worksheet)] = [
            {"name": f"Card {row.line}"}
            | {own[key]: text for key, text in _with_styles(row).items() if text and key in own}
            for row in sheet.rows
        ]
    return sets


def _spreadsheet(source: Path, reading: ReadOptions) -> Spreadsheet:
    try:
        return read_spreadsheet(source, reading)
    except SheetError as error:
        raise refusal(source, _sheet_of(error.remark) + error.remark.message, error.remark.line) from None


def _write(
    sheet: CardSheet, name: str, art: str, size: Size | None, finder: ArtFinder, builder: Builder
) -> tuple[Size, dict[str, Any]]:
    columns, outlines = sheet.columns, list[Size]()
    # CSV has no formats, so the numbers that steps may compare get columns of their own.
    behind = {header for row in sheet.rows for header, look in row.looks.items() if _hides_a_number(look)}
    formatted = [header for header in sheet.headers if header in behind and header not in vars(columns).values()]

    def rows() -> Iterator[list[str]]:
        for done, row in enumerate(sheet.rows):
            builder.progress("Copying cards", done, len(sheet.rows))
            cells = _with_styles(row)
            if columns.count:
                cells[columns.count] = str(row.count)
            for column in cells.keys() & {columns.art, art, BACK_FIELD}:
                found = finder.add(cells[column], called=cells.get(columns.name or "", ""))
                cells[column] = found or _as_a_reminder(cells[column])
            outlines.append(card_size(size, builder.pictures.get(cells.get(columns.art or "", ""))))
            yield [*cells.values(), *(_number_in(row, header) for header in formatted)]

    headers = [art if each == columns.art and art not in sheet.headers else each for each in sheet.headers]
    unprinted = set(sheet.hidden) - {*vars(columns).values(), BACK_FIELD}
    headers = [UNPRINTED + each if each in unprinted else each for each in headers]
    settings = builder.add_sheet(name, [*headers, *(f"{UNPRINTED}{each} number" for each in formatted)], rows())
    if formatted:
        example = f"`{UNPRINTED}{formatted[0]} number`"
        sentence = f"Cells were saved as they show. Their numbers are in unprinted columns, such as {example}."
        builder.report.guessed.append(Guess(sentence))
    settings |= {"nameColumn": columns.name, "countColumn": columns.count or NO_COLUMN}
    return most_common(outlines), settings


def _linked(source: Path, sheet: CardSheet, options: ImportOptions, builder: Builder) -> dict[str, Any]:
    """The file stays as it came, since each refresh brings another like it."""
    (copy := builder.folder / "data" / f"{slug(source.stem, 'cards')}{source.suffix}").parent.mkdir(exist_ok=True)
    shutil.copyfile(source, copy)
    reading = {to_camel(option): getattr(options.reading, option) for option in READING_OPTIONS}
    settings = {"sheet": f"data/{copy.name}", "source": options.link, **reading, "worksheet": sheet.worksheet}
    return settings | {"illustrated": True if sheet.columns.art else None}


def _bring_art(sheets: tuple[CardSheet, ...], folder: Path | None, builder: Builder) -> None:
    """For a linked sheet. Every picture comes, under its own name, as a later refresh may name it."""
    files = files_in(folder) if folder else []
    pictures = [file for file in files if file.suffix.lower() in SUFFIXES and file.is_file() and not file.is_symlink()]
    for file in pictures:
        (copy := builder.folder / "art" / file.relative_to(folder or "")).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    if pictures:
        builder.report.read.append(f"{counted(len(pictures), 'picture')}.")
    art = ArtFiles(GameFolder(builder.folder), Findings(), forbidden_is_error=False)
    named = {row.cells.get(sheet.columns.art or "", "").strip() for sheet in sheets for row in sheet.rows}
    outside_the_sheet = (name for name in named if name and not workbook_of(name))
    if missing := sorted(name for name in outside_the_sheet if not art.look_up(name, "data")[0]):
        advice = "A link brings no picture files. Add them with Upload art, in the Studio's Card data tab."
        builder.report.skip(f"{counted(len(missing), 'picture')}, such as {shortened(missing[0])}", advice)


def _with_styles(row: SheetRow) -> dict[str, str]:
    return row.cells | {header: look.styled for header, look in row.looks.items() if look.styled}


def _hides_a_number(look: Look) -> bool:
    return look.number is not None and as_number(look.text) != look.number


def _number_in(row: SheetRow, header: str) -> str:
    look = row.looks.get(header)
    return row.cells[header] if look is None or look.number is None else field_text(look.number)


def _as_a_reminder(written: str) -> str:
    """A picture that was not found keeps its file's name, so that it shows as soon as it is put in `art`."""
    name = written.partition("?")[0].replace("\\", "/").rpartition("/")[2]
    return name if re.fullmatch(r"(?!www\.)\w[^:]*", name, re.IGNORECASE) else ""


def _report(remark: Remark, sheets: tuple[CardSheet, ...], builder: Builder) -> None:
    if remark.skipped:
        what = f"{_sheet_of(remark)}line {remark.line}" if remark.line else str(remark.worksheet)
        builder.report.skip(what, remark.message)
        return
    headers = tuple(dict.fromkeys(header for sheet in sheets for header in sheet.headers))
    choices = {"name_column": headers, "count_column": (*headers, NO_COLUMN), "hidden_rows": ("keep", "skip")}
    place = _sheet_of(remark) + (f"Line {remark.line}: " if remark.line else "")
    builder.report.guessed.append(Guess(place + remark.message, remark.option, choices=choices.get(remark.option, ())))


def _sheet_of(remark: Remark) -> str:
    return "" if remark.worksheet is None else f"[{remark.worksheet}] "

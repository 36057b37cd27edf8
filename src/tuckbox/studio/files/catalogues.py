"""Reads each set's rows from its file, and rewrites that file with some of them changed."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

from tuckbox.game.content.catalogue import field_keys, read_with_schema
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.game.text.syntax import parse_yaml
from tuckbox.game.text.text_files import read_text
from tuckbox.sheets.card_sheet import CardSheet
from tuckbox.sheets.grid import tidied
from tuckbox.sheets.options import ReadOptions
from tuckbox.studio.files.inline_rows import with_cards_edited
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import RowEdits, Rows
from tuckbox.studio.files.sheet_rows import with_rows_edited
from tuckbox.studio.files.text_file import TextFile

_A_WORKBOOK = (
    "{} is a workbook, and writing to it could lose its formulas and formatting. Edit it in your spreadsheet program: "
    "each save shows up here. To edit it here instead, save it as CSV and name that as the `sheet` in game.yaml."
)
_LINKED = "{} is a copy of a linked sheet. Change the sheet itself and refresh it{}."


@dataclass(frozen=True)
class RowSource:
    rows: Rows
    sheet: CardSheet | None
    """None for cards that are written in `game.yaml`."""
    encoding: str | None
    lines: list[int]
    """Where each row starts."""
    cards: tuple[str, ...]
    """The key of each row. It is empty for one that the component's `where` leaves out."""

    def edited(self, content: bytes, edits: RowEdits) -> bytes:
        if self.rows.read_only:
            raise NotSaved(self.rows.read_only)
        file = TextFile(self.rows.file, content, self.encoding)
        return with_rows_edited(file, self.sheet, edits) if self.sheet else with_cards_edited(file, self.rows, edits)


def catalogue_files(game: LoadedGame) -> dict[str, str]:
    """By set."""
    sets = game.definition.own_sets.items()
    return {name: next(iter(pieces.cards.values())).file for name, pieces in sets if pieces.cards}


def read_sources(game: LoadedGame, staged: Path | None = None) -> dict[str, RowSource]:
    sources, schema, document = {}, game.definition.card_schema, None
    for name, file in catalogue_files(game).items():
        component, pieces = game.definition.file.components[name], game.definition.sets[name]
        assert isinstance(component, CatalogueComponent)
        home, sheet = staged if staged and (staged / file).is_file() else game.folder, None
        options = ReadOptions(**{option: getattr(component, option) for option in READING_OPTIONS}, style="key")
        if not game.has_a_folder:
            options = replace(game.reading, worksheet=component.worksheet)
        if component.sheet:
            sheets = read_with_schema(home / file, options, schema).sheets
            sheet = next((each for each in sheets if str(each.worksheet).casefold() == name.casefold()), sheets[0])
            columns, rows = list(sheet.headers), [list(row.cells.values()) for row in sheet.rows]
            lines = [row.line for row in sheet.rows]
        else:
            document = document or parse_yaml(read_text(home, file, Findings()), file, Findings())
            node = document.node(("components", name, "cards"))
            if not node or not isinstance(node.value, list):
                raise GameError([Problem(file, None, "It was saved again while it was being read. Try again.")])
            cards = [card.value for card in node.value if isinstance(card.value, dict)]
            lines = [card.line for card in node.value]
            columns = list(dict.fromkeys(key for card in cards for key in card))
            texts = [{key: each.text for key, each in card.items() if each.value is not None} for card in cards]
            rows = [[tidied(card.get(column, "")) for column in columns] for card in texts]
        key_of = field_keys(columns, schema)
        keys = [key_of[column] for column in columns]
        roles = {part: key for part, key in pieces.roles if key in keys}
        numbers = _numbers_behind(sheet) if sheet else {}
        version = hashlib.sha256(json.dumps([name, columns, rows, numbers]).encode()).hexdigest()[:16]
        read_only = _A_WORKBOOK.format(file) if sheet and not sheet.separator else ""
        if file in game.linked_files:
            read_only = _LINKED.format(file, "" if read_only else ", or unlink it to edit it here")
        shown = Rows(
            name, pieces.kind, file, version, columns, keys, roles, rows, read_only, numbers, pieces.hidden_columns
        )
        key_on = {row.line: key for key, row in pieces.cards.items()}
        of_rows = tuple(key_on.get(line, "") for line in lines) if component.where else tuple(pieces.cards)
        sources[name] = RowSource(shown, sheet, options.encoding, lines, of_rows)
    return sources


def _numbers_behind(sheet: CardSheet) -> dict[int, dict[int, float]]:
    places = {header: at for at, header in enumerate(sheet.headers)}
    return {
        index: {places[header]: look.number for header, look in row.looks.items() if look.number is not None}
        for index, row in enumerate(sheet.rows)
        if row.looks
    }

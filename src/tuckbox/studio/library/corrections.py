"""Corrects one card from the table. Its row is changed in its own file, and the watcher does the rest."""

import tempfile
from pathlib import Path

from tuckbox.game.content.definition import BACK_FIELD, LoadedGame
from tuckbox.game.loading.folder import load_folder
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.changes import card_changes
from tuckbox.game.text.problems import GameError, problems_of
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.studio.files.catalogues import read_sources
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import Cells, RowEdits, check_reading, rows_after, settled
from tuckbox.studio.files.writing import replace_files
from tuckbox.studio.library.creating import is_example
from tuckbox.studio.library.sources import game_from

_A_COPY = "To get a copy that you can change, open it in the Studio, and start a table from there."
_CHANGED = "This card has just been changed in {}. Close this, and correct it again."


class WrittenCard:
    """A card as its file has it now, which may be ahead of the table. Raises `NotSaved` if it cannot be corrected."""

    def __init__(self, source: str, component: str, key: str) -> None:
        self._game = game = _own_game(source)
        pieces = game.definition.own_sets.get(component)
        if pieces is None or key not in pieces.cards:
            raise NotSaved("This card is no longer in the game's files, or has another name there.")
        row = pieces.cards[key]
        self.file = row.file
        self._content = self._read()
        try:
            self._source = read_sources(game)[component]
        except SheetError as error:
            raise NotSaved(str(error)) from None
        rows, lines = self._source.rows, self._source.lines
        if row.file in game.linked_files:
            raise NotSaved(
                "This card comes from a linked sheet. Correct it there, and refresh it in Changes to the game."
            )
        if rows.read_only:
            raise NotSaved(
                f"{row.file} is a workbook, and writing to it could lose its formulas and formatting. "
                "Correct the card in your spreadsheet program: each save reaches the table."
            )
        if row.line not in lines:
            raise NotSaved(_CHANGED.format(row.file))
        # In `game.yaml`, several cards may share a line.
        neighbours = [each.key for each in pieces.cards.values() if each.line == row.line]
        self._index = lines.index(row.line) + neighbours.index(key)
        roles = pieces.roles
        not_text = {roles.key, roles.count, roles.art, BACK_FIELD} - {roles.title}
        cells = zip(rows.columns, rows.keys, (rows.rows or [])[self._index], strict=True)
        self.cells: Cells = {column: cell for column, field, cell in cells if field not in not_text}

    def correct(self, was: Cells, now: Cells) -> bool:
        """`was` is all the cells that the corrector saw. Returns whether the file has changed."""
        game, rows = self._game, self._source.rows
        if was != self.cells:
            raise NotSaved(_CHANGED.format(self.file))
        if now.keys() - self.cells.keys():
            raise NotSaved("The correction names a column that cannot be changed at the table.")
        changed = {column: cell for column, cell in now.items() if cell != was[column]}
        edits = settled(RowEdits(rows.name, rows.version, changed={self._index: changed}), rows)
        if edits.deleted:
            raise NotSaved(f"That would leave nothing of the card. To remove it, delete its row in {self.file}.")
        content = self._source.edited(self._content, edits)
        if content == self._content:
            return False
        with tempfile.TemporaryDirectory() as scratch:
            tried = self._tried(Path(scratch), content)
            check_reading(read_sources(tried, Path(scratch))[rows.name].rows, rows_after(edits, rows))
        # The trial copy of a bare spreadsheet has no pictures beside it, but is matched by its text alone.
        if any(not each.after for each in card_changes(game.definition, tried.definition)):
            raise NotSaved(
                "This game knows its cards by name, so the table would treat this as another card. "
                f"Change only the name first, or give {self.file} a `key` column."
            )
        if self._read() != self._content:
            raise NotSaved(_CHANGED.format(self.file))
        replace_files(game.folder, {self.file: content})
        return True

    def _tried(self, scratch: Path, content: bytes) -> LoadedGame:
        game, staged = self._game, scratch / self.file
        staged.parent.mkdir(parents=True, exist_ok=True)
        staged.write_bytes(content)
        try:
            return (
                load_folder(game.folder, game.file, scratch) if game.has_a_folder else load_game(staged, game.reading)
            )
        except GameError as error:
            raise NotSaved(problems_of(error)[0].message) from None

    def _read(self) -> bytes:
        try:
            return (self._game.folder / self.file).read_bytes()
        except OSError as error:
            raise NotSaved(f"{self.file} cannot be read: {error.strerror}.") from None


def _own_game(source: str) -> LoadedGame:
    try:
        game = game_from(source)
    except GameError as error:
        raise NotSaved(f"First fix the game's files in your editor. {problems_of(error)[0]}") from None
    if game is None:
        raise NotSaved("This table plays from its own copy of the game. There is no file to write a correction to.")
    if is_example(game):
        raise NotSaved(f"This game is one of tuckbox's examples, which stay as they are. {_A_COPY}")
    if game.archive:
        raise NotSaved(f"This game is played straight from {game.archive.name}, which is never changed. {_A_COPY}")
    return game

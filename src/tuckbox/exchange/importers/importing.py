"""Imports another program's file or folder as a game folder."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess, ImportReport, counted
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.common.progress import Progress, unwatched
from tuckbox.exchange.importers import tabletop_files as mods
from tuckbox.exchange.importers.files import catalogues, deck_lists, grids, pdfs, pictures, spreadsheets
from tuckbox.exchange.importers.files.json_records import holds_other_things
from tuckbox.exchange.importers.files.source_files import files_in, is_picture, name_of, refusal
from tuckbox.game.loading.archives import MAX_FILES, is_archive, is_plain_zip, unpack
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.loading.game_files import files_of
from tuckbox.game.loading.load import holds_a_game, load_game
from tuckbox.game.text.characters import storable
from tuckbox.game.text.findings import no_such
from tuckbox.game.text.labels import readable
from tuckbox.sheets.options import ReadOptions


class Reader(NamedTuple):
    called: str
    """As in "a Tabletop Simulator save"."""
    recognises: Callable[[Path], bool]
    """By the file's or folder's content, and quickly. It never raises."""
    read: Callable[[Path, ImportOptions, Builder], None]
    """Raises `GameError` only if nothing can be made of it."""
    options: tuple[str, ...] = ("size", "art", "download")
    """The options that it uses. Any other that is given is reported as skipped."""


_SAVE = Reader("a Tabletop Simulator save", mods.is_save, mods.read_save, ("art", "download"))
READERS = (_SAVE, Reader("a PlayingCards.io room", mods.is_room, mods.read_room, ("art", "download")))
"""Those of whole tables. The first that recognises a file reads it, before any reader of cards is asked."""

_CARDS = ("size", "bleed", "back", "art")
_CATALOGUE = ("name_column", "count_column", "encoding", *_CARDS)
_COCKATRICE = Reader("a Cockatrice catalogue", catalogues.is_cockatrice, catalogues.read, _CATALOGUE)
_JSON = Reader("a JSON catalogue", catalogues.is_json, catalogues.read, _CATALOGUE)
_LIST = Reader("a deck list", deck_lists.recognises, deck_lists.read, ("catalogue", "encoding", "name_column", *_CARDS))
_PDF = Reader("a print-and-play PDF", pdfs.recognises, pdfs.read, ("grid", "back", "size", "bleed"))
_GRID = Reader("a grid of cards", grids.recognises, grids.read, ("grid", "count", "back", "size", "bleed"))
_PICTURES = Reader("a folder of pictures", pictures.recognises, pictures.read, ("back", "size", "bleed"))
_SPREADSHEET = Reader("a spreadsheet", os.path.isfile, spreadsheets.read, (*READING_OPTIONS, *_CARDS))
"""The reader for every other file, because it gives the best error for one that cannot be used."""
_LINKED_SHEET = Reader(
    "a linked sheet", os.path.isfile, spreadsheets.read, (*READING_OPTIONS, "size", "back", "art", "link")
)

_SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_ITS_PICTURES = "pictures"
_MOST_LOOKED_AT = 200


def is_foreign(source: Path, reading: ReadOptions) -> bool:
    """Whether it can be played only by importing it."""
    if source.is_dir():
        return bool(_readable_in(source))
    if is_plain_zip(source):
        return True
    return source.suffix.lower() not in (".yaml", ".yml") and _reader_of(source, ImportOptions(reading)) != _SPREADSHEET


def import_into(source: Path, folder: Path, options: ImportOptions, progress: Progress = unwatched) -> ImportReport:
    """`folder` must not exist yet, and is the caller's to clear away after a failure."""
    for option, path, is_there in (
        ("catalogue", options.catalogue, os.path.exists),
        ("art", options.art, os.path.isdir),
    ):
        if path and not is_there(path):
            raise refusal(source, f"{options.reading.spell(option, str(path))} is not there.")
    is_linked = bool(options.link)
    if not is_linked and (holds_a_game(source) or (not is_foreign(source, options.reading) and _is_ours(source))):
        return _copy_game(source, folder)
    if not is_linked and is_plain_zip(source) and not mods.is_room(source):
        with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
            unpack(source, unpacked := Path(scratch, source.stem.strip(". ") or "cards"), is_a_game=False)
            if not _readable_in(unpacked):
                raise refusal(source, "There is no game.yaml in it, and nothing that can be imported.")
            return import_into(unpacked, folder, options, progress)
    guesses, settled, reader = list[Guess](), options, _reader_of(source, options)
    if source.is_dir():
        source, reader, settled = _settle_folder(source, options, guesses)
    title = name_of(source) if source.is_dir() else Path(name_of(source)).stem
    builder = Builder(folder, readable(title) or "Imported game", progress)
    builder.report.format, builder.report.options, builder.report.guessed = reader.called, reader.options, guesses
    reader.read(source, settled, builder)
    given = asdict(options) | asdict(options.reading)
    for option in sorted(given.keys() - {*builder.report.options, "reading", "style", "file"}):
        if given[option] is not None and given[option] is not False:
            builder.report.skip(option.replace("_", "-"), f"This option has no effect on {reader.called}.")
    builder.finish()
    return builder.report


def _reader_of(file: Path, options: ImportOptions) -> Reader:
    """An option that only a spreadsheet or only a deck list has settles which of the two a text is."""
    if options.link:
        return _LINKED_SHEET
    if reader := next((each for each in (*READERS, _PDF, _GRID, _COCKATRICE, _JSON) if each.recognises(file)), None):
        return reader
    reading = options.reading
    is_a_sheet = reading.separator or reading.count_column or reading.worksheet or reading.header_row is not None
    return _LIST if options.catalogue or (not is_a_sheet and _LIST.recognises(file)) else _SPREADSHEET


def _readable_in(folder: Path) -> dict[str, tuple[Path, Reader]]:
    """What could be made of a folder, the likeliest first, by what the `file` option calls each."""
    files = files_in(folder, depth=0, most=MAX_FILES)
    others = [file for file in files if not is_picture(file)][:_MOST_LOOKED_AT]
    found = {name_of(file): (file, _reader_of(file, ImportOptions())) for file in others}
    found = {
        name: (file, reader)
        for name, (file, reader) in found.items()
        if reader not in (_SPREADSHEET, _JSON) or (reader == _SPREADSHEET and file.suffix.lower() in _SHEET_SUFFIXES)
    }
    within = files_in(folder, most=MAX_FILES)
    # A mod's backup keeps the game's own folders, as in Mods/Workshop.
    for file in [file for file in within if file.suffix.lower() == ".json" and file.parent != folder][:_MOST_LOOKED_AT]:
        if _SAVE.recognises(file):
            found[storable(file.relative_to(folder).as_posix())] = file, _SAVE
    fronts = [file for file in within if is_picture(file) and not pictures.is_a_back(file)]
    plain = [file for file in others if file.suffix.lower() == ".json" and name_of(file) not in found]
    plain = [file for file in plain if not holds_other_things(file.stem)]
    if plain or (not found and not fronts and _JSON.recognises(folder)):
        found[name_of(plain[0]) if len(plain) == 1 else "json"] = plain[0] if len(plain) == 1 else folder, _JSON
    if len(fronts) == 1 and _GRID.recognises(fronts[0]) and fronts[0].parent == folder:
        found[name_of(fronts[0])] = fronts[0], _GRID
    elif _PICTURES.recognises(folder):
        found[_ITS_PICTURES] = folder, _PICTURES
    # Beside many pictures, a PDF is likely the rules. Beside one, that is likely the box.
    order = (*READERS, _LIST, _SPREADSHEET, _COCKATRICE, _JSON, _PICTURES, _PDF, _GRID)
    return dict(sorted(found.items(), key=lambda item: order.index(item[1][1])))


def _settle_folder(folder: Path, options: ImportOptions, guesses: list[Guess]) -> tuple[Path, Reader, ImportOptions]:
    found = _readable_in(folder)
    if not found:
        raise refusal(folder, "This folder holds no game.yaml, and nothing that can be imported.")
    name = options.file or next(iter(found))
    if name not in found:
        raise refusal(folder, no_such("file that can be imported", name, found))
    source, reader = found[name]
    if len(found.keys() - {_ITS_PICTURES}) > 1 or (len(found) > 1 and reader not in READERS):
        what = (
            "Its pictures are" if reader == _PICTURES else "Its JSON files are" if source == folder else f"`{name}` is"
        )
        guesses.append(Guess(f"{what} what was read from the folder.", "file", name, tuple(found)))
    beside = [file for file, each in found.values() if each in (_SPREADSHEET, _COCKATRICE, _JSON)]
    if reader == _LIST and beside and not options.catalogue:
        options, names = (
            replace(options, catalogue=beside[0]),
            tuple(name_of(file) for file in beside if file != folder),
        )
        guesses.append(Guess(f"`{name_of(beside[0])}` is the catalogue.", "catalogue", choices=names))
    return source, reader, replace(options, art=options.art or folder)


def _is_ours(file: Path) -> bool:
    return file.is_file() and (file.suffix.lower() in (".yaml", ".yml") or is_archive(file))


def _copy_game(source: Path, folder: Path) -> ImportReport:
    game = load_game(source)
    for file in (files := files_of(game)):
        (copy := folder / ("game.yaml" if file == game.file else file)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(game.folder / file, copy)
    return ImportReport("a tuckbox game", [f"{counted(len(files), 'file')}."])

"""Finds a Tabletop Simulator save's pictures and cuts them into cards. Only one sheet is in memory at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from platformdirs import user_documents_path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.tabletop.links import LinkedPictures, pictures_in
from tuckbox.exchange.importers.tabletop.pixels import OpenedPicture, kept, opened
from tuckbox.exchange.importers.tts.objects import CardAtlas, SavedCard, TtsObject
from tuckbox.game.content.picture_sizes import measure
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import file_content

_GAME = "Tabletop Simulator"
_LONGEST_CARD, _LONGEST_BOARD = 1_500, 4_096
_FEW_PICTURES = 12
_CARD_PROPORTIONS = (0.58, 0.78)
_NARROWEST_CELL = 100


class AtlasCell(NamedTuple):
    link: str
    columns: int = 1
    rows: int = 1
    slot: int = 0
    sideways: bool = False


def face_cell(card: SavedCard) -> AtlasCell:
    sheet = card.sheet
    return AtlasCell(sheet.face, sheet.columns, sheet.rows, card.slot, card.sideways) if sheet else AtlasCell("")


def back_cell(card: SavedCard) -> AtlasCell:
    sheet = card.sheet
    if sheet and sheet.has_own_backs:
        return AtlasCell(sheet.back, sheet.columns, sheet.rows, card.slot, card.sideways)
    return AtlasCell(sheet.back if sheet else "", sideways=card.sideways)


def gather_art(
    things: Sequence[TtsObject], table: str, save: Path, options: ImportOptions, builder: Builder
) -> dict[AtlasCell, OpenedPicture]:
    """`table` is the link to the table's own picture."""
    wanted: dict[str, dict[AtlasCell, str]] = defaultdict(dict)
    for cell, name in (*_wanted(things), (AtlasCell(table), "table")):
        if cell.link:
            wanted[cell.link].setdefault(cell, name)
    folders = [*([options.art] if options.art else []), save.parent, *_caches(save)]
    links = LinkedPictures(folders, options.download, builder.report)
    if not options.download:
        sheets = {card.sheet for thing in things for card in thing.cards if card.sheet and card.sheet.face}
        _pair_by_shape(sheets, save, links, builder)
    pictures, found = {}, 0
    for done, (link, cells) in enumerate(wanted.items()):
        builder.progress("Cutting pictures", done, len(wanted))
        content = links.content(link)
        if content is not None and (image := opened(content, link, builder)):
            found += 1
            for cell, name in cells.items():
                if (part := _cut(image, cell)) is None:
                    builder.report.skip(f"the picture of {name}", "Its id points outside its sheet.")
                elif picture := kept(part, name, builder):
                    pictures[cell] = picture
    if wanted:
        builder.progress("Cutting pictures", len(wanted), len(wanted))
        builder.report.read.append(f"Found {found} of the {len(wanted)} pictures that it links to.")
    return pictures


def _wanted(things: Sequence[TtsObject]) -> Iterator[tuple[AtlasCell, str]]:
    for thing in things:
        for card in thing.cards:
            yield face_cell(card), card.name or f"card {card.number}"
            yield back_cell(card), "back"
        if thing.kind != "Custom_Dice":
            yield AtlasCell(thing.images[0]), thing.name or thing.kind
            yield AtlasCell(thing.images[1]), "back"


def _cut(image: Image.Image, cell: AtlasCell) -> Image.Image | None:
    row, column = divmod(cell.slot, cell.columns)
    width, height = image.width / cell.columns, image.height / cell.rows
    if row >= cell.rows or min(width, height) < 1:
        return None
    left, top = column * width, row * height
    part = image.crop((int(left), int(top), int(left + width), int(top + height)))
    part.thumbnail((_LONGEST_BOARD if cell.columns * cell.rows == 1 else _LONGEST_CARD,) * 2)
    return part.transpose(Image.Transpose.ROTATE_270) if cell.sideways else part


def _caches(save: Path) -> list[Path]:
    home = Path.home()
    steam = (Path("C:/Program Files (x86)/Steam"), home / ".steam/steam", home / ".local/share/Steam")
    homes = (
        *islice(save.absolute().parents, 1, 4),
        user_documents_path() / "My Games" / _GAME,
        home / "Library" / _GAME,
        home / ".local/share" / _GAME,
        *(each / "steamapps/common" / _GAME / f"{_GAME}_Data" for each in steam),
    )
    return list(dict.fromkeys(each / "Mods" / "Images" for each in homes))


def _pair_by_shape(sheets: set[CardAtlas], save: Path, links: LinkedPictures, builder: Builder) -> None:
    """A lone sheet's files are often beside the save under other names. They are taken if only one can be meant."""
    beside = list(islice(pictures_in(save.parent, 0), _FEW_PICTURES + 1))
    if len({sheet.face for sheet in sheets}) != 1 or len(beside) > _FEW_PICTURES:
        return
    sheet, sizes = min(sheets), {}
    if links.file(sheet.face):
        return
    for file in beside:
        with suppress(UnusablePicture):
            art = measure(file_content(file))
            sizes[file] = (art.width, art.height)

    def is_the_sheet(file: Path) -> bool:
        width, height = sizes[file][0] / sheet.columns, sizes[file][1] / sheet.rows
        fits = width >= _NARROWEST_CELL and _CARD_PROPORTIONS[0] <= width / height <= _CARD_PROPORTIONS[1]
        return fits and bool(re.search("face|front|sheet|deck|cards", file.stem.lower())) and file not in backs

    backs = [file for file in sizes if "back" in file.stem.lower()]
    faces = list(filter(is_the_sheet, sizes))
    for what, link, files in (("faces", sheet.face, faces), ("back", sheet.back, backs)):
        if len(faces) == len(files) == 1 and link and not links.file(link):
            links.paired[link] = files[0]
            sentence = f"{files[0].name}, beside the save, is used as the cards' {what}, by its name and shape."
            builder.report.guessed.append(Guess(sentence))

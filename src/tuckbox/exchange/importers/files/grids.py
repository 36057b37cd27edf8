"""Imports one picture that holds several cards, in columns and rows."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.decks import NO_BACK, Pictured, add_pictured, given_back
from tuckbox.exchange.importers.files.pictures import is_a_back
from tuckbox.exchange.importers.files.source_files import (
    added_picture,
    content_of,
    files_in,
    is_picture,
    name_of,
    refusal,
    start_of,
)
from tuckbox.game.content.rasters import MAX_PICTURE_BYTES, UnusablePicture, raster_format

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SHEET_PIXELS = 120_000_000
_SMALLEST_CELL = 8
_TTS_SHEET = (10, 7)
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)


def recognises(source: Path) -> bool:
    """A damaged picture is known by its name, so that it is refused as a picture."""
    is_named_so = source.is_file() and is_picture(source) and source.suffix.lower() != ".svg"
    return is_named_so or _SIGNATURE.match(start_of(source, 12)) is not None


def read(source: Path, options: ImportOptions, builder: Builder) -> None:
    from tuckbox.exchange.importers.files import seams
    from tuckbox.faces.pictures.raster import as_jpeg, as_png, decoded

    grid, report = seams.given_grid(source, options), builder.report
    content = content_of(source, 4 * MAX_PICTURE_BYTES)
    try:
        image, is_jpeg = decoded(content, most_pixels=MAX_SHEET_PIXELS), raster_format(content) == "JPEG"
    except UnusablePicture as reason:
        raise refusal(source, f"This picture {reason}.") from None
    named = re.search(r"(?<![0-9])([1-9]|1[0-9])x([1-9]|1[0-9])(?![0-9])", source.stem, re.IGNORECASE)
    boxes = seams.find_cells(image, grid or ((int(named[1]), int(named[2])) if named else None))
    if min(boxes[0][2] - boxes[0][0], boxes[0][3] - boxes[0][1]) < _SMALLEST_CELL:
        raise refusal(source, f"At {image.width} by {image.height} pixels, this is too small to cut into such cards.")
    if not grid:
        columns, rows = seams.grid_of(boxes)
        report.guessed.append(Guess(f"The cards lie {columns} across and {rows} down.", "grid", f"{columns}x{rows}"))

    def cell(number: int) -> "Image":
        left, top, right, bottom = map(round, boxes[number - 1])
        return image.crop((left, top, right, bottom))

    def added(number: int, name: str) -> str | None:
        return builder.add_art(name, (as_jpeg if is_jpeg else as_png)(cell(number)))

    numbers = range(1, len(boxes) + 1)
    is_a_cell = re.fullmatch("[0-9]{1,6}", options.back or "") is not None
    back_cell = int(options.back or 0) if is_a_cell else None
    for option, number in (("count", options.count), ("back", back_cell)):
        if number is not None and number not in numbers:
            raise refusal(source, f"{options.reading.spell(option, number)} is outside the grid's {len(boxes)} cells.")
    fronts = list(numbers[: options.count]) if options.count else [n for n in numbers if not seams.is_blank(cell(n))]
    back = None if is_a_cell else given_back(source, options, builder) or _back_beside(source, options, builder)
    # Tabletop Simulator's sheets keep the last cell for a hidden card's face.
    if not options.count and len(fronts) > 1 and fronts[-1] == len(boxes) > fronts[-2] + 1:
        last = fronts.pop()
        # A count would make cards of any blank cells among them.
        count = str(fronts[-1]) if fronts[-1] == len(fronts) else ""
        report.guessed.append(Guess("The last cell follows blank ones, so it is not a card.", "count", count))
        if not options.back and not back:
            back_cell = last
            report.guessed.append(Guess("The last cell is the back.", "back", str(last), (str(last), NO_BACK)))
    elif not options.count and seams.grid_of(boxes) == _TTS_SHEET and back_cell != len(boxes) == len(fronts):
        without = options.reading.spell("count", len(boxes) - 1)
        sentence = (
            f"Cell {len(boxes)} was read as a card. On a Tabletop Simulator sheet it may be the picture of a hidden "
            f"card: to leave it out, use {without}."
        )
        report.guessed.append(Guess(sentence, "count"))
    back = added(back_cell, "back") if back_cell else back
    cards, taken = [], {*fronts, back_cell}
    for number in numbers:
        builder.progress("Cutting out cards", number, len(boxes))
        if number not in taken:
            report.skip(f"cell {number}", "This is blank, or past the last card.")
        elif number != back_cell and (art := added(number, f"card {number}")):
            cards.append(Pictured("cards", f"Card {number}", art, back))
    if not cards:
        raise refusal(source, "The picture is blank.")
    add_pictured(source, builder, cards, options)


def _back_beside(source: Path, options: ImportOptions, builder: Builder) -> str | None:
    beside = [] if options.back else files_in(source.parent, depth=0, most=2_000)
    file = next((each for each in beside if is_a_back(each) and each.name != source.name), None)
    if file is None:
        return None
    name = name_of(file)
    builder.report.guessed.append(Guess(f"`{name}`, which lies beside it, is the back.", "back", name, (name, NO_BACK)))
    return added_picture(file, builder)

"""Exports one picture for each card, tile and token, with a list that says how many of each."""

import csv
from collections.abc import Sequence
from pathlib import Path

from tuckbox.exchange.common.progress import Progress
from tuckbox.exchange.exporters.pictures import Wanted, pixels_for, rendered
from tuckbox.exchange.exporters.printables import Printable, Side
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.paths import slug
from tuckbox.sheets.card_sheet import as_text_cell

LIST_FILE = "list.csv"


def write_images(
    game: LoadedGame,
    things: Sequence[Printable],
    folder: Path,
    dpi: int,
    bleed: float,
    notes: dict[str, None],
    progress: Progress,
) -> int:
    """Returns how many pictures there are. With bleed, corners are square, as a printer wants them."""
    files: dict[Side, str] = {}
    folders: dict[str, str] = {}
    for number, thing in enumerate(things, 1):
        wanted = slug(thing.component, "pieces")
        own = folders.setdefault(thing.component, wanted if wanted not in folders.values() else f"{wanted}-{number}")
        stem = f"{own}/{number:0{len(str(len(things)))}}-{slug(thing.name, 'piece')}"
        files[thing.front] = f"{stem}.png"
        if thing.back and thing.back not in files:
            is_the_sets = thing.row and thing.row.key and not thing.row.back
            files[thing.back] = f"{own}/back.png" if is_the_sets else f"{stem}-back.png"
    sizes = [
        Wanted(side, pixels_for(game, side.size, dpi, bleed), side.size, bleed, rounded=not bleed) for side in files
    ]
    for done, (path, image) in enumerate(zip(files.values(), rendered(game, sizes, notes), strict=True)):
        progress("Drawing pictures", done, len(files))
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        image.save(folder / path, dpi=(dpi, dpi), compress_level=3)
    with (folder / LIST_FILE).open("w", encoding="utf-8-sig", newline="") as stream:
        rows = (
            [as_text_cell(each.name), each.count, files[each.front], each.back and files[each.back]] for each in things
        )
        csv.writer(stream).writerows([["name", "count", "art", "backArt"], *rows])
    return len(files)

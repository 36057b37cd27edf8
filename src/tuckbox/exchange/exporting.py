"""Taking a game out: to print, as pictures, or for Tabletop Simulator. The result appears whole or not at all."""

import os
import tempfile
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tuckbox.exchange.printing.images import write_images
from tuckbox.exchange.printing.imposing import MAX_BLEED, Backs, Paper, Press
from tuckbox.exchange.printing.pdf import write_pdf
from tuckbox.exchange.printing.simulator import SavedObject
from tuckbox.exchange.printing.things import PRINTED_KINDS, things_of
from tuckbox.exchange.progress import Progress, unwatched
from tuckbox.game.definition import LoadedGame
from tuckbox.game.paths import slug
from tuckbox.game.problems import GameError, Problem

LEAST_DPI, MOST_DPI = 30, 1200


class Export(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    form: Literal["pdf", "images", "tts"]
    only: tuple[str, ...] = ()
    """Components and boards. With none, all."""
    paper: Paper = "a4"
    backs: Backs = "duplex"
    bleed: Annotated[float, Meta(ge=0, le=MAX_BLEED)] = 0
    crop_marks: bool = True
    dpi: Annotated[int, Meta(ge=LEAST_DPI, le=MOST_DPI)] = 300
    base_url: str = ""
    """Where Tabletop Simulator will find the pictures: a link, or a folder. The default is where they are written."""

    def name_for(self, game: LoadedGame) -> str:
        title = slug(game.definition.file.name, "game")
        return f"{title}.pdf" if self.form == "pdf" else f"{title}-{self.form}"


class Exported(Struct):
    pieces: int
    """Counting copies."""
    pages: int = 0
    pictures: int = 0
    notes: list[str] = []

    def in_words(self) -> str:
        count, noun = (self.pages, "page") if self.pages else (self.pictures, "picture")
        return f"{self.pieces:,} {'piece' if self.pieces == 1 else 'pieces'} on {count:,} {noun}{'s' * (count != 1)}"


def export(game: LoadedGame, asked: Export, target: Path, progress: Progress = unwatched) -> Exported:
    """`target` is a new file for a PDF, and otherwise a new folder."""
    if os.path.lexists(target):
        raise GameError([Problem(str(target), None, "This is there already. Choose another name, or remove it.")])
    things, rows = [], sum(len(each.cards) or 1 for each in game.definition.own_sets.values())
    for thing in things_of(game, asked.only):
        things.append(thing)
        progress("Laying out faces", min(len(things), rows), rows)
    if not things:
        raise GameError([Problem(game.file, None, "There are no cards, tiles, tokens, sheets or boards to export.")])
    result, notes = Exported(sum(thing.count for thing in things)), dict[str, None]()
    others = [name for name, each in game.definition.own_sets.items() if each.kind not in PRINTED_KINDS]
    if others and not asked.only:
        notes[f"Left out, as they are not flat pieces: {', '.join(others)}."] = None
    try:
        with tempfile.TemporaryDirectory(prefix=".tuckbox-", dir=target.parent) as scratch:
            made = Path(scratch, "export")
            if asked.form == "pdf":
                press = Press(asked.paper, asked.backs, asked.bleed, asked.crop_marks)
                result.pages = write_pdf(game, things, made, press, asked.dpi, notes, progress)
            elif asked.form == "images":
                result.pictures = write_images(game, things, made, asked.dpi, asked.bleed, notes, progress)
            else:
                made.mkdir()
                result.pictures = SavedObject(game, made, _address(asked, target), notes, progress).write(things)
            if os.path.lexists(target):
                raise FileExistsError(0, "something else has just been given that name")
            made.rename(target)
    except OSError as error:
        raise GameError([Problem(str(target), None, f"This cannot be written: {error.strerror}.")]) from None
    result.notes = list(notes)
    return result


def _address(asked: Export, folder: Path) -> str:
    given = asked.base_url.strip().replace("\\", "/").rstrip("/") or folder.resolve().as_uri()
    return f"{given}/" if "://" in given else f"file:///{given.lstrip('/')}/"

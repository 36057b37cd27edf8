"""Exports a game as a PDF, as pictures, or for Tabletop Simulator. A failed export leaves nothing behind."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tuckbox.exchange.common.progress import Progress, unwatched
from tuckbox.exchange.exporters.archive import file_stem
from tuckbox.exchange.exporters.credits import write_credits
from tuckbox.exchange.exporters.duplex_test import write_duplex_test
from tuckbox.exchange.exporters.images import write_images
from tuckbox.exchange.exporters.page_layout import MAX_BLEED, MAX_OFFSET, Backs, PageLayout, Paper
from tuckbox.exchange.exporters.pdf import write_pdf
from tuckbox.exchange.exporters.print_shops import ShopName, write_for_a_shop
from tuckbox.exchange.exporters.printables import changed_since, things_of
from tuckbox.exchange.exporters.tts import SavedObject
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.store.history import GameHistory

LEAST_DPI, MOST_DPI = 30, 1200
_Offset = Annotated[float, Meta(ge=-MAX_OFFSET, le=MAX_OFFSET)]


class Export(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    form: Literal["pdf", "images", "tts", "duplex-test"]
    only: tuple[str, ...] = ()
    """Components and boards. With none, all."""
    paper: Paper = "a4"
    backs: Backs = "duplex"
    bleed: Annotated[float, Meta(ge=0, le=MAX_BLEED)] = 0
    crop_marks: bool = True
    dpi: Annotated[int, Meta(ge=LEAST_DPI, le=MOST_DPI)] = 300
    base_url: str = ""
    """Where Tabletop Simulator will find the pictures: a link, or a folder. The default is where they are written."""
    since: str = ""
    """A revision's number or name."""
    shop: ShopName | None = None
    """Pictures are then as it asks for them, whatever `bleed` and `dpi` say."""
    duplex_offset: tuple[_Offset, _Offset] = (0, 0)

    @property
    def is_a_pdf(self) -> bool:
        return self.form in ("pdf", "duplex-test")

    def name_for(self, game: LoadedGame) -> str:
        title = file_stem(game)
        if self.is_a_pdf:
            return f"{title}.pdf" if self.form == "pdf" else "duplex-test.pdf"
        return f"{title}-{self.shop if self.shop and self.form == 'images' else self.form}"


class Exported(Struct):
    pieces: int
    """Counting copies."""
    pages: int = 0
    pictures: int = 0
    notes: list[str] = []
    revision: int = 0

    def in_words(self) -> str:
        count, noun = (self.pages, "page") if self.pages else (self.pictures, "picture")
        if not self.pieces:
            return "One sheet, on both sides"
        return f"{self.pieces:,} {'piece' if self.pieces == 1 else 'pieces'} on {count:,} {noun}{'s' * (count != 1)}"


def export(
    game: LoadedGame, asked: Export, target: Path, progress: Progress = unwatched, history: GameHistory | None = None
) -> Exported:
    """`target` is a new file for a PDF, and otherwise a new folder. It is recorded in `history`."""
    if os.path.lexists(target):
        raise GameError([Problem(str(target), None, "This is there already. Choose another name, or remove it.")])
    press = PageLayout(asked.paper, asked.backs, asked.bleed, asked.crop_marks, asked.duplex_offset)
    if asked.form == "duplex-test":
        with _written_whole(target) as made:
            return Exported(0, write_duplex_test(game, made, press))
    things, rows = [], sum(len(each.cards) or 1 for each in game.definition.own_sets.values())
    for thing in things_of(game, asked.only):
        things.append(thing)
        progress("Laying out faces", min(len(things), rows), rows)
    if not things:
        raise GameError([Problem(game.file, None, "There are no cards, tiles, tokens, sheets or boards to export.")])
    if asked.since:
        assert history
        things = list(changed_since(game, things, history.definition(history.called(asked.since))))
        if not things:
            raise GameError([Problem(game.file, None, f"Nothing has changed since revision {asked.since}.")])
    result, notes = Exported(sum(thing.count for thing in things)), dict.fromkeys(map(str, game.warnings))
    others = [name for name, each in game.definition.own_sets.items() if not KINDS[each.kind].is_printed]
    if others and not asked.only:
        notes[f"Left out, as they are not flat pieces: {', '.join(others)}."] = None
    with _written_whole(target) as made:
        if asked.form == "pdf":
            result.pages = write_pdf(game, things, made, press, asked.dpi, notes, progress)
        elif asked.form == "tts":
            made.mkdir()
            result.pictures = SavedObject(game, made, _address(asked, target), notes, progress).write(things)
        elif asked.shop:
            result.pictures = write_for_a_shop(game, things, made, asked.shop, notes, progress)
        else:
            result.pictures = write_images(game, things, made, asked.dpi, asked.bleed, notes, progress)
        if made.is_dir():
            write_credits(game.definition, made)
    result.notes = list(notes)
    if history:
        result.revision = history.record(game)
    return result


@contextmanager
def _written_whole(target: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".tuckbox-", dir=target.parent) as scratch:
            yield (made := Path(scratch, "export"))
            if os.path.lexists(target):
                raise FileExistsError(0, "something else has just been given that name")
            made.rename(target)
    except OSError as error:
        raise GameError([Problem(str(target), None, f"This cannot be written: {error.strerror}.")]) from None


def _address(asked: Export, folder: Path) -> str:
    given = asked.base_url.strip().replace("\\", "/").rstrip("/") or folder.resolve().as_posix()
    return f"{given}/" if "://" in given else f"file:///{given.lstrip('/')}/"

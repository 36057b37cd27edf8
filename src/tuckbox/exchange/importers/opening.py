"""Opens a command's GAME argument: a tuckbox game, or anything that can be imported."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from tuckbox.exchange.common.options import ImportOptions
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.load import holds_a_game, load_game, locate
from tuckbox.game.text.characters import storable
from tuckbox.gc_pause import no_full_collections
from tuckbox.sheets.options import ReadOptions


@no_full_collections()
def open_game(source: str | os.PathLike[str], reading: ReadOptions) -> LoadedGame:
    """A foreign source is imported into a scratch folder, which lasts for as long as the game is kept."""
    path = locate(os.fspath(source))
    if holds_a_game(path):
        return load_game(source, reading)
    from tuckbox.exchange.importers.importing import import_into, is_foreign

    if not is_foreign(path, reading):
        return load_game(source, reading)
    scratch = tempfile.TemporaryDirectory(prefix="tuckbox-")
    try:
        report = import_into(path, folder := Path(scratch.name, "game"), ImportOptions(reading))
        game = load_game(folder)
    except BaseException:
        scratch.cleanup()
        raise
    remarks = [*(guess.sentence for guess in report.guessed), *(f"Skipped {each}" for each in report.skips_in_words())]
    guesses = tuple(storable(f"{path.name}: {remark}") for remark in remarks)
    return replace(game, archive=path.resolve(), unpacked=scratch, guesses=guesses, reading=reading)
